package app.fourinarow.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.DrawStyle
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.unit.Dp
import app.fourinarow.core.Ink
import app.fourinarow.ui.theme.Palette
import app.fourinarow.ui.theme.palette
import kotlin.math.PI

// Lengths are in cells, as in docs/look.md.
private const val RADIUS = 0.39f

/** A piece on its own, beside some words. */
@Composable
fun PieceIcon(ink: Ink, diameter: Dp, modifier: Modifier = Modifier) {
    val colors = palette
    Canvas(modifier.size(diameter)) { drawPiece(ink, center, size.minDimension / (2 * RADIUS), colors) }
}

fun DrawScope.drawPiece(ink: Ink, at: Offset, cell: Float, colors: Palette, alpha: Float = 1f) {
    drawCircle(colors.of(ink), RADIUS * cell, at, alpha)
    drawMark(ink, at, cell, colors.card)
}

/** The dashed circle where a piece would land. */
fun DrawScope.drawPreview(ink: Ink, at: Offset, cell: Float, colors: Palette) {
    val radius = 0.37f * cell
    val period = (2 * PI * radius / 12).toFloat()
    val dashes = PathEffect.dashPathEffect(floatArrayOf(0.45f * period, 0.55f * period))
    drawCircle(colors.of(ink), radius, at, style = Stroke(0.045f * cell, cap = StrokeCap.Round, pathEffect = dashes))
    drawMark(ink, at, cell, colors.of(ink).copy(alpha = 0.35f))
}

/** A cell that [ink] needs. The two sides sit apart, since both may need the same one. */
fun DrawScope.drawThreat(ink: Ink, at: Offset, cell: Float, colors: Palette, playable: Boolean) {
    val style = if (playable) Fill else Stroke(0.035f * cell)
    val reach = (if (playable) 0.13f else 0.115f) * cell
    when (ink) {
        Ink.BLUE -> drawCircle(colors.blue, reach, at - Offset(0.17f * cell, 0f), style = style)
        Ink.RED -> drawDiamond(colors.red, reach, at + Offset(0.17f * cell, 0f), style)
    }
}

private fun DrawScope.drawMark(ink: Ink, at: Offset, cell: Float, color: Color) = when (ink) {
    Ink.BLUE -> drawCircle(color, 0.18f * cell, at, style = Stroke(0.075f * cell))
    Ink.RED -> drawDiamond(color, 0.21f * cell, at, Fill)
}

private fun DrawScope.drawDiamond(color: Color, reach: Float, at: Offset, style: DrawStyle) {
    val diamond = Path().apply {
        moveTo(at.x, at.y - reach)
        lineTo(at.x + reach, at.y)
        lineTo(at.x, at.y + reach)
        lineTo(at.x - reach, at.y)
        close()
    }
    drawPath(diamond, color, style = style)
}
