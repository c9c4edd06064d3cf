package app.fourinarow

import android.animation.ValueAnimator
import android.content.Context
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.fourinarow.core.Boot
import app.fourinarow.core.CalendarDay
import app.fourinarow.core.Event
import app.fourinarow.core.Update
import app.fourinarow.device.AndroidDevice
import app.fourinarow.device.LooperClock
import app.fourinarow.store.FileStorage
import app.fourinarow.store.OkHttpSockets
import app.fourinarow.store.Ports
import app.fourinarow.store.Store
import app.fourinarow.store.Threads
import app.fourinarow.ui.Shell
import java.io.File
import java.time.LocalDate

/** The store, wired to this phone, with its latest update as Compose state. */
class Game(context: Context, boot: Boot, threads: Threads) :
    Shell,
    AutoCloseable {
    var update: Update? by mutableStateOf(null)
        private set

    override var reducedMotion: Boolean by mutableStateOf(false)
        private set

    val device: AndroidDevice = AndroidDevice(context, threads.disk)

    private val clock = LooperClock()
    private val storage = FileStorage(File(context.noBackupFilesDir, "saved"))
    private val store = Store(boot, Ports(clock, storage, OkHttpSockets(), device, threads)) { update = it }
    private var inView = false

    fun enterForeground() {
        if (inView) return
        inView = true
        reducedMotion = !ValueAnimator.areAnimatorsEnabled()
        val today = LocalDate.now()
        send(Event.Foreground(CalendarDay(today.year, today.monthValue, today.dayOfMonth), reducedMotion))
    }

    fun enterBackground() {
        inView = false
        send(Event.Background)
    }

    override fun send(event: Event): Unit = store.send(event)

    override fun nowMs(): Long = clock.nowMs()

    override fun close(): Unit = store.close()
}
