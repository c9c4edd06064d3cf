import FourCore
import FourStore
import SwiftUI

/// Who was winning. A finger scrubs through the game, and to VoiceOver it is one slider.
struct GraphView: View {
    let store: GameStore
    let graph: Graph

    var body: some View {
        GeometryReader { room in
            PictureView(picture: Picture(graph: graph, size: room.size))
                .contentShape(Rectangle())
                .gesture(
                    DragGesture(minimumDistance: 0).onChanged { touch in
                        go(to: graph.point(atX: touch.location.x, inWidth: room.size.width))
                    })
        }
        .frame(height: 64)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(graph.label)
        .accessibilityValue(graph.point()?.label ?? "")
        .accessibilityAdjustableAction { direction in
            go(to: graph.point(offsetBy: direction == .increment ? 1 : -1))
        }
    }

    private func go(to point: GraphPoint?) {
        if let point, point != graph.point() { store.send(.press(id: point.id)) }
    }
}
