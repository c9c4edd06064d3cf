package app.fourinarow.ui

import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.Stable
import androidx.compose.runtime.staticCompositionLocalOf
import app.fourinarow.core.Action
import app.fourinarow.core.Event

/** All that a composable may ask of the world. What it shows comes in as its parameters. */
@Stable
interface Shell {
    val reducedMotion: Boolean

    fun send(event: Event)

    /** The clock that falls and deadlines are given on. */
    fun nowMs(): Long

    fun press(action: Action): Unit = send(Event.Press(action.id))
}

val LocalShell: ProvidableCompositionLocal<Shell> = staticCompositionLocalOf { error("There is no shell") }
