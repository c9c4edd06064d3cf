package app.fourinarow.store

import app.fourinarow.core.Answer
import app.fourinarow.core.ThinkJob
import app.fourinarow.core.Thinker
import java.util.concurrent.Executor

/** Steps the thinker on [thread] for as long as its job is the one that is wanted. */
internal class Worker(private val thread: Executor, private val deliver: (Answer) -> Unit) : AutoCloseable {
    private val thinker = lazy { Thinker() }

    @Volatile
    private var wanted: ThinkJob? = null

    fun start(job: ThinkJob) {
        wanted = job
        thread.execute { if (wanted === job) think(job) }
    }

    fun stop() {
        wanted = null
    }

    override fun close() {
        stop()
        thread.execute { if (thinker.isInitialized()) thinker.value.close() }
    }

    private fun think(job: ThinkJob) {
        thinker.value.start(job)
        do {
            val step = thinker.value.step()
            step.answer?.let(deliver)
        } while (!step.done && wanted === job)
    }
}
