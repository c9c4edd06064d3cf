import FourCore
import FourStore
import SwiftUI

/// The words of a board: each column's tag and number, and what VoiceOver reads. A column is a
/// button, and each row can be read from the left edge.
struct ColumnsView: View {
    let board: Board
    let geometry: BoardGeometry
    let cell: CGFloat
    let store: GameStore?

    var body: some View {
        HStack(spacing: 0) {
            ForEach(board.columns, id: \.number) { column in
                VStack(spacing: 0) {
                    tag(column.tag).frame(height: geometry.tagsHeight * cell)
                    Color.clear.frame(height: CGFloat(geometry.rows) * cell)
                    number(column).frame(height: BoardGeometry.numbersHeight * cell)
                }
                .frame(width: cell)
                .contentShape(Rectangle())
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(column.label)
                .accessibilityAddTraits(.isButton)
                .accessibilityAction { store?.send(.drop(column: column.number)) }
                .accessibilityRespondsToUserInteraction(column.enabled)
                .accessibilitySortPriority(1)
                .accessibilityIdentifier("column-\(column.number)")
            }
        }
        .lineLimit(1)
        .minimumScaleFactor(0.3)
        .background(alignment: .topLeading) { rows }
        .accessibilityElement(children: .contain)
        .accessibilityLabel(board.label)
    }

    private var rows: some View {
        VStack(spacing: 0) {
            ForEach(Array(board.rowLabels.indices.reversed()), id: \.self) { row in
                Color.clear
                    .frame(width: 8, height: cell)
                    .accessibilityElement(children: .ignore)
                    .accessibilityLabel(board.rowLabels[row])
                    .accessibilityAddTraits(.isStaticText)
            }
        }
        .offset(x: -8, y: geometry.tagsHeight * cell)
    }

    private func number(_ column: BoardColumn) -> Text {
        let isAimed = board.aimed == column.number
        return Text(String(column.number))
            .font(.subheadline.weight(isAimed ? .bold : .regular))
            .strikethrough(column.landingRow == nil)
            .foregroundStyle(isAimed ? Paint.ink.color : Paint.softInk.color)
    }

    @ViewBuilder private func tag(_ tag: ColumnTag?) -> some View {
        if let tag {
            Text(tag.text)
                .font(.caption.weight(.semibold))
                .foregroundStyle(tag.tone.paint.color)
                .padding(.horizontal, 3)
                .frame(width: 0.86 * cell, height: 0.42 * cell)
                .overlay { Capsule().strokeBorder(tag.tone.paint.color, lineWidth: 1) }
        } else {
            Color.clear
        }
    }
}
