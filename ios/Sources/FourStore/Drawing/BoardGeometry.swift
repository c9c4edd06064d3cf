import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Where the parts of a board are, in cells from the top left corner of its grid.
public struct BoardGeometry: Equatable, Sendable {
    /// The height of the strip of numbers under the grid.
    public static let numbersHeight: CGFloat = 0.55
    /// Keeps the frame's stroke, and a pen line that overshoots, inside the picture.
    public static let margin: CGFloat = 0.04

    /// How many cells wide the grid is.
    public let columns: Int
    /// How many cells high it is.
    public let rows: Int
    /// The height of the strip of tags above the grid.
    public let tagsHeight: CGFloat

    /// With `expectsTags` their strip is kept even while it is empty, so the board stays still.
    public init(_ board: Board, expectsTags: Bool = false) {
        columns = board.columns.count
        rows = board.rowLabels.count
        tagsHeight = expectsTags || board.columns.contains { $0.tag != nil } ? 0.55 : 0
    }

    /// The grid with its strips and margin.
    public var bounds: CGRect {
        let height = tagsHeight + CGFloat(rows) + Self.numbersHeight
        return CGRect(x: 0, y: -tagsHeight, width: CGFloat(columns), height: height)
            .insetBy(dx: -Self.margin, dy: -Self.margin)
    }

    /// The number of the column under a point of a view that shows `bounds` at this width.
    public func column(at point: CGPoint, inWidth width: CGFloat) -> Int32? {
        let cell = width / bounds.width
        let inCells = CGPoint(x: bounds.minX + point.x / cell, y: bounds.minY + point.y / cell)
        guard cell > 0, bounds.contains(inCells) else { return nil }
        return Int32(min(max(Int(inCells.x), 0), columns - 1) + 1)
    }

    var grid: CGRect { CGRect(x: 0, y: 0, width: columns, height: rows) }

    func cell(_ spot: Spot) -> CGRect {
        CGRect(x: Int(spot.column) - 1, y: rows - Int(spot.row), width: 1, height: 1)
    }

    func center(_ spot: Spot) -> CGPoint {
        CGPoint(x: cell(spot).midX, y: cell(spot).midY)
    }
}
