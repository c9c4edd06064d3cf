import FourCore
import FourStore
import SwiftUI

/// A text box. While it has the focus its own copy of the text rules.
struct InputView: View {
    let store: GameStore
    let field: InputField
    @State private var draft = ""
    @FocusState private var hasFocus: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Text(field.label)
                .font(.subheadline)
                .foregroundStyle(Paint.softInk.color)
                .accessibilityHidden(true)
            HStack(spacing: 8) {
                box
                if let action = field.submit {
                    Button(action.label) { store.press(action) }
                        .font(.body.weight(.semibold))
                        .buttonStyle(PillStyle(emphasis: action.emphasis))
                        .disabled(!action.enabled)
                        .frame(minWidth: 72)
                        .fixedSize()
                }
            }
            if let problem = field.problem {
                Text(problem).font(.footnote).foregroundStyle(Paint.red.color)
            }
        }
    }

    private var box: some View {
        let placeholder = Text(field.placeholder).foregroundStyle(Paint.softInk.color)
        return TextField(field.label, text: $draft, prompt: placeholder)
            .accessibilityLabel(field.label)
            .textInputAutocapitalization(field.isName ? .words : .never)
            .autocorrectionDisabled(!field.isName)
            .submitLabel(field.submit == nil ? .done : .go)
            .focused($hasFocus)
            .frame(minHeight: Metrics.target)
            .onSubmit {
                if let action = field.submit, action.enabled { store.press(action) }
            }
            .onChange(of: draft) { _, text in
                if hasFocus || text != field.text { store.send(.edit(id: field.id, text: text)) }
            }
            .onChange(of: hasFocus ? nil : field.text, initial: true) { _, text in
                if let text { draft = text }
            }
    }
}
