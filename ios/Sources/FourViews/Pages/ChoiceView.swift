import FourCore
import FourStore
import SwiftUI

/// A few options, side by side where they fit. The system's segmented control cannot wrap, grow
/// with the text, show a piece or turn off one option.
struct ChoiceView: View {
    let store: GameStore
    let label: String
    let options: [ChoiceOption]
    let detail: String?

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(label).accessibilityAddTraits(.isHeader)
            ViewThatFits(in: .horizontal) {
                HStack(spacing: 2) { buttons(wrapping: false) }
                VStack(spacing: 2) { buttons(wrapping: true) }
            }
            .padding(2)
            .background(Paint.paper.color, in: RoundedRectangle(cornerRadius: 12))
            if let detail {
                Text(detail).font(.footnote).foregroundStyle(Paint.softInk.color)
            }
        }
        .padding(.vertical, 4)
        .accessibilityElement(children: .contain)
    }

    private func buttons(wrapping: Bool) -> some View {
        ForEach(options, id: \.action.id) { option in
            let shape = RoundedRectangle(cornerRadius: 10)
            Button {
                store.press(option.action)
            } label: {
                HStack(spacing: 6) {
                    if let ink = option.ink { PieceIcon(ink: ink) }
                    Text(option.action.label)
                        .font(.subheadline.weight(.medium))
                        .fixedSize(horizontal: !wrapping, vertical: true)
                }
                .foregroundStyle(option.selected ? Paint.ink.color : Paint.softInk.color)
                .padding(.horizontal, 6)
                .frame(maxWidth: .infinity, minHeight: Metrics.target)
                .background(option.selected ? Paint.card.color : Color.clear, in: shape)
                .overlay {
                    shape.strokeBorder(
                        option.selected ? Paint.ink.color : Color.clear, lineWidth: 1.5)
                }
                .contentShape(shape)
            }
            // With the usual style, a tap anywhere in a list's row would press all of its buttons.
            .buttonStyle(.plain)
            .disabled(!option.action.enabled)
            .accessibilityAddTraits(option.selected ? .isSelected : [])
        }
    }
}
