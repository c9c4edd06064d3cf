import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// How a side's piece and marks are drawn. Lengths are in cells.
extension Ink {
    func piece(at center: CGPoint, cell: CGFloat = 1, opacity: Double = 1) -> [Figure] {
        let disc = Figure.Outline.circle(center: center, radius: 0.39 * cell)
        return [
            Figure(outline: disc, paint: paint, opacity: opacity),
            mark(at: center, cell: cell, paint: .card),
        ]
    }

    /// The dashed circle where a piece would land.
    func preview(at center: CGPoint) -> [Figure] {
        let radius: CGFloat = 0.37
        let period = 2 * CGFloat.pi * radius / 12
        return [
            Figure(
                outline: .circle(center: center, radius: radius), paint: paint, lineWidth: 0.045,
                dash: [period * 0.45, period * 0.55]),
            mark(at: center, cell: 1, paint: paint).with(\.opacity, 0.35),
        ]
    }

    /// The two sides' threats stand apart, so that one cell can show both.
    func threat(at center: CGPoint, waiting: Bool) -> Figure {
        let outline: Figure.Outline =
            switch self {
            case .blue: .circle(center: CGPoint(x: center.x - 0.17, y: center.y), radius: 0.13)
            case .red: .diamond(center: CGPoint(x: center.x + 0.17, y: center.y), radius: 0.13)
            }
        return Figure(outline: outline, paint: paint, lineWidth: waiting ? 0.035 : nil)
    }

    private func mark(at center: CGPoint, cell: CGFloat, paint: Paint) -> Figure {
        switch self {
        case .blue:
            Figure(
                outline: .circle(center: center, radius: 0.18 * cell), paint: paint,
                lineWidth: 0.075 * cell)
        case .red:
            Figure(outline: .diamond(center: center, radius: 0.21 * cell), paint: paint)
        }
    }
}
