import Foundation
import Testing

/// A program that `cargo xtask test ios` has built, running until the test lets go of it.
@MainActor
final class Program {
    private let process = Process()
    private let scratch: Scratch
    private var output: URL { scratch.url.appendingPathComponent("output") }

    init(_ name: String, _ arguments: [String]) throws {
        let folder = ProcessInfo.processInfo.environment["FOUR_TEST_PROGRAMS"]
        let programs = URL(fileURLWithPath: try #require(folder, "run `cargo xtask test ios`"))
        scratch = try Scratch()
        try Data().write(to: output)
        process.executableURL = programs.appendingPathComponent(name)
        process.arguments = arguments
        process.currentDirectoryURL = scratch.url
        process.standardOutput = try FileHandle(forWritingTo: output)
        try process.run()
    }

    deinit {
        // It has inherited this thread's blocked signals, so SIGTERM would not reach it.
        if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    }

    /// The rest of each whole line that it has printed with this beginning.
    func lines(after prefix: String) -> [String] {
        let text = (try? String(contentsOf: output, encoding: .utf8)) ?? ""
        let whole = text.components(separatedBy: "\n").dropLast()
        return whole.filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }
    }

    func firstLine(after prefix: String) async throws -> String {
        try await eventually("it prints “\(prefix)”") { !lines(after: prefix).isEmpty }
        return lines(after: prefix)[0]
    }
}
