import Foundation
import FourCore
import Testing

@testable import FourStore

/// Time that passes only when a test says so.
@MainActor
final class VirtualClock: AlarmClock {
    private(set) var nowMs: Int64 = 0
    private(set) var alarm: (atMs: Int64, ring: @MainActor () -> Void)?

    func setAlarm(atMs: Int64, ring: @escaping @MainActor () -> Void) {
        alarm = (atMs, ring)
    }

    func cancelAlarm() {
        alarm = nil
    }

    func advance(toMs time: Int64) {
        nowMs = time
        guard let due = alarm, due.atMs <= time else { return }
        alarm = nil
        due.ring()
    }
}

/// The worker that ships, held back until a test lets it think.
@MainActor
final class HeldWorker: Worker {
    private let worker = BackgroundWorker()
    private(set) var held: (job: ThinkJob, deliver: @MainActor (Answer) -> Void)?

    func start(_ job: ThinkJob, deliver: @escaping @MainActor (Answer) -> Void) {
        held = (job, deliver)
    }

    func stop() {
        held = nil
    }

    /// Runs the current job and any that follow from it, with each answer's saves done in turn.
    func think(for store: GameStore?) async {
        while let (job, deliver) = held {
            for answer in await answers(to: job) where held?.job == job {
                deliver(answer)
                await store?.finishSaving()
            }
            if held?.job == job { held = nil }
        }
    }

    func answers(to job: ThinkJob) async -> [Answer] {
        var answers: [Answer] = []
        worker.start(job) { answers.append($0) }
        await worker.running?.value
        return answers
    }
}

/// Sockets that never open.
@MainActor
final class SilentNetwork: Network, Socket {
    func open(_ url: URL, report: @escaping @MainActor (SocketEvent) -> Void) -> any Socket { self }
    func send(_ text: String) {}
    func close() {}
}

@MainActor
final class RecordingDevice: Device {
    private(set) var shared: [String] = []
    private(set) var copied: [String] = []
    private(set) var announced: [String] = []
    private(set) var sounds: [Cue] = []
    private(set) var buzzes: [Cue] = []

    func share(_ text: String) { shared.append(text) }
    func copy(_ text: String) { copied.append(text) }
    func open(_ url: URL) {}
    func announce(_ text: String) { announced.append(text) }
    func play(_ cue: Cue) { sounds.append(cue) }
    func buzz(_ cue: Cue) { buzzes.append(cue) }
}
