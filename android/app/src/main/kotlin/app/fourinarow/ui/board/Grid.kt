package app.fourinarow.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.geometry.toRect
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathMeasure
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.clipPath
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.graphicsLayer
import app.fourinarow.core.Board
import app.fourinarow.core.MarkKind
import app.fourinarow.core.PenLine
import app.fourinarow.core.Spot
import app.fourinarow.ui.theme.Palette
import app.fourinarow.ui.theme.palette

val Board.rows: Int get() = rowLabels.size

/** The grid and all that is on it, as `docs/look.md` describes. [focused] turns its frame into a focus ring. */
@Composable
fun Grid(board: Board, modifier: Modifier = Modifier, focused: Boolean = false) {
    val colors = palette
    val motion = rememberMotion(board.fall, withPen = board.lines.isNotEmpty())
    Canvas(modifier.aspectRatio(board.columns.size.toFloat() / board.rows).graphicsLayer()) {
        with(GridPainter(board, colors, motion, cell = size.width / board.columns.size)) { draw(focused) }
    }
}

private class GridPainter(val board: Board, val colors: Palette, val motion: Motion, val cell: Float) {
    fun DrawScope.draw(focused: Boolean) {
        val outline = Path().apply { addRoundRect(RoundRect(size.toRect(), CornerRadius(0.18f * cell))) }
        translate(top = 0.07f * cell) { drawPath(outline, colors.rule, alpha = 0.6f) }
        clipPath(outline) {
            drawFace()
            drawMarks()
            drawPieces()
        }
        val frame = Stroke((if (focused) 0.07f else 0.035f) * cell)
        drawPath(outline, if (focused) colors.blue else colors.ink, style = frame)
        if (motion.pen > 0) drawPenLines()
    }

    private fun DrawScope.drawFace() {
        drawRect(colors.card)
        for (mark in board.marks) {
            if (mark.kind == MarkKind.SUGGESTED || mark.kind == MarkKind.INVOLVED) {
                drawRect(colors.highlighter, centerOf(mark.spot) - Offset(cell, cell) / 2f, Size(cell, cell))
            }
        }
        board.aimed?.let { drawRect(colors.ink, Offset((it - 1) * cell, 0f), Size(cell, size.height), alpha = 0.06f) }
        for (x in 1 until board.columns.size) {
            drawLine(colors.rule, Offset(x * cell, 0f), Offset(x * cell, size.height), 0.02f * cell)
        }
        for (y in 1 until board.rows) {
            drawLine(colors.rule, Offset(0f, y * cell), Offset(size.width, y * cell), 0.02f * cell)
        }
    }

    private fun DrawScope.drawMarks() {
        for ((spot, ink, kind) in board.marks) {
            val empty = spot.row > board.columns[spot.column - 1].pieces.size
            when (kind) {
                MarkKind.SUGGESTED -> if (empty && spot != board.preview?.spot) {
                    drawPreview(ink, centerOf(spot), cell, colors)
                }

                MarkKind.THREAT -> drawThreat(ink, centerOf(spot), cell, colors, playable = true)

                MarkKind.WAITING_THREAT -> drawThreat(ink, centerOf(spot), cell, colors, playable = false)

                MarkKind.INVOLVED -> Unit
            }
        }
        board.preview?.let { drawPreview(it.ink, centerOf(it.spot), cell, colors) }
    }

    private fun DrawScope.drawPieces() {
        val winning = board.lines.flatMap { it.spots }.toSet()
        for (column in board.columns) {
            column.pieces.forEachIndexed { index, ink ->
                val spot = Spot(column.number, index + 1)
                val height = if (spot == board.fall?.spot) motion.height(board.rows) else 0f
                val alpha = if (winning.isEmpty() || spot in winning) 1f else 1 - 0.25f * motion.pen
                drawPiece(ink, centerOf(spot) - Offset(0f, height * cell), cell, colors, alpha)
            }
        }
        board.last?.takeIf { winning.isEmpty() && motion.settled }?.let {
            drawCircle(colors.ink, 0.45f * cell, centerOf(it), style = Stroke(0.035f * cell))
        }
    }

    /** Every halo goes down first, so that two lines cross as ink does. */
    private fun DrawScope.drawPenLines() {
        val strokes = board.lines.map(::drawnSoFar)
        for ((color, width) in listOf(colors.card to 0.17f, colors.ink to 0.09f)) {
            val pen = Stroke(width * cell, cap = StrokeCap.Round, join = StrokeJoin.Round)
            strokes.forEach { drawPath(it, color, style = pen) }
        }
    }

    private fun drawnSoFar(line: PenLine): Path {
        val whole = Path()
        line.path.forEachIndexed { index, (x, y) ->
            val point = Offset(x.toFloat(), y.toFloat()) * (cell / 1000)
            if (index == 0) whole.moveTo(point.x, point.y) else whole.lineTo(point.x, point.y)
        }
        val measure = PathMeasure().apply { setPath(whole, forceClosed = false) }
        return Path().also { measure.getSegment(0f, measure.length * motion.pen, it) }
    }

    private fun centerOf(spot: Spot) = Offset((spot.column - 0.5f) * cell, (board.rows - spot.row + 0.5f) * cell)
}
