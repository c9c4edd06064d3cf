import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

extension Graph {
    /// The room at the left for the two pieces, in points.
    static let legendWidth: CGFloat = 24

    /// The point that the board shows, or one this many steps from it.
    public func point(offsetBy steps: Int = 0) -> GraphPoint? {
        let index = Int(current) + steps
        return points.indices.contains(index) ? points[index] : nil
    }

    /// The point nearest to a finger on a graph of this width.
    public func point(atX x: CGFloat, inWidth width: CGFloat) -> GraphPoint? {
        guard !points.isEmpty, width > Self.legendWidth else { return nil }
        let index = Int((x - Self.legendWidth) / step(inWidth: width))
        return points[min(max(index, 0), points.count - 1)]
    }

    fileprivate func step(inWidth width: CGFloat) -> CGFloat {
        max(width - Self.legendWidth, 0) / CGFloat(max(points.count, 1))
    }
}

extension Picture {
    /// Who was winning, as a strip of bars of this size in points.
    public init(graph: Graph, size: CGSize) {
        let step = graph.step(inWidth: size.width)
        let middle = size.height / 2
        let reach = middle - 8
        let band = CGRect(
            x: Graph.legendWidth + step * CGFloat(graph.current), y: 0, width: step,
            height: size.height)
        let axis = [CGPoint(x: Graph.legendWidth, y: middle), CGPoint(x: size.width, y: middle)]
        var figures = [
            Figure(outline: .box(band, corner: 2), paint: .highlighter),
            Figure(outline: .line(axis), paint: .rule, lineWidth: 1),
        ]
        figures += graph.upper.piece(at: CGPoint(x: 9, y: middle * 0.5), cell: 20)
        figures += graph.lower.piece(at: CGPoint(x: 9, y: middle * 1.5), cell: 20)
        for (index, point) in graph.points.enumerated() {
            let x = Graph.legendWidth + step * (CGFloat(index) + 0.5)
            if point.height == 0 {
                let dot = Figure.Outline.circle(center: CGPoint(x: x, y: middle), radius: 2)
                figures.append(Figure(outline: dot, paint: .softInk))
            } else if let height = point.height {
                let length = reach * CGFloat(abs(height)) / 100
                let width = min(step * 0.7, 14)
                let top = height > 0 ? middle - length : middle
                let bar = CGRect(x: x - width / 2, y: top, width: width, height: length)
                let ink = height > 0 ? graph.upper : graph.lower
                figures.append(Figure(outline: .box(bar, corner: 1), paint: ink.paint))
            }
            if point.deciding {
                let corners = [
                    CGPoint(x: x - 4, y: 0), CGPoint(x: x + 4, y: 0), CGPoint(x: x, y: 7),
                ]
                figures.append(Figure(outline: .polygon(corners), paint: .ink))
            }
        }
        self.init(bounds: CGRect(origin: .zero, size: size), figures: figures)
    }
}
