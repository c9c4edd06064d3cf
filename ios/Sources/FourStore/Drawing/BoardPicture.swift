import Foundation
import FourCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

extension Picture {
    /// A board at one moment, as `docs/look.md` describes it. Its numbers and tags are text, which
    /// the view sets.
    public init(board: Board, geometry: BoardGeometry, nowMs: Int64) {
        let painter = BoardPainter(board: board, geometry: geometry, nowMs: nowMs)
        let layers = [painter.face, painter.grid, painter.marks, painter.pieces, painter.highlight]
        self.init(bounds: geometry.bounds, figures: layers.flatMap { $0 })
    }
}

private struct BoardPainter {
    let board: Board
    let geometry: BoardGeometry
    let nowMs: Int64

    private var card: Figure.Outline { .box(geometry.grid, corner: 0.18) }
    private var penProgress: CGFloat { board.fall?.penProgress(atMs: nowMs) ?? 1 }

    var face: [Figure] {
        var figures = [Figure(outline: card, paint: .card)]
        for mark in board.marks where mark.kind == .suggested || mark.kind == .involved {
            let cell = geometry.cell(mark.spot)
            figures.append(Figure(outline: .boxes([cell]), paint: .highlighter, clip: card))
        }
        if let aimed = board.aimed {
            let column = CGRect(x: Int(aimed) - 1, y: 0, width: 1, height: geometry.rows)
            figures.append(
                Figure(outline: .boxes([column]), paint: .ink, opacity: 0.06, clip: card))
        }
        return figures
    }

    var grid: [Figure] {
        let upright = (0..<geometry.columns).dropFirst().map {
            [CGPoint(x: $0, y: 0), CGPoint(x: $0, y: geometry.rows)]
        }
        let level = (0..<geometry.rows).dropFirst().map {
            [CGPoint(x: 0, y: $0), CGPoint(x: geometry.columns, y: $0)]
        }
        let lines = (upright + level).map {
            Figure(outline: .line($0), paint: .rule, lineWidth: 0.02)
        }
        return lines + [Figure(outline: card, paint: .ink, lineWidth: 0.035)]
    }

    var marks: [Figure] {
        let marks = board.marks.flatMap { mark -> [Figure] in
            let center = geometry.center(mark.spot)
            switch mark.kind {
            case .suggested where isEmpty(mark.spot) && board.preview?.spot != mark.spot:
                return mark.ink.preview(at: center)
            case .threat, .waitingThreat:
                return [mark.ink.threat(at: center, waiting: mark.kind == .waitingThreat)]
            case .suggested, .involved:
                return []
            }
        }
        guard let preview = board.preview else { return marks }
        return marks + preview.ink.preview(at: geometry.center(preview.spot))
    }

    var pieces: [Figure] {
        let winners = board.lines.flatMap(\.spots)
        let faded = winners.isEmpty ? 1 : 1 - 0.25 * Double(penProgress)
        return board.columns.flatMap { column in
            column.pieces.enumerated().flatMap { index, ink -> [Figure] in
                let spot = Spot(column: column.number, row: Int32(index) + 1)
                var center = geometry.center(spot)
                guard let fall = board.fall, fall.spot == spot, nowMs < fall.settledMs else {
                    return ink.piece(at: center, opacity: winners.contains(spot) ? 1 : faded)
                }
                center.y -= fall.height(atMs: nowMs, from: center.y + 0.5)
                return ink.piece(at: center).map { $0.with(\.clip, card) }
            }
        }
    }

    /// The pen lines, or else a ring around the last piece. Both wait for it to settle.
    var highlight: [Figure] {
        if let fall = board.fall, nowMs < fall.settledMs { return [] }
        if board.lines.isEmpty, let last = board.last {
            let ring = Figure.Outline.circle(center: geometry.center(last), radius: 0.45)
            return [Figure(outline: ring, paint: .ink, lineWidth: 0.035)]
        }
        let strokes = board.lines.map { Figure.Outline.line($0.points(upTo: penProgress)) }
        return strokes.map { Figure(outline: $0, paint: .card, lineWidth: 0.17) }
            + strokes.map { Figure(outline: $0, paint: .ink, lineWidth: 0.09) }
    }

    private func isEmpty(_ spot: Spot) -> Bool {
        !board.columns.contains { $0.number == spot.column && $0.pieces.count >= spot.row }
    }
}
