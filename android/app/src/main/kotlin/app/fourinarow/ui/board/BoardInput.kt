package app.fourinarow.ui.board

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.toRect
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isAltPressed
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.isMetaPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.key.utf16CodePoint
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.changedToDown
import androidx.compose.ui.input.pointer.changedToUp
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.unit.toSize
import app.fourinarow.core.BoardKey
import app.fourinarow.core.Event
import app.fourinarow.ui.Shell

/** A finger or a pointer aims, and lifting over a column drops. Only the first finger counts. */
fun Modifier.aimsAndDrops(columns: Int, shell: Shell): Modifier = pointerInput(columns, shell) {
    val aim = Aim(columns, shell)
    try {
        awaitEachGesture {
            val event = awaitPointerEvent()
            val finger = event.changes.firstOrNull { it.changedToDown() }
            when {
                finger != null -> with(aim) { follow(finger) }
                event.type == PointerEventType.Exit -> aim.moveTo(null)
                else -> aim.moveTo(with(aim) { columnAt(event.changes.first().position) })
            }
        }
    } finally {
        aim.moveTo(null)
    }
}

private class Aim(private val columns: Int, private val shell: Shell) {
    private var aimed: Int? = null

    fun moveTo(column: Int?) {
        if (column != aimed) shell.send(Event.Aim(column))
        aimed = column
    }

    suspend fun AwaitPointerEventScope.follow(down: PointerInputChange) {
        var finger = down
        while (finger.pressed) {
            moveTo(columnAt(finger.position))
            finger.consume()
            finger = awaitPointerEvent().changes.firstOrNull { it.id == down.id } ?: return moveTo(null)
        }
        // A touch that the system cancels ends in a lift that is already consumed.
        val column = columnAt(finger.position)?.takeIf { finger.changedToUp() } ?: return moveTo(null)
        aimed = null
        shell.send(Event.Drop(column))
        // A drop clears the aim, but a mouse is still there.
        if (finger.type == PointerType.Mouse) moveTo(column)
    }

    fun AwaitPointerEventScope.columnAt(point: Offset): Int? =
        if (point in size.toSize().toRect()) (point.x * columns / size.width).toInt() + 1 else null
}

/** The keys that mean something while the board itself has the focus. */
fun Modifier.boardKeys(shell: Shell): Modifier = onKeyEvent { event ->
    val key = when (event.key) {
        Key.DirectionLeft -> BoardKey.LEFT
        Key.DirectionRight -> BoardKey.RIGHT
        Key.Enter, Key.NumPadEnter, Key.Spacebar, Key.DirectionCenter -> BoardKey.CONFIRM
        else -> null
    }
    if (key == null || !event.isPlainPress) return@onKeyEvent false
    if (key != BoardKey.CONFIRM || !event.isRepeat) shell.send(Event.KeyDown(key))
    true
}

/** Letters and digits, wherever on the screen the focus is. */
fun Modifier.shortcuts(shell: Shell): Modifier = onKeyEvent { event ->
    val typed = event.isPlainPress && Character.isLetterOrDigit(event.utf16CodePoint)
    if (typed && !event.isRepeat) shell.send(Event.Shortcut(String(Character.toChars(event.utf16CodePoint))))
    typed
}

private val KeyEvent.isPlainPress
    get() = type == KeyEventType.KeyDown && !isCtrlPressed && !isAltPressed && !isMetaPressed

private val KeyEvent.isRepeat get() = nativeKeyEvent.repeatCount > 0
