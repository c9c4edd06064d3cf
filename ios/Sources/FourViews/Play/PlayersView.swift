import FourCore
import FourStore
import SwiftUI

/// The two players with the standing between them, or one above the other when text is very large.
struct PlayersView: View {
    let players: [PlayerCard]
    let standing: String?
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if textSize.isAccessibilitySize {
            VStack(spacing: 6) { parts }
        } else {
            HStack(spacing: 8) { parts }
        }
    }

    @ViewBuilder private var parts: some View {
        if let first = players.first { card(first) }
        if let standing {
            Text(standing)
                .font(.footnote)
                .foregroundStyle(Paint.softInk.color)
                .multilineTextAlignment(.center)
                .frame(maxWidth: textSize.isAccessibilitySize || players.isEmpty ? nil : 64)
        }
        if let second = players.dropFirst().first { card(second) }
    }

    private func card(_ player: PlayerCard) -> some View {
        let shape = RoundedRectangle(cornerRadius: 14)
        return HStack(spacing: 8) {
            PieceIcon(ink: player.ink)
            VStack(alignment: .leading, spacing: 0) {
                // A name of one word shrinks to fit, as wrapping would break it.
                Text(player.name)
                    .font(.subheadline.weight(.medium))
                    .lineLimit(player.name.contains(where: \.isWhitespace) ? nil : 1)
                    .minimumScaleFactor(0.5)
                if let note = player.note {
                    Text(note).font(.caption).foregroundStyle(Paint.softInk.color)
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            Text(player.score).font(.serif(.title2)).layoutPriority(1)
        }
        .padding(.horizontal, 10)
        .padding(.vertical, 6)
        .frame(minHeight: 50, maxHeight: .infinity)
        .background(player.active ? Paint.card.color : Color.clear, in: shape)
        .overlay {
            shape.strokeBorder(player.active ? player.ink.paint.color : Color.clear, lineWidth: 2)
        }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(player.label)
    }
}
