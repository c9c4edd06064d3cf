package app.fourinarow.ui.play

import androidx.compose.animation.core.withInfiniteAnimationFrameMillis
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableLongStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.fourinarow.core.BoardScreen
import app.fourinarow.core.TurnClock
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.board.PieceIcon
import app.fourinarow.ui.parts.Progress
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

/** Whose turn it is or the result, the clock, and the detail. Two lines of detail have room kept for them. */
@Composable
fun Status(screen: BoardScreen, roomy: Boolean) {
    val margins = Modifier.fillMaxWidth().padding(16.dp, 4.dp, 16.dp, if (roomy) 12.dp else 4.dp)
    Column(margins, horizontalAlignment = Alignment.CenterHorizontally) {
        Row(Modifier.heightIn(min = 40.dp), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
            screen.statusInk?.let { PieceIcon(it, 24.dp) }
            val words = Modifier.weight(1f, fill = false).semantics { heading() }
            Text(screen.status, words, style = if (roomy) Type.largeTitle else Type.title)
            screen.clock?.let { ClockRing(it) }
        }
        val kept = Modifier.heightIn(min = if (roomy) 46.dp else 40.dp)
        Column(kept, Arrangement.spacedBy(2.dp), Alignment.CenterHorizontally) {
            val style = if (roomy) Type.detail.copy(fontSize = 15.sp) else Type.detail
            screen.detail?.let { Text(it, color = palette.softInk, textAlign = TextAlign.Center, style = style) }
            screen.activity?.let { Progress(it) }
        }
    }
}

@Composable
private fun ClockRing(clock: TurnClock) {
    val shell = LocalShell.current
    var remainingMs by remember(clock) { mutableLongStateOf(clock.remainingMs.toLong()) }
    LaunchedEffect(clock) {
        val deadline = clock.deadlineMs?.takeUnless { shell.reducedMotion } ?: return@LaunchedEffect
        while (remainingMs > 0) withInfiniteAnimationFrameMillis { remainingMs = deadline - shell.nowMs() }
    }
    val color = if (clock.urgent) palette.red else palette.ink
    val track = palette.rule
    val diameter = with(LocalDensity.current) { Type.label.fontSize.toDp() } * 1.3f + 16.dp
    val ring = Modifier.size(diameter).graphicsLayer().drawBehind {
        val pen = Stroke(3.dp.toPx(), cap = StrokeCap.Round)
        val left = (remainingMs.toFloat() / clock.totalMs).coerceIn(0f, 1f)
        drawCircle(track, style = pen)
        drawArc(color, startAngle = -90f, sweepAngle = -360 * left, useCenter = false, style = pen)
    }
    Box(ring.clearAndSetSemantics { contentDescription = clock.label }, Alignment.Center) {
        Text(clock.text, color = color, style = Type.label)
    }
}
