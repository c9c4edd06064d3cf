import FourCore
import FourStore
import SwiftUI

/// Asks the core's question in a system alert.
struct PromptAlert: ViewModifier {
    let store: GameStore
    let prompt: Prompt?
    @State private var isShown = false

    func body(content: Content) -> some View {
        content
            .alert(prompt?.title ?? "", isPresented: $isShown, presenting: prompt) { prompt in
                let role: ButtonRole? = prompt.confirm.emphasis == .destructive ? .destructive : nil
                Button(prompt.confirm.label, role: role) { store.press(prompt.confirm) }
                Button(prompt.cancel.label, role: .cancel) { store.press(prompt.cancel) }
            } message: { prompt in
                Text(prompt.text)
            }
            .onChange(of: prompt, initial: true) { _, next in isShown = next != nil }
    }
}
