import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

extension Picture {
    /// One piece, to stand beside words.
    public init(piece: Ink) {
        let bounds = CGRect(x: -0.4, y: -0.4, width: 0.8, height: 0.8)
        self.init(bounds: bounds, figures: piece.piece(at: .zero))
    }

    /// A ring that empties as a turn's time runs out.
    public init(clock: TurnClock, nowMs: Int64) {
        let leftMs = clock.deadlineMs.map { $0 - nowMs } ?? Int64(clock.remainingMs)
        let left = min(max(Double(leftMs) / Double(max(clock.totalMs, 1)), 0), 1)
        let arc = (0...60).map { step -> CGPoint in
            let angle = 2 * Double.pi * left * Double(step) / 60
            return CGPoint(x: sin(angle), y: -cos(angle))
        }
        self.init(
            bounds: CGRect(x: -1.1, y: -1.1, width: 2.2, height: 2.2),
            figures: [
                Figure(outline: .circle(center: .zero, radius: 1), paint: .rule, lineWidth: 0.18),
                Figure(outline: .line(arc), paint: clock.urgent ? .red : .ink, lineWidth: 0.18),
            ])
    }

    /// A QR code, dark on white in either theme, with a margin of four modules.
    public init(qrModules modules: Data, size: Int32) {
        let side = max(Int(size), 1)
        let bounds = CGRect(x: -4, y: -4, width: side + 8, height: side + 8)
        let dark = modules.enumerated().filter { $0.element != 0 }.map {
            CGRect(x: $0.offset % side, y: $0.offset / side, width: 1, height: 1)
        }
        self.init(
            bounds: bounds,
            figures: [
                Figure(outline: .box(bounds, corner: 1), paint: .white),
                Figure(outline: .boxes(dark), paint: .black),
            ])
    }
}
