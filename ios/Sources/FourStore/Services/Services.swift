import Foundation
import FourCore

/// All that the store needs from outside. Tests replace any of it.
@MainActor
struct Services {
    var clock: any AlarmClock
    var disk: any Disk
    var worker: any Worker
    var network: any Network
    var device: any Device
}

/// A monotonic clock with one alarm.
@MainActor
protocol AlarmClock {
    var nowMs: Int64 { get }
    /// Replaces any earlier alarm.
    func setAlarm(atMs: Int64, ring: @escaping @MainActor () -> Void)
    func cancelAlarm()
}

/// The saved documents. Each change says whether it worked.
protocol Disk: Sendable {
    func read() -> [SavedDocument]
    func write(name: String, text: String) -> Bool
    func setAside(name: String) -> Bool
    func erase() -> Bool
}

/// Runs one job at a time. A job that was replaced or stopped delivers nothing more.
@MainActor
protocol Worker {
    func start(_ job: ThinkJob, deliver: @escaping @MainActor (Answer) -> Void)
    func stop()
}

/// Opens WebSockets.
@MainActor
protocol Network {
    /// Nothing is reported before this returns.
    func open(_ url: URL, report: @escaping @MainActor (SocketEvent) -> Void) -> any Socket
}

@MainActor
protocol Socket {
    func send(_ text: String)
    func close()
}

enum SocketEvent: Equatable, Sendable {
    case opened
    case frame(String)
    case closed
}

/// The effects that need UIKit or a speaker.
@MainActor
public protocol Device: Sendable {
    /// Offers text on the share sheet.
    func share(_ text: String)
    /// Puts text on the clipboard.
    func copy(_ text: String)
    /// Hands a link to the system.
    func open(_ url: URL)
    /// Has the screen reader say something.
    func announce(_ text: String)
    /// Plays a sound.
    func play(_ cue: Cue)
    /// Gives a haptic.
    func buzz(_ cue: Cue)
}
