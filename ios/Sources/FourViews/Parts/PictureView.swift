import FourCore
import FourStore
import SwiftUI

/// Paints a picture across the room that it is given, which should have the picture's shape.
struct PictureView: View {
    let picture: Picture

    var body: some View {
        // Sendable, so not tied to the main actor: SwiftUI may draw on a thread of its own.
        Canvas { @Sendable [picture] context, size in
            guard picture.bounds.width > 0 else { return }
            let scale = size.width / picture.bounds.width
            // The shapes are scaled and not the context, which would draw tiny curves coarsely.
            let toView = CGAffineTransform(scaleX: scale, y: scale)
                .translatedBy(x: -picture.bounds.minX, y: -picture.bounds.minY)
            for figure in picture.figures {
                var layer = context
                layer.opacity = figure.opacity
                if let clip = figure.clip { layer.clip(to: clip.path.applying(toView)) }
                let path = figure.outline.path.applying(toView)
                if let width = figure.lineWidth {
                    let pen = StrokeStyle(
                        lineWidth: width * scale, lineCap: .round, lineJoin: .round,
                        dash: figure.dash.map { $0 * scale })
                    layer.stroke(path, with: .color(figure.paint.color), style: pen)
                } else {
                    layer.fill(path, with: .color(figure.paint.color))
                }
            }
        }
    }
}

/// A piece beside words, which grows with them.
struct PieceIcon: View {
    let ink: Ink
    @ScaledMetric private var side: CGFloat = 24

    var body: some View {
        PictureView(picture: Picture(piece: ink))
            .frame(width: min(side, 40), height: min(side, 40))
            .accessibilityHidden(true)
    }
}

extension Figure.Outline {
    fileprivate var path: Path {
        var path = Path()
        switch self {
        case .circle(let center, let radius):
            let corner = CGPoint(x: center.x - radius, y: center.y - radius)
            path.addEllipse(
                in: CGRect(origin: corner, size: CGSize(width: 2 * radius, height: 2 * radius)))
        case .box(let box, let corner):
            path.addRoundedRect(in: box, cornerSize: CGSize(width: corner, height: corner))
        case .boxes(let boxes):
            path.addRects(boxes)
        case .polygon(let corners):
            path.addLines(corners)
            path.closeSubpath()
        case .line(let points):
            path.addLines(points)
        }
        return path
    }
}
