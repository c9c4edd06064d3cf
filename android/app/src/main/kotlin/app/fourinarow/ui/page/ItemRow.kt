package app.fourinarow.ui.page

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Action
import app.fourinarow.core.Glyph
import app.fourinarow.core.Item
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.board.Grid
import app.fourinarow.ui.parts.Progress
import app.fourinarow.ui.parts.color
import app.fourinarow.ui.parts.dimUnless
import app.fourinarow.ui.parts.focusRing
import app.fourinarow.ui.parts.presses
import app.fourinarow.ui.theme.GlyphIcon
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette
import kotlin.math.floor

/** One row of a page. [modifier] insets its content, so that a row that is a button can be pressed to its edges. */
@Composable
fun ItemRow(item: Item, modifier: Modifier = Modifier) {
    val shell = LocalShell.current
    val row = Modifier.fillMaxWidth().focusRing(RoundedCornerShape(17.dp))
    when (item) {
        is Item.Paragraph -> Text(item.text, modifier, style = Type.body)

        is Item.Entry -> LabeledRow(item.action, item.detail, row.presses(item.action).then(modifier)) {
            if (item.navigates) GlyphIcon(Glyph.NEXT, Modifier.size(18.dp), palette.softInk)
        }

        is Item.Flip -> {
            val flips = row.toggleable(item.on, item.action.enabled, Role.Switch) { shell.press(item.action) }
            LabeledRow(item.action, item.detail, flips.then(modifier)) { Switch(item.on, onCheckedChange = null) }
        }

        is Item.Choice -> ChoiceRow(item, modifier)

        is Item.Input -> InputRow(item.field, modifier)

        is Item.Tally -> {
            val whole = modifier.semantics(mergeDescendants = true) {}
            Row(whole, Arrangement.spacedBy(14.dp), Alignment.CenterVertically) {
                Text(item.label, Modifier.weight(1f), style = Type.body)
                Text(item.score, style = Type.score)
            }
        }

        is Item.Code -> Column(modifier.semantics(mergeDescendants = true) {}) {
            Text(item.label, color = palette.softInk, style = Type.detail)
            SelectionContainer { Text(item.text, style = Type.code) }
        }

        is Item.Qr -> QrCode(item, modifier.picture(item.label, 232.dp))

        is Item.Diagram -> Grid(item.board, modifier.padding(vertical = 6.dp).picture(item.board.label, 260.dp))

        is Item.Waiting -> Progress(item.activity, modifier.heightIn(min = 32.dp))
    }
}

@Composable
private fun LabeledRow(action: Action, detail: String?, modifier: Modifier = Modifier, end: @Composable () -> Unit) {
    val row = modifier.heightIn(min = 32.dp).dimUnless(action.enabled)
    Row(row, Arrangement.spacedBy(14.dp), Alignment.CenterVertically) {
        action.glyph?.let { GlyphIcon(it, tint = action.color()) }
        Column(Modifier.weight(1f), Arrangement.spacedBy(2.dp)) {
            Text(action.label, color = action.color(), style = Type.body)
            detail?.let { Text(it, color = palette.softInk, style = Type.detail) }
        }
        end()
    }
}

private fun Modifier.picture(label: String, width: Dp) =
    fillMaxWidth().wrapContentWidth().widthIn(max = width).semantics {
        contentDescription = label
        role = Role.Image
    }

@Composable
private fun QrCode(code: Item.Qr, modifier: Modifier = Modifier) {
    Canvas(modifier.aspectRatio(1f).clip(RoundedCornerShape(12.dp))) {
        drawRect(Color.White)
        // Whole pixels leave no seams between modules.
        val module = floor(size.width / (code.size + 8))
        val margin = floor((size.width - module * code.size) / 2)
        code.modules.forEachIndexed { index, dark ->
            val corner = Offset(margin + index % code.size * module, margin + index / code.size * module)
            if (dark > 0) drawRect(Color.Black, corner, Size(module, module))
        }
    }
}
