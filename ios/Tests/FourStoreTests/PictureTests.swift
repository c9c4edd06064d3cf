import Foundation
import FourCore
import Testing

@testable import FourStore

/// The expected lengths and colors are those of `docs/look.md`.
@MainActor
struct PictureTests {
    private func figures(_ board: Board, atMs now: Int64) -> [Figure] {
        Picture(board: board, geometry: BoardGeometry(board), nowMs: now).figures
    }

    private func circles(_ figures: [Figure], radius: CGFloat) -> [CGPoint] {
        figures.compactMap {
            if case .circle(let center, radius) = $0.outline { center } else { nil }
        }
    }

    private func penStroke(_ figures: [Figure]) -> [CGPoint] {
        guard case .line(let points) = figures.first(where: { $0.lineWidth == 0.09 })?.outline
        else { return [] }
        return points
    }

    @Test func aPieceFallsFasterAndFasterThenBouncesOnce() throws {
        let store = try Phone.forTwoPlayers().store
        try store.touch(column: 3)
        let board = try #require(store.play).board
        let fall = try #require(board.fall)
        let (drop, settle) = (Int64(fall.dropMs), Int64(fall.settleMs))
        let piece = { circles(figures(board, atMs: fall.startedMs + $0), radius: 0.39)[0] }
        #expect(piece(0) == CGPoint(x: 2.5, y: -0.5))
        #expect(abs(piece(drop / 2).y - 1) < 0.02, "a quarter of the way in half the time")
        #expect(piece(drop).y == 5.5)
        #expect(abs(piece(drop + settle / 2).y - 5.38) < 0.01)
        #expect(piece(drop + settle).y == 5.5)
        #expect(circles(figures(board, atMs: fall.startedMs), radius: 0.45).isEmpty)
        #expect(circles(figures(board, atMs: .max), radius: 0.45) == [CGPoint(x: 2.5, y: 5.5)])
    }

    @Test func thePenGoesThroughTheWinnersAndThenNothingMoves() async throws {
        let phone = try Phone.forTwoPlayers()
        try await phone.play("112233")
        try phone.store.touch(column: 4)
        let board = try #require(phone.store.play).board
        let end = try #require(board.stillFromMs)
        let finished = figures(board, atMs: end)
        let stroke = penStroke(finished)
        #expect(
            try #require(stroke.map(\.x).min()) <= 0.5 && #require(stroke.map(\.x).max()) >= 3.5)
        #expect(stroke.allSatisfy { abs($0.y - 5.5) < 0.3 })
        #expect(penStroke(figures(board, atMs: end - 351)).isEmpty)
        #expect((2..<stroke.count).contains(penStroke(figures(board, atMs: end - 175)).count))
        #expect(
            finished.filter { abs($0.opacity - 0.75) < 0.001 }.map(\.paint) == [.red, .red, .red])
        #expect(circles(finished, radius: 0.45).isEmpty)
        #expect(figures(board, atMs: .max) == finished)
    }

    @Test func withReducedMotionNothingFalls() throws {
        let store = try Phone.forTwoPlayers().store
        store.enterBackground()
        store.enterForeground(reducedMotion: true)
        try store.touch(column: 1)
        let board = try #require(store.play).board
        #expect(board.stillFromMs == nil)
        #expect(circles(figures(board, atMs: 0), radius: 0.39) == [CGPoint(x: 0.5, y: 5.5)])
    }

    @Test func theSidesDifferWithoutColor() {
        let shapes = [Ink.blue, .red].map { Picture(piece: $0).figures.map(\.outline) }
        #expect(shapes[0] != shapes[1])
    }

    @Test func theColorsAreThoseOfTheLook() throws {
        let look = try String(contentsOf: checkout("docs/look.md"), encoding: .utf8)
        for paint in Paint.allCases where paint != .black && paint != .white {
            let name = paint == .softInk ? "soft ink" : "\(paint)"
            let (light, dark) = (paint.rgb(dark: false), paint.rgb(dark: true))
            #expect(
                look.contains("| \(name) | " + String(format: "`#%06X` | `#%06X` |", light, dark)))
        }
    }

    @Test func theClocksRingEmpties() {
        let clock = TurnClock(
            text: "8", label: "", totalMs: 10_000, remainingMs: 8000, deadlineMs: 8000,
            urgent: false)
        guard case .line(let arc) = Picture(clock: clock, nowMs: 5500).figures.last?.outline,
            let end = arc.last
        else {
            Issue.record("the ring has no arc")
            return
        }
        #expect(abs(end.x - 1) < 0.001 && abs(end.y) < 0.001, "a quarter is left")
    }

    @Test func aQrCodeIsReadRowByRowInsideItsMargin() {
        let picture = Picture(qrModules: Data([0, 1, 0, 0]), size: 2)
        #expect(picture.bounds == CGRect(x: -4, y: -4, width: 10, height: 10))
        #expect(picture.figures.last?.outline == .boxes([CGRect(x: 1, y: 0, width: 1, height: 1)]))
    }

    @Test func aGraphShowsWhoIsWinningAndFollowsAFinger() {
        let heights: [Int32?] = [100, 0, nil, -50]
        let points = heights.enumerated().map {
            GraphPoint(id: "\($0)", label: "", height: $1, deciding: $0 == 3)
        }
        let graph = Graph(label: "", upper: .blue, lower: .red, points: points, current: 3)
        let figures = Picture(graph: graph, size: CGSize(width: 424, height: 64)).figures
        let bars = figures.compactMap { figure -> (Paint, CGRect)? in
            if case .box(let bar, corner: 1) = figure.outline { (figure.paint, bar) } else { nil }
        }
        #expect(bars.map(\.0) == [.blue, .red])
        #expect(bars[0].1.maxY == 32 && bars[1].1.minY == 32)
        #expect(bars[0].1.height == 2 * bars[1].1.height)
        let under = [-5, bars[0].1.midX, bars[1].1.midX, 999].map {
            graph.point(atX: $0, inWidth: 424)
        }
        #expect(under.map { $0?.id } == ["0", "0", "3", "3"])
        #expect(graph.point(offsetBy: -1)?.id == "2" && graph.point(offsetBy: 1) == nil)
    }
}
