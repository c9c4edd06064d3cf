import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// One shape in one color. Every picture is a list of these, so that it can be tested without
/// SwiftUI, and one small view paints them all.
public struct Figure: Equatable, Sendable {
    /// A shape.
    public enum Outline: Equatable, Sendable {
        case circle(center: CGPoint, radius: CGFloat)
        case box(CGRect, corner: CGFloat)
        /// Filled as one shape, so that no seam shows between neighbors.
        case boxes([CGRect])
        case polygon([CGPoint])
        case line([CGPoint])
    }

    /// What to draw.
    public var outline: Outline
    /// Its color.
    public var paint: Paint
    /// The width of its stroke. With none it is filled.
    public var lineWidth: CGFloat?
    /// The lengths of a dash and a gap, or none for a solid stroke.
    public var dash: [CGFloat] = []
    /// From 0 to 1.
    public var opacity: Double = 1
    /// The rounded box outside which nothing of it shows.
    public var clip: Outline?

    func with<Value>(_ property: WritableKeyPath<Figure, Value>, _ value: Value) -> Figure {
        var copy = self
        copy[keyPath: property] = value
        return copy
    }
}

/// Figures from back to front, in units of the picture's own.
public struct Picture: Equatable, Sendable {
    /// The part of the plane that is shown.
    public var bounds: CGRect
    /// What is on it.
    public var figures: [Figure]
}

extension Figure.Outline {
    static func diamond(center: CGPoint, radius: CGFloat) -> Self {
        .polygon([
            CGPoint(x: center.x, y: center.y - radius), CGPoint(x: center.x + radius, y: center.y),
            CGPoint(x: center.x, y: center.y + radius), CGPoint(x: center.x - radius, y: center.y),
        ])
    }
}
