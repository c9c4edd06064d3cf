import FourCore
import FourStore
import SwiftUI

/// Whose turn it is or the result, with the clock, and below them the detail and any work.
struct StatusView: View {
    let store: GameStore
    let screen: BoardScreen
    @Environment(\.accessibilityReduceMotion) private var reducesMotion
    @ScaledMetric private var clockSide: CGFloat = 36
    /// Kept for the detail, so that the status stays still as it comes and goes.
    @ScaledMetric private var twoLines: CGFloat = 40

    var body: some View {
        VStack(spacing: 4) {
            HStack(spacing: 10) {
                if let ink = screen.statusInk { PieceIcon(ink: ink) }
                Text(screen.status)
                    .font(.serif(.title2))
                    .accessibilityAddTraits(.isHeader)
                    .accessibilityIdentifier("status")
                if let clock = screen.clock { ring(clock) }
            }
            .frame(minHeight: clockSide)
            VStack(spacing: 4) {
                if let detail = screen.detail {
                    Text(detail).font(.subheadline).foregroundStyle(Paint.softInk.color)
                }
                if let activity = screen.activity { BusyView(activity: activity) }
            }
            .frame(minHeight: twoLines, alignment: .top)
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
    }

    private func ring(_ clock: TurnClock) -> some View {
        let isStill = reducesMotion || clock.deadlineMs == nil
        return TimelineView(.animation(minimumInterval: 1.0 / 30, paused: isStill)) { _ in
            PictureView(picture: Picture(clock: clock, nowMs: store.nowMs))
        }
        .frame(width: clockSide, height: clockSide)
        .overlay {
            Text(clock.text)
                .font(.footnote.weight(.semibold).monospacedDigit())
                .foregroundStyle(clock.urgent ? Paint.red.color : Paint.ink.color)
        }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(clock.label)
    }
}
