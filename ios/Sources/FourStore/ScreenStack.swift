import FourCore

/// The core's screens, in the shape that a navigation stack wants.
public struct ScreenStack: Sendable {
    /// From the first to the one in view.
    public private(set) var screens: [Screen] = []
    /// The screens that last left, which are still drawn while they slide away.
    private var departed: [Screen] = []

    /// The ids of the screens above the first.
    public var path: [String] { screens.dropFirst().map(\.id) }

    /// The screen with this id.
    public subscript(id: String) -> Screen? {
        (screens + departed).first { $0.id == id }
    }

    mutating func replace(with next: [Screen]) {
        let leaving = screens.filter { old in !next.contains { $0.id == old.id } }
        if !leaving.isEmpty { departed = leaving }
        screens = next
    }
}

extension Screen {
    /// Names the screen for as long as it is on the stack.
    public var id: String {
        switch self {
        case .play(let content): content.id
        case .read(let content): content.id
        }
    }
}

extension ItemGroup {
    /// Whether it is set straight on the paper, like a book, and not on a card.
    public var isProse: Bool {
        items.allSatisfy { item in
            switch item {
            case .paragraph, .diagram: true
            default: false
            }
        }
    }
}
