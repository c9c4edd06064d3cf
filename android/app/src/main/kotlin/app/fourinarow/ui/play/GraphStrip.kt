package app.fourinarow.ui.play

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Event
import app.fourinarow.core.Graph
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.board.PieceIcon
import app.fourinarow.ui.parts.focusRing
import app.fourinarow.ui.theme.Palette
import app.fourinarow.ui.theme.palette
import kotlin.math.abs
import kotlin.math.roundToInt

/** Who was winning after each move. It is a slider: to a finger, to the arrow keys and to a screen reader. */
@Composable
fun GraphStrip(graph: Graph) {
    val shell = LocalShell.current
    val latest by rememberUpdatedState(graph)

    fun goTo(index: Int): Boolean {
        val point = latest.points[index.coerceIn(latest.points.indices)]
        val moves = point != latest.points[latest.current]
        if (moves) shell.send(Event.Press(point.id))
        return moves
    }

    fun PointerInputScope.goTo(point: Offset) = goTo((point.x * latest.points.size / size.width).toInt())

    val shape = RoundedCornerShape(16.dp)
    val colors = palette
    Row(
        Modifier
            .height(64.dp)
            .focusRing(shape)
            .background(colors.card, shape)
            .border(1.dp, colors.rule, shape)
            .slider(graph, ::goTo)
            .padding(horizontal = 10.dp),
        Arrangement.spacedBy(8.dp),
    ) {
        Column(Modifier.fillMaxHeight(), Arrangement.SpaceEvenly) {
            PieceIcon(graph.upper, 15.dp)
            PieceIcon(graph.lower, 15.dp)
        }
        val scrubbed = Modifier
            .pointerInput(Unit) { detectTapGestures { goTo(it) } }
            .pointerInput(Unit) { detectHorizontalDragGestures { finger, _ -> goTo(finger.position) } }
        Canvas(scrubbed.fillMaxSize().padding(vertical = 4.dp)) { drawGraph(graph, colors) }
    }
}

private fun Modifier.slider(graph: Graph, goTo: (Int) -> Boolean) = semantics {
    val last = graph.points.lastIndex
    contentDescription = graph.label
    stateDescription = graph.points[graph.current].label
    progressBarRangeInfo = ProgressBarRangeInfo(graph.current.toFloat(), 0f..last.toFloat(), maxOf(last - 1, 0))
    setProgress { goTo(it.roundToInt()) }
}.onKeyEvent { event ->
    val step = mapOf(Key.DirectionLeft to -1, Key.DirectionRight to 1)[event.key]
    if (step != null && event.type == KeyEventType.KeyDown) goTo(graph.current + step)
    step != null
}.focusable()

private fun DrawScope.drawGraph(graph: Graph, colors: Palette) {
    val slot = size.width / graph.points.size
    val bar = minOf(slot * 0.62f, 8.dp.toPx())
    val pointer = 4.dp.toPx()
    val reach = center.y - pointer
    val rounded = CornerRadius(2.dp.toPx())
    drawRoundRect(colors.highlighter, Offset(graph.current * slot, 0f), Size(slot, size.height), rounded * 2f)
    drawLine(colors.rule, Offset(0f, center.y), Offset(size.width, center.y), 1.dp.toPx())
    graph.points.forEachIndexed { index, point ->
        val x = (index + 0.5f) * slot
        val height = point.height
        if (height == 0) {
            drawCircle(colors.softInk, minOf(bar / 2, 2.dp.toPx()), Offset(x, center.y))
        } else if (height != null) {
            val length = maxOf(reach * abs(height) / 100, 3.dp.toPx())
            val (ink, top) = if (height > 0) graph.upper to center.y - length else graph.lower to center.y
            drawRoundRect(colors.of(ink), Offset(x - bar / 2, top), Size(bar, length), rounded)
        }
        if (point.deciding) {
            val triangle = Path().apply {
                moveTo(x - pointer, 0f)
                lineTo(x + pointer, 0f)
                lineTo(x, 1.6f * pointer)
            }
            drawPath(triangle, colors.ink)
        }
    }
}
