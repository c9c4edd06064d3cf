package app.fourinarow.store

import app.fourinarow.core.Event
import java.nio.file.Files
import kotlin.system.measureNanoTime

private const val SAVED_GAMES = 200
private const val TIMED_GAMES = 200

/** A game of 42 moves with no winner. */
private const val DRAW = "242557612744755647536412737611614163322533"

/** Times `Store.send(Drop)`, from the event to the new screen and its queued effects, with a full list of games. */
fun main() {
    val folder = Files.createTempDirectory("four-benchmark").toFile()
    Player(folder).use { player ->
        player.press("Computer · Easy", "Two players", "Start")

        fun timeOneGame(): List<Long> = DRAW.map { column ->
            player.pause()
            measureNanoTime { player.store.send(Event.Drop(column.digitToInt())) }
        }.also {
            check(player.pieces == DRAW.length)
            player.press("Play again")
            player.disk.runAll()
        }

        // This warms the JVM too.
        repeat(SAVED_GAMES) { timeOneGame() }
        val games = List(TIMED_GAMES) { timeOneGame() }
        println("${folder.walk().filter { it.isFile }.sumOf { it.length() }} bytes are saved.")
        report("A tap", games.flatten())
        report("The tap that ends a game", games.map { it.last() })
    }
    folder.deleteRecursively()
}

private fun report(what: String, nanoseconds: List<Long>) {
    val sorted = nanoseconds.sorted()
    val (median, high) = listOf(50, 99).map { sorted[sorted.size * it / 100] / 1e6 }
    println("$what: median %.3f ms, 99th percentile %.3f ms, of ${sorted.size}".format(median, high))
}
