import FourCore

/// A key of a hardware keyboard, pressed over a board with no Control, Option or Command.
public enum Keystroke: Sendable {
    case left, right, confirm, escape
    case typed(String)

    /// What to send for it, if anything. Only the arrows repeat.
    public func event(isRepeat: Bool) -> Event? {
        switch self {
        case .left: .keyDown(key: .left)
        case .right: .keyDown(key: .right)
        case _ where isRepeat: nil
        case .confirm: .keyDown(key: .confirm)
        case .escape: .back
        case .typed(let text)
        where text.count == 1 && text.allSatisfy { $0.isLetter || $0.isNumber }:
            .shortcut(character: text)
        case .typed: nil
        }
    }
}
