package app.fourinarow.store

import app.fourinarow.core.BoardScreen
import app.fourinarow.core.CalendarDay
import app.fourinarow.core.Event
import app.fourinarow.core.Item
import app.fourinarow.core.Screen
import app.fourinarow.core.Update
import java.io.File

/** A store over real files, whose threads and clock move only when told to. */
class Player(folder: File) : AutoCloseable {
    val clock: VirtualClock = VirtualClock()
    val disk: Queue = Queue()
    val thinking: Queue = Queue()
    var onUpdate: (Update) -> Unit = {}

    lateinit var update: Update
    val screen: BoardScreen get() = (update.screens.last() as Screen.Play).content
    val pieces: Int get() = screen.board.columns.sumOf { it.pieces.size }

    private val threads = Threads(main = Runnable::run, disk, thinking)
    val store: Store = Store(plainBoot, Ports(clock, FileStorage(folder), NoSockets, NoDevice, threads)) {
        update = it
        onUpdate(it)
    }

    init {
        store.send(Event.Foreground(CalendarDay(2026, 1, 1), reducedMotion = false))
    }

    fun pause(): Unit = clock.advanceTo(clock.nowMs() + 2000)

    fun play(columns: String): Unit = columns.forEach {
        pause()
        store.send(Event.Drop(it.digitToInt()))
    }

    fun press(vararg labels: String): Unit = labels.forEach { label ->
        val page = update.sheet ?: (update.screens.last() as? Screen.Read)?.content
        val offered = if (page == null) {
            screen.actions + screen.tools + listOfNotNull(screen.setup)
        } else {
            val items = page.groups.flatMap { it.items }
            page.actions + items.filterIsInstance<Item.Entry>().map { it.action } +
                items.filterIsInstance<Item.Choice>().flatMap { it.options }.map { it.action }
        }
        pause()
        store.send(Event.Press(offered.first { it.label == label }.id))
    }

    override fun close(): Unit = store.close()
}
