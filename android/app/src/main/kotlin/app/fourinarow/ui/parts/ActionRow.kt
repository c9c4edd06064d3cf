package app.fourinarow.ui.parts

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Action
import app.fourinarow.ui.theme.Type

private val Gap = 8.dp

/** Buttons of one height. When the row is tight the glyphs go above the words, and then the row breaks. */
@Composable
fun ActionRow(actions: List<Action>, modifier: Modifier = Modifier) {
    if (actions.isEmpty()) return
    BoxWithConstraints(modifier) {
        val labels = actions.map { it.label }
        val beside = textWidths(labels, Type.label).map { it + 52.dp }
        val above = textWidths(labels, Type.small).map { it + 20.dp }

        fun fits(widths: List<Dp>, perRow: Int) =
            widths.chunked(perRow).all { row -> row.fold(-Gap) { sum, width -> sum + width + Gap } <= maxWidth }

        val perRow = listOf(actions.size, 2).firstOrNull { fits(above, it) } ?: 1
        val tight = !fits(beside, perRow)
        val widths = if (tight) above else beside
        // Equal widths look best. Failing that, each button gets its share of the room.
        val even = fits(widths.map { widths.max() }, perRow)
        Column(verticalArrangement = Arrangement.spacedBy(Gap)) {
            for (row in actions.zip(widths).chunked(perRow)) {
                Row(Modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(Gap)) {
                    for ((action, width) in row) {
                        key(action.id) {
                            Pill(action, Modifier.weight(if (even) 1f else width.value).fillMaxHeight(), tight)
                        }
                    }
                }
            }
        }
    }
}

/** How wide each text is on one line. */
@Composable
fun textWidths(texts: List<String>, style: TextStyle): List<Dp> {
    val measurer = rememberTextMeasurer()
    return with(LocalDensity.current) { texts.map { measurer.measure(it, style).size.width.toDp() } }
}
