import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

extension Fall {
    /// How long the pen takes over a winning line.
    static let penMs: Int64 = 350

    var settledMs: Int64 { startedMs + Int64(dropMs) + Int64(settleMs) }

    /// How far above its cell the piece is, having been let go this many cells above it.
    func height(atMs now: Int64, from start: CGFloat) -> CGFloat {
        let touchedMs = startedMs + Int64(dropMs)
        let dropped = progress(now, from: startedMs, to: touchedMs)
        let bounced = progress(now, from: touchedMs, to: settledMs)
        let bounce: CGFloat = 0.12 * 4 * bounced * (1 - bounced)
        return start * (1 - dropped * dropped) + bounce
    }

    /// How much of a pen line is drawn, from 0 to 1.
    func penProgress(atMs now: Int64) -> CGFloat {
        progress(now, from: settledMs, to: settledMs + Self.penMs)
    }

    private func progress(_ now: Int64, from start: Int64, to end: Int64) -> CGFloat {
        now >= end ? 1 : now <= start ? 0 : CGFloat(now - start) / CGFloat(end - start)
    }
}

extension Board {
    /// When the picture stops changing, if anything on it moves.
    public var stillFromMs: Int64? {
        fall.map { $0.settledMs + (lines.isEmpty ? 0 : Fall.penMs) }
    }
}

extension PenLine {
    /// The first part of the stroke, in cells.
    func points(upTo progress: CGFloat) -> [CGPoint] {
        let points = path.map { CGPoint(x: CGFloat($0.x) / 1000, y: CGFloat($0.y) / 1000) }
        guard progress < 1, points.count > 1 else { return points }
        let reach = progress * CGFloat(points.count - 1)
        let whole = Int(reach)
        let (from, to, part) = (points[whole], points[whole + 1], reach - CGFloat(whole))
        let tip = CGPoint(x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part)
        return Array(points[...whole]) + [tip]
    }
}
