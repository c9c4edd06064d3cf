package app.fourinarow.ui.board

import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.fourinarow.core.Board
import app.fourinarow.core.BoardColumn
import app.fourinarow.core.ColumnTag
import app.fourinarow.core.Event
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.Shell
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

/** A board's height follows from its width: square cells, and a strip each for the numbers and any tags. */
class BoardShape(board: Board, hasTags: Boolean, density: Density) {
    private val cellsHighPerWide = board.rows.toFloat() / board.columns.size
    val numbers: Dp = with(density) { Type.label.fontSize.toDp() } * 1.25f + 10.dp
    val tags: Dp = if (hasTags) numbers.coerceAtMost(34.dp) else 0.dp

    fun gridHeightAt(width: Dp): Dp = width * cellsHighPerWide

    fun widthAt(height: Dp): Dp = ((height - numbers - tags) / cellsHighPerWide).coerceAtLeast(0.dp)
}

/** A board to play on, as wide as it is allowed to be. Column 1 is on the left in every language. */
@Composable
fun PlayableBoard(board: Board, shape: BoardShape, modifier: Modifier = Modifier) {
    val shell = LocalShell.current
    var focused by remember { mutableStateOf(false) }
    val byKeyboard = LocalInputModeManager.current.inputMode == InputMode.Keyboard
    CompositionLocalProvider(LocalLayoutDirection provides LayoutDirection.Ltr) {
        Box(
            modifier
                .onFocusChanged { focused = it.isFocused }
                .boardKeys(shell)
                .focusTarget()
                .aimsAndDrops(board.columns.size, shell)
                .semantics { isTraversalGroup = true },
        ) {
            val strips = Modifier.padding(top = shape.tags, bottom = shape.numbers)
            Grid(board, strips.fillMaxWidth(), focused && byKeyboard)
            RowReadings(board.rowLabels, Modifier.matchParentSize().then(strips))
            Row(Modifier.matchParentSize()) {
                for (column in board.columns) {
                    Column(Modifier.weight(1f).fillMaxHeight().columnButton(column, shell)) {
                        Box(Modifier.height(shape.tags)) { column.tag?.let { Tag(it) } }
                        Spacer(Modifier.weight(1f))
                        ColumnNumber(column, board.aimed == column.number, Modifier.height(shape.numbers))
                    }
                }
            }
        }
    }
}

private fun Modifier.columnButton(column: BoardColumn, shell: Shell) = clearAndSetSemantics {
    role = Role.Button
    contentDescription = column.label
    // Only a full one is called disabled, or TalkBack would remark on it at every change of turn.
    if (column.landingRow == null) disabled()
    if (column.enabled) onClick { true.also { shell.send(Event.Drop(column.number)) } }
}

/** A screen reader finds the rows after the columns, from the bottom, or by touch in the margin beside them. */
@Composable
private fun RowReadings(labels: List<String>, modifier: Modifier = Modifier) {
    Column(modifier) {
        for ((index, label) in labels.withIndex().reversed()) {
            Spacer(
                Modifier.weight(1f).offset(x = (-12).dp).width(12.dp).semantics {
                    contentDescription = label
                    traversalIndex = index + 1f
                },
            )
        }
    }
}

@Composable
private fun ColumnNumber(column: BoardColumn, aimed: Boolean, modifier: Modifier = Modifier) {
    val color = if (aimed) palette.ink else palette.softInk
    Box(modifier.fillMaxWidth(), Alignment.BottomCenter) {
        Text(
            text = column.number.toString(),
            modifier = if (column.landingRow == null) Modifier.struckThrough(color) else Modifier,
            color = color,
            fontWeight = if (aimed) FontWeight.Black else FontWeight.Normal,
            style = Type.label,
        )
    }
}

private fun Modifier.struckThrough(color: Color) = drawWithContent {
    drawContent()
    val half = Offset(size.width / 2 + 4.dp.toPx(), -size.height * 0.2f)
    drawLine(color, center - half, center + half, 1.5.dp.toPx(), StrokeCap.Round)
}

@Composable
private fun Tag(tag: ColumnTag) {
    val color = palette.of(tag.tone)
    val pill = Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = 50.dp).fillMaxSize()
    Box(
        pill.padding(2.dp, 0.dp, 2.dp, 6.dp).border(1.dp, color, CircleShape).padding(horizontal = 3.dp),
        Alignment.Center,
    ) {
        val fitted = TextAutoSize.StepBased(minFontSize = 5.sp, maxFontSize = Type.small.fontSize)
        Text(tag.text, color = color, autoSize = fitted, maxLines = 1, textAlign = TextAlign.Center, style = Type.small)
    }
}
