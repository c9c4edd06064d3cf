import Foundation
import FourCore
import Testing

@testable import FourStore

@MainActor
struct InputTests {
    @Test func aPieceDropsWhereTheFingerLifts() throws {
        let store = try Phone.forTwoPlayers().store
        var finger = AimTracker()
        let events = [2, 2, 3, 3, 5].compactMap { finger.move(to: $0) }
        #expect(events == [.aim(column: 2), .aim(column: 3), .aim(column: 5)])
        for event in events { store.send(event) }
        #expect(store.play?.board.preview == Piece(spot: Spot(column: 5, row: 1), ink: .blue))

        store.send(try #require(finger.lift(over: 5) as FourCore.Event?))
        #expect(store.pieces[4] == [.blue])
        #expect(store.play?.board.preview == nil)
        #expect(finger.move(to: 5) == .aim(column: 5), "a pointer that stays aims again")
    }

    @Test func liftingOffTheBoardOrACanceledTouchPlaysNothing() {
        var finger = AimTracker()
        _ = finger.move(to: 4)
        #expect(finger.lift(over: nil) == .aim(column: nil))
        _ = finger.move(to: 4)
        #expect(finger.move(to: nil) == .aim(column: nil))
        #expect(finger.move(to: nil) == nil)
    }

    @Test func aBouncingTapPlaysOnePiece() throws {
        let phone = try Phone.forTwoPlayers()
        try phone.store.touch(column: 4)
        phone.clock.advance(toMs: 120)
        try phone.store.touch(column: 4)
        #expect(phone.store.pieceCount == 1)
    }

    @Test func aColumnReachesFromItsTopToUnderItsNumber() throws {
        let geometry = BoardGeometry(try #require(try Phone().store.play).board)
        // At this width a cell is 100 points, and the margin 4.
        let column = { (x: Int, y: Int) in geometry.column(at: CGPoint(x: x, y: y), inWidth: 708) }
        #expect(
            [column(1, 1), column(103, 300), column(105, 300), column(707, 655)] == [1, 1, 2, 7])
        #expect(
            [column(-1, 9), column(709, 9), column(50, -1), column(50, 670)] == [
                nil, nil, nil, nil,
            ])
        #expect(geometry.column(at: .zero, inWidth: 0) == nil)
    }

    @Test func aGameIsPlayedByKeyboardAndOnlyTheArrowsRepeat() async throws {
        let phone = try Phone.forTwoPlayers()
        func strike(_ key: Keystroke, isRepeat: Bool = false) async {
            if let event = key.event(isRepeat: isRepeat) { phone.store.send(event) }
            await phone.wait()
        }
        await strike(.typed("7"))
        await strike(.typed("7"), isRepeat: true)
        for _ in 1...8 { await strike(.right, isRepeat: true) }
        await strike(.left)
        await strike(.confirm)
        await strike(.confirm, isRepeat: true)
        #expect(phone.store.pieces == [[], [], [], [], [], [.red], [.blue]])
        await strike(.typed("U"))
        #expect(phone.store.pieceCount == 1)
        #expect(Keystroke.typed("\t").event(isRepeat: false) == nil, "Tab is left to the system")
    }
}
