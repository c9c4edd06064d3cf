package app.fourinarow.ui.board

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableLongStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.withFrameMillis
import app.fourinarow.core.Fall
import app.fourinarow.ui.LocalShell

private const val PEN_MS = 350
private const val BOUNCE_CELLS = 0.12f

/** How far the falling piece, and then the pen, have come. Read it while drawing, so that a frame only redraws. */
@Stable
class Motion(private val fall: Fall?, nowMs: Long) {
    private val restsAtMs = if (fall == null) 0 else fall.dropMs + fall.settleMs
    private var elapsedMs by mutableLongStateOf(if (fall == null) Long.MAX_VALUE else nowMs - fall.startedMs)

    val settled: Boolean get() = elapsedMs >= restsAtMs

    /** How much of each pen line is drawn, from 0 to 1. */
    val pen: Float get() = ((elapsedMs - restsAtMs).toFloat() / PEN_MS).coerceIn(0f, 1f)

    /** How many cells above its place the piece is, on a grid of [rows]. */
    fun height(rows: Int): Float {
        if (fall == null || settled) return 0f
        if (elapsedMs < fall.dropMs) {
            val time = elapsedMs.coerceAtLeast(0).toFloat() / fall.dropMs
            return (rows + 1 - fall.spot.row) * (1 - time * time)
        }
        val time = (elapsedMs - fall.dropMs).toFloat() / fall.settleMs
        return BOUNCE_CELLS * 4 * time * (1 - time)
    }

    /** Asks for frames only while something moves. */
    suspend fun play(nowMs: Long, withPen: Boolean) {
        if (fall == null) return
        val before = nowMs - fall.startedMs
        var firstFrame: Long? = null
        while (elapsedMs < restsAtMs + if (withPen) PEN_MS else 0) {
            withFrameMillis { frame -> elapsedMs = before + frame - (firstFrame ?: frame.also { firstFrame = it }) }
        }
    }
}

@Composable
fun rememberMotion(fall: Fall?, withPen: Boolean): Motion {
    val shell = LocalShell.current
    val motion = remember(fall) { Motion(fall, shell.nowMs()) }
    LaunchedEffect(motion, withPen) { motion.play(shell.nowMs(), withPen) }
    return motion
}
