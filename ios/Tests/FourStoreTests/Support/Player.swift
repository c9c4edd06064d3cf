import Foundation
import FourCore
import Testing

@testable import FourStore

/// Reading the screen and using it by its words, as a player does.
extension GameStore {
    var play: BoardScreen? {
        if case .play(let content) = stack.screens.last { content } else { nil }
    }

    var page: Page? {
        if let sheet { return sheet }
        return if case .read(let content) = stack.screens.last { content } else { nil }
    }

    var items: [Item] { page?.groups.flatMap(\.items) ?? [] }
    var pieces: [[Ink]] { play?.board.columns.map(\.pieces) ?? [] }
    var pieceCount: Int { pieces.joined().count }
    var scores: [String] { play?.players.map(\.score) ?? [] }

    var fields: [InputField] {
        items.compactMap { if case .input(let field) = $0 { field } else { nil } }
    }

    /// All that can be chosen on whatever is in front.
    var actions: [Action] {
        if let prompt { return [prompt.confirm, prompt.cancel] }
        guard let page else {
            return play.map { [$0.back, $0.setup].compactMap { $0 } + $0.tools + $0.actions } ?? []
        }
        let inRows = items.flatMap { item -> [Action] in
            switch item {
            case .entry(let action, _, _), .flip(let action, _, _): [action]
            case .choice(_, let options, _): options.map(\.action)
            case .input(let field): field.submit.map { [$0] } ?? []
            default: []
            }
        }
        return inRows + page.actions + [page.back]
    }

    func offers(_ label: String) -> Bool {
        actions.contains { $0.label == label && $0.enabled }
    }

    func tap(_ labels: String..., sourceLocation: SourceLocation = #_sourceLocation) throws {
        for label in labels {
            let action = actions.first { $0.label == label && $0.enabled }
            let offered = actions.filter(\.enabled).map(\.label)
            press(try #require(action, "no \(label) in \(offered)", sourceLocation: sourceLocation))
        }
    }

    func openSetup() throws {
        press(try #require(play?.setup))
    }

    /// Presses on a column of a board as wide as a phone, and lifts.
    func touch(column: Int) throws {
        let geometry = BoardGeometry(try #require(play).board)
        let point = CGPoint(x: 390 * (CGFloat(column) - 0.5) / CGFloat(geometry.columns), y: 200)
        var finger = AimTracker()
        let under = geometry.column(at: point, inWidth: 390)
        for case let event? in [finger.move(to: under), finger.lift(over: under)] { send(event) }
    }
}

extension GameStore {
    /// As the app makes it, with the real clock and worker, but saving in a scratch folder.
    static func inRealTime(
        scratch: Scratch, relay: String? = nil, network: (any Network)? = nil,
        device: RecordingDevice? = nil
    ) -> GameStore {
        let services = Services(
            clock: SystemClock(), disk: FolderDisk(folder: scratch.saved),
            worker: BackgroundWorker(),
            network: network ?? SilentNetwork(), device: device ?? RecordingDevice())
        let store = GameStore(boot: Boot(relay: relay, plainHttp: true), services: services)
        store.enterForeground(reducedMotion: false)
        return store
    }
}

/// The store that ships, over real files and the real thinker, in virtual time.
@MainActor
final class Phone {
    let scratch: Scratch
    let clock = VirtualClock()
    let worker = HeldWorker()
    let device = RecordingDevice()
    private(set) var effects: [Effect] = []
    private(set) lazy var store = GameStore(
        boot: Boot(
            saved: [], entropy: Data(1...32), locale: "en-US", relay: nil, plainHttp: false,
            page: nil),
        services: Services(
            clock: clock, disk: FolderDisk(folder: scratch.saved), worker: worker,
            network: SilentNetwork(), device: device),
        observer: { [weak self] in self?.effects += $0.effects })

    init(in scratch: Scratch? = nil) throws {
        self.scratch = try scratch ?? Scratch()
        store.enterForeground(reducedMotion: false)
    }

    static func forTwoPlayers(with variants: String...) throws -> Phone {
        let phone = try Phone()
        try phone.store.openSetup()
        for label in ["Two players"] + variants + ["Start"] { try phone.store.tap(label) }
        return phone
    }

    /// A new process over the same files.
    func relaunched() async throws -> Phone {
        await store.finishSaving()
        return try Phone(in: scratch)
    }

    /// Lets the computer think, and this much time pass.
    func wait(ms: Int64 = 2000) async {
        await worker.think(for: store)
        clock.advance(toMs: clock.nowMs + ms)
    }

    /// Touches these columns, leaving time after each for any reply to land.
    func play(_ columns: String) async throws {
        for column in columns.compactMap(\.wholeNumberValue) {
            await wait()
            try store.touch(column: column)
            await wait()
            await wait()
        }
    }
}
