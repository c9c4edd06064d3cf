package app.fourinarow.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.fourinarow.core.ChoiceOption
import app.fourinarow.core.Item
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.board.PieceIcon
import app.fourinarow.ui.parts.dimUnless
import app.fourinarow.ui.parts.focusRing
import app.fourinarow.ui.parts.textWidths
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

private val TrackShape = RoundedCornerShape(15.dp)
private val OptionShape = RoundedCornerShape(12.dp)

/** The options stand side by side where they fit, else in pairs, else stacked. */
@Composable
fun ChoiceRow(choice: Item.Choice, modifier: Modifier = Modifier) {
    Column(modifier, Arrangement.spacedBy(8.dp)) {
        Text(choice.label, style = Type.body)
        BoxWithConstraints(Modifier.background(palette.paper, TrackShape).border(1.dp, palette.rule, TrackShape)) {
            val options = choice.options
            val labels = options.map { it.action.label }
            val margins = options.map { if (it.ink == null) 16.dp else 44.dp }
            val whole = textWidths(labels, Type.label).zip(margins, Dp::plus)
            val wrapped = labels.map { textWidths(it.split(' '), Type.label).max() }.zip(margins, Dp::plus)
            val inOneRow = listOf(whole, wrapped).firstOrNull { it.reduce(Dp::plus) <= maxWidth }
            val widths = inOneRow ?: whole
            val perRow = when {
                inOneRow != null -> options.size
                options.size == 4 && whole.max() * 2 <= maxWidth -> 2
                else -> 1
            }
            val even = widths.max() * perRow <= maxWidth
            Column(Modifier.selectableGroup()) {
                for (row in options.zip(widths).chunked(perRow)) {
                    Row(Modifier.height(IntrinsicSize.Min)) {
                        for ((option, width) in row) {
                            Option(option, Modifier.weight(if (even) 1f else width.value).fillMaxHeight())
                        }
                    }
                }
            }
        }
        choice.detail?.let { Text(it, color = palette.softInk, style = Type.detail) }
    }
}

@Composable
private fun Option(option: ChoiceOption, modifier: Modifier = Modifier) {
    val shell = LocalShell.current
    val action = option.action
    Row(
        modifier
            .heightIn(min = 48.dp)
            .dimUnless(action.enabled)
            .focusRing(TrackShape)
            .clip(TrackShape)
            .selectable(option.selected, action.enabled, Role.RadioButton) { shell.press(action) }
            .padding(3.dp)
            .background(if (option.selected) palette.ink else Color.Transparent, OptionShape)
            .padding(4.dp),
        Arrangement.spacedBy(6.dp, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        option.ink?.let { PieceIcon(it, 18.dp, Modifier.background(palette.card, CircleShape).padding(1.5.dp)) }
        val color = if (option.selected) palette.paper else palette.ink
        Text(action.label, color = color, textAlign = TextAlign.Center, style = Type.label)
    }
}
