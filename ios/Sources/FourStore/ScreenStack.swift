import FourCore

/// The core's screens, in the shape that a navigation stack wants.
public struct ScreenStack: Sendable {
    /// Names a screen. An id alone would not do, as a review can lead to another review.
    public struct Place: Hashable, Sendable {
        let depth: Int
        let id: String
    }

    /// From the first to the one in view.
    public private(set) var screens: [Screen] = []
    /// The screens that last left, which are still drawn while they slide away.
    private var departed: [Place: Screen] = [:]

    /// The places of the screens above the first.
    public var path: [Place] { Array(places.dropFirst()) }

    /// The screen at a place of the path, or with none the first screen.
    public subscript(place: Place?) -> Screen? {
        guard let place else { return screens.first }
        return places.contains(place) ? screens[place.depth] : departed[place]
    }

    private var places: [Place] { screens.enumerated().map { Place(depth: $0, id: $1.id) } }

    mutating func replace(with next: [Screen]) {
        let before = zip(places, screens)
        screens = next
        let leaving = before.filter { [places] in !places.contains($0.0) }
        if !leaving.isEmpty { departed = Dictionary(uniqueKeysWithValues: leaving) }
    }
}

extension Screen {
    var id: String {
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
