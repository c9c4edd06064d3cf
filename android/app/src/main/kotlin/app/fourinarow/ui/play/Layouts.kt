package app.fourinarow.ui.play

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.fourinarow.ui.board.BoardShape

/** The parts of a board screen, for a layout to arrange. */
class PlayParts(
    val bar: @Composable () -> Unit,
    val players: @Composable () -> Unit,
    val status: @Composable () -> Unit,
    val board: @Composable (Modifier) -> Unit,
    val controls: @Composable () -> Unit,
)

/** One column. The board takes the height that the words leave, down to a size below which the screen scrolls. */
@Composable
fun TallLayout(parts: PlayParts, shape: BoardShape, room: DpSize) {
    val content = @Composable {
        Box { parts.bar() }
        Box { parts.players() }
        Box { parts.status() }
        parts.board(Modifier)
        Box { parts.controls() }
    }
    Layout(content, Modifier.verticalScroll(rememberScrollState())) { children, constraints ->
        val (barPart, playersPart, statusPart, boardPart, controlsPart) = children
        val bar = barPart.measure(Constraints.fixedWidth(constraints.maxWidth))
        val column = Constraints.fixedWidth(min(room.width, 640.dp).roundToPx())
        val (players, status, controls) = listOf(playersPart, statusPart, controlsPart).map { it.measure(column) }

        val left = room.height.roundToPx() - bar.height - players.height - status.height - controls.height
        val widest = room.width - if (room.width < 360.dp) 12.dp else 24.dp
        val width = shape.widthAt((left - 1).toDp()).coerceIn(min(widest * 0.75f, 260.dp), widest)
        val board = boardPart.measure(Constraints.fixedWidth(width.roundToPx()))

        // Spare height goes above the board, but for a margin that does not depend on the words.
        val spare = (left - board.height).coerceAtLeast(0)
        val margin = ((room.height - shape.gridHeightAt(widest) - 390.dp) / 3).roundToPx().coerceIn(0, spare)
        val aboveWords = minOf(margin / 2, spare - margin)
        val height = room.height.roundToPx() + (board.height - left).coerceAtLeast(0)
        layout(constraints.maxWidth, height) {
            val boardTop = height - controls.height - margin - board.height
            val tops = listOf(
                bar to 0,
                players to bar.height + aboveWords,
                status to boardTop - status.height,
                board to boardTop,
                controls to height - controls.height,
            )
            for ((part, top) in tops) part.place((constraints.maxWidth - part.width) / 2, top)
        }
    }
}

/** The board at full height, and the rest in a column beside it. */
@Composable
fun WideLayout(parts: PlayParts, shape: BoardShape, room: DpSize) {
    val boardWidth = min(shape.widthAt(room.height - 16.dp), room.width - 290.dp)
    val sideWidth = min(room.width - boardWidth - 20.dp, 420.dp)
    val sideHeight = min(room.height, shape.gridHeightAt(boardWidth) + 150.dp)
    Row(Modifier.fillMaxSize(), Arrangement.SpaceEvenly, Alignment.CenterVertically) {
        parts.board(Modifier.padding(start = 12.dp, top = 8.dp).width(boardWidth))
        val side = Modifier.width(sideWidth).semantics { isTraversalGroup = true }
        Column(side.verticalScroll(rememberScrollState()).heightIn(min = sideHeight), Arrangement.SpaceBetween) {
            Column {
                parts.bar()
                parts.players()
            }
            parts.status()
            parts.controls()
        }
    }
}
