import FourCore
import FourStore
import SwiftUI

/// A row of pills of equal height. When it is tight each glyph goes above its label, and with very
/// large text the pills stand in pairs.
struct ActionBar: View {
    let store: GameStore
    let actions: [Action]

    var body: some View {
        ViewThatFits(in: .horizontal) {
            row(actions, stacked: false)
            row(actions, stacked: true)
            VStack(spacing: 8) {
                row(Array(actions.prefix(2)), stacked: true)
                row(Array(actions.dropFirst(2)), stacked: true)
            }
        }
    }

    private func row(_ actions: [Action], stacked: Bool) -> some View {
        HStack(spacing: 8) {
            ForEach(actions, id: \.id) { action in
                Button {
                    store.press(action)
                } label: {
                    if stacked {
                        VStack(spacing: 2) { words(action) }.font(.footnote.weight(.semibold))
                    } else {
                        HStack(spacing: 6) { words(action) }.font(.body.weight(.semibold))
                    }
                }
                .buttonStyle(PillStyle(emphasis: action.emphasis))
                .disabled(!action.enabled)
            }
        }
        .fixedSize(horizontal: false, vertical: true)
    }

    @ViewBuilder private func words(_ action: Action) -> some View {
        if let glyph = action.glyph { Image(systemName: glyph.symbol).accessibilityHidden(true) }
        // Equal pills may leave the longest label a little short of room.
        Text(action.label).multilineTextAlignment(.center).lineLimit(2).minimumScaleFactor(0.8)
    }
}

/// Fills the room that it is given. A primary one is filled with ink.
struct PillStyle: ButtonStyle {
    let emphasis: Emphasis
    @Environment(\.isEnabled) private var isEnabled

    func makeBody(configuration: Configuration) -> some View {
        let shape = RoundedRectangle(cornerRadius: 25)
        let isFilled = emphasis == .primary
        let words: Paint = isFilled ? .paper : emphasis == .destructive ? .red : .ink
        return configuration.label
            .padding(.horizontal, 10)
            .padding(.vertical, 6)
            .frame(maxWidth: .infinity, minHeight: 50, maxHeight: .infinity)
            .foregroundStyle(words.color)
            .background(isFilled ? Paint.ink.color : Paint.card.color, in: shape)
            .overlay { shape.strokeBorder(isFilled ? Color.clear : Paint.rule.color, lineWidth: 1) }
            .contentShape(shape)
            .opacity(!isEnabled ? 0.4 : configuration.isPressed ? 0.7 : 1)
    }
}

/// An action shown by its glyph alone.
struct IconButton: View {
    let store: GameStore
    let action: Action
    let fallback: Glyph

    var body: some View {
        Button {
            store.press(action)
        } label: {
            Image(systemName: (action.glyph ?? fallback).symbol)
                .frame(minWidth: Metrics.target, minHeight: Metrics.target)
                .contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        .disabled(!action.enabled)
        .accessibilityLabel(action.label)
    }
}
