import FourCore
import FourStore
import SwiftUI

/// Sends a hardware keyboard's keys to the board in front.
struct KeyboardPlay: ViewModifier {
    let store: GameStore
    let isActive: Bool
    @FocusState private var hasFocus: Bool

    func body(content: Content) -> some View {
        content
            .focusable(isActive)
            .focused($hasFocus)
            .focusEffectDisabled()
            .onKeyPress(phases: [.down, .repeat]) { press in
                guard press.modifiers.isDisjoint(with: [.command, .control, .option]),
                    let event = keystroke(press).event(isRepeat: press.phase == .repeat)
                else { return .ignored }
                store.send(event)
                return .handled
            }
            .task(id: isActive) { hasFocus = isActive }
    }

    private func keystroke(_ press: KeyPress) -> Keystroke {
        switch press.key {
        case .leftArrow: .left
        case .rightArrow: .right
        case .return, .space: .confirm
        case .escape: .escape
        default: .typed(press.characters)
        }
    }
}
