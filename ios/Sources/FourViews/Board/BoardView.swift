import FourCore
import FourStore
import SwiftUI

/// A board with its numbers and tags, as large as fits. Without a store it is only to look at.
struct BoardView: View {
    let board: Board
    var store: GameStore?
    var expectsTags = false
    /// The end of the latest movement that has played out. Nothing is redrawn after it.
    @State private var restedMs: Int64?

    var body: some View {
        let geometry = BoardGeometry(board, expectsTags: expectsTags)
        GeometryReader { room in
            let cell = room.size.width / geometry.bounds.width
            ZStack {
                picture(geometry).accessibilityHidden(true)
                ColumnsView(board: board, geometry: geometry, cell: cell, store: store)
            }
            .modifier(Aiming(store: store, geometry: geometry, width: room.size.width))
        }
        .aspectRatio(geometry.bounds.size, contentMode: .fit)
        .environment(\.layoutDirection, .leftToRight)
        .task(id: board.stillFromMs) {
            guard let store, let endMs = board.stillFromMs else { return }
            try? await Task.sleep(for: .milliseconds(max(endMs - store.nowMs, 0)))
            if !Task.isCancelled { restedMs = endMs }
        }
    }

    private func picture(_ geometry: BoardGeometry) -> some View {
        let isStill = store == nil || board.stillFromMs == nil || board.stillFromMs == restedMs
        return TimelineView(.animation(paused: isStill)) { _ in
            let nowMs = isStill ? Int64.max : store?.nowMs ?? 0
            PictureView(picture: Picture(board: board, geometry: geometry, nowMs: nowMs))
        }
    }
}
