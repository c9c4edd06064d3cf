import FourCore
import FourStore
import SwiftUI

/// One row of a page.
struct ItemView: View {
    let store: GameStore
    let item: Item
    @ScaledMetric private var glyphWidth: CGFloat = 28

    var body: some View {
        switch item {
        case .paragraph(let text):
            Text(text)
        case .entry(let action, let detail, let navigates):
            entry(action, detail: detail, navigates: navigates)
        case .flip(let action, let detail, let on):
            Toggle(isOn: Binding(get: { on }, set: { if $0 != on { store.press(action) } })) {
                words(action, detail: detail)
            }
            .disabled(!action.enabled)
        case .choice(let label, let options, let detail):
            ChoiceView(store: store, label: label, options: options, detail: detail)
        case .input(let field):
            InputView(store: store, field: field).id(field.id)
        case .tally(let label, let score):
            HStack(spacing: 12) {
                Text(label).frame(maxWidth: .infinity, alignment: .leading)
                Text(score).font(.serif(.title2)).layoutPriority(1)
            }
            .accessibilityElement(children: .combine)
        case .code(let label, let text):
            VStack(alignment: .leading, spacing: 4) {
                Text(label).font(.subheadline).foregroundStyle(Paint.softInk.color)
                Text(text).font(.system(.title3, design: .monospaced)).textSelection(.enabled)
            }
        case .qr(let label, let size, let modules):
            PictureView(picture: Picture(qrModules: modules, size: size))
                .frame(width: 220, height: 220)
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(label)
                .accessibilityAddTraits(.isImage)
                .accessibilityIgnoresInvertColors()
                .frame(maxWidth: .infinity)
        case .diagram(let board):
            BoardView(board: board)
                .frame(width: 250)
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(board.label)
                .accessibilityAddTraits(.isImage)
                .frame(maxWidth: .infinity)
        case .waiting(let activity):
            BusyView(activity: activity)
        }
    }

    private func entry(_ action: Action, detail: String?, navigates: Bool) -> some View {
        Button {
            store.press(action)
        } label: {
            HStack {
                words(action, detail: detail).frame(maxWidth: .infinity, alignment: .leading)
                if navigates {
                    Image(systemName: "chevron.forward")
                        .font(.footnote.weight(.semibold))
                        .foregroundStyle(Paint.softInk.color)
                        .accessibilityHidden(true)
                }
            }
            .opacity(action.enabled ? 1 : 0.4)
        }
        .disabled(!action.enabled)
    }

    private func words(_ action: Action, detail: String?) -> some View {
        HStack(spacing: 12) {
            if let glyph = action.glyph {
                Image(systemName: glyph.symbol).frame(width: glyphWidth).accessibilityHidden(true)
            }
            VStack(alignment: .leading, spacing: 2) {
                Text(action.label).font(
                    .body.weight(action.emphasis == .primary ? .semibold : .regular))
                if let detail {
                    Text(detail).font(.footnote).foregroundStyle(Paint.softInk.color)
                }
            }
        }
        .foregroundStyle(action.emphasis == .destructive ? Paint.red.color : Paint.ink.color)
    }
}
