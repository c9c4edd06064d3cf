import FourCore

/// Steps the thinker off the main actor, and stops within one step of being told to.
@MainActor
final class BackgroundWorker: Worker {
    private let engine = Engine()
    /// Ends when the current job has delivered its last answer.
    private(set) var running: Task<Void, Never>?

    func start(_ job: ThinkJob, deliver: @escaping @MainActor (Answer) -> Void) {
        stop()
        running = Task(priority: .userInitiated) { [engine] in
            await engine.start(job)
            while let step = await engine.step(), !Task.isCancelled {
                if let answer = step.answer { deliver(answer) }
                if step.done { return }
            }
        }
    }

    func stop() {
        running?.cancel()
        running = nil
    }
}

/// A canceled task may arrive here after its successor, so it must not touch the thinker.
private actor Engine {
    private lazy var thinker = Thinker()

    func start(_ job: ThinkJob) {
        if !Task.isCancelled { thinker.start(job: job) }
    }

    func step() -> ThinkStep? {
        Task.isCancelled ? nil : thinker.step()
    }
}
