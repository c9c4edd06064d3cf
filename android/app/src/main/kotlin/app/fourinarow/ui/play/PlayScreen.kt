package app.fourinarow.ui.play

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.fourinarow.core.BoardScreen
import app.fourinarow.core.Notice
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.board.BoardShape
import app.fourinarow.ui.board.PlayableBoard
import app.fourinarow.ui.board.shortcuts
import app.fourinarow.ui.parts.ActionRow
import app.fourinarow.ui.parts.NoticeBanner

private const val TABLET_ZOOM = 1.25f

/** A game, a review, a puzzle or a lesson. */
@Composable
fun PlayScreen(screen: BoardScreen, notice: Notice?, isTop: Boolean, modifier: Modifier = Modifier) {
    var hasFocus by remember { mutableStateOf(false) }
    BoxWithConstraints(modifier.onFocusChanged { hasFocus = it.hasFocus }.shortcuts(LocalShell.current)) {
        // On a tablet the words and buttons grow with the board.
        val zoom = if (min(maxWidth, maxHeight) >= 600.dp) TABLET_ZOOM else 1f
        val usual = LocalDensity.current
        val density = if (zoom == 1f) usual else Density(usual.density * zoom, usual.fontScale)
        val room = DpSize(maxWidth / zoom, maxHeight / zoom)
        val wide = room.width > room.height && room.width >= 500.dp

        // The keyboard starts at the board, and returns there when the button that it was on goes away.
        val board = remember { FocusRequester() }
        LaunchedEffect(isTop, hasFocus, wide) { if (isTop && !hasFocus) board.requestFocus() }

        // Once there has been a tag its strip stays, so that the board does not change size from move to move.
        var hadTags by remember { mutableStateOf(false) }
        val hasTags = hadTags || screen.graph != null || screen.board.columns.any { it.tag != null }
        SideEffect { hadTags = hasTags }
        // With height to spare beside a standard board, the scores and the status are set larger.
        val roomy = room.height - (if (wide) 120.dp else room.width * 0.86f) >= 400.dp * usual.fontScale
        val shape = BoardShape(screen.board, hasTags, density)
        val parts = PlayParts(
            bar = {
                Column {
                    TopBar(screen)
                    notice?.let { NoticeBanner(it) }
                }
            },
            players = { Players(screen.players, screen.standing, roomy) },
            status = { Status(screen, roomy) },
            board = { PlayableBoard(screen.board, shape, it.focusRequester(board)) },
            controls = { Controls(screen) },
        )
        CompositionLocalProvider(LocalDensity provides density) {
            if (wide) WideLayout(parts, shape, room) else TallLayout(parts, shape, room)
        }
    }
}

@Composable
private fun Controls(screen: BoardScreen) {
    Column(Modifier.padding(start = 12.dp, top = 6.dp, end = 12.dp, bottom = 10.dp), Arrangement.spacedBy(8.dp)) {
        screen.graph?.let { GraphStrip(it) }
        ActionRow(screen.actions)
    }
}
