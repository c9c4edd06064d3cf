import FourCore
import FourStore
import SwiftUI
import UIKit

/// Lengths that several views share, in points.
enum Metrics {
    static let target: CGFloat = 44
    static let gutter: CGFloat = 12
    static let pageWidth: CGFloat = 600
}

extension Paint {
    /// Follows light and dark mode.
    var color: Color { Self.colors[self] ?? Color.clear }

    // Made once, because SwiftUI takes each new dynamic color for a change.
    private static let colors = [Paint: Color](
        uniqueKeysWithValues: allCases.map { paint in
            let color = UIColor { traits in
                let rgb = paint.rgb(dark: traits.userInterfaceStyle == .dark)
                let part = { (shift: Int) in CGFloat((rgb >> shift) & 0xFF) / 255 }
                return UIColor(red: part(16), green: part(8), blue: part(0), alpha: 1)
            }
            return (paint, Color(uiColor: color))
        })
}

extension Font {
    /// For titles, the status and scores.
    static func serif(_ style: Font.TextStyle) -> Font {
        Font.system(style, design: .serif, weight: .semibold)
    }
}

extension View {
    /// Ink on paper, up to the edges of the display and under a bar of the same paper.
    func onPaper() -> some View {
        frame(maxWidth: .infinity, maxHeight: .infinity)
            .foregroundStyle(Paint.ink.color)
            .background(Paint.paper.color)
            .toolbarBackground(Paint.paper.color, for: .navigationBar)
            .navigationBarTitleDisplayMode(.inline)
    }
}

/// The title in a navigation bar.
struct BarTitle: View {
    let text: String

    var body: some View {
        Text(text)
            .font(.serif(.title3))
            .foregroundStyle(Paint.ink.color)
            .minimumScaleFactor(0.6)
            .accessibilityAddTraits(.isHeader)
    }
}

extension Glyph {
    /// Its name in SF Symbols.
    var symbol: String {
        switch self {
        case .back: "chevron.backward"
        case .book: "book"
        case .bulb: "lightbulb"
        case .check: "checkmark"
        case .chart: "chart.bar"
        case .close: "xmark"
        case .copy: "doc.on.doc"
        case .flag: "flag"
        case .gear: "gearshape"
        case .history: "clock.arrow.circlepath"
        case .lock: "lock"
        case .menu: "line.3.horizontal"
        case .next: "chevron.forward"
        case .people: "person.2"
        case .play: "play.fill"
        case .plus: "plus"
        case .previous: "chevron.backward"
        case .puzzle: "puzzlepiece"
        case .repeat: "arrow.clockwise"
        case .share: "square.and.arrow.up"
        case .smile: "face.smiling"
        case .trash: "trash"
        case .undo: "arrow.uturn.backward"
        }
    }
}
