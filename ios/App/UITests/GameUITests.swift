import XCTest

/// Plays the real app in a simulator, and keeps screenshots in the test's results.
final class GameUITests: XCTestCase {
    @MainActor
    func testTwoPeoplePlayAGameAcrossARelaunchAndARotation() {
        continueAfterFailure = false
        XCUIDevice.shared.orientation = .portrait
        let app = XCUIApplication()
        app.launch()
        tap(app.buttons["setup"])
        tap(app.collectionViews.buttons["Two players"])
        keepScreenshot(named: "Setup")
        tap(app.buttons["Start"])
        // An earlier run may have left a game in progress.
        let discard = app.alerts.buttons["Start new game"]
        if discard.waitForExistence(timeout: 2) { discard.tap() }

        play([4, 4, 3, 3], in: app)
        keepScreenshot(named: "Playing")
        XCUIDevice.shared.press(.home)
        app.terminate()
        app.launch()
        wait(until: "label CONTAINS 'row 3'", holdsFor: app.buttons["column-4"])

        XCUIDevice.shared.orientation = .landscapeLeft
        play([5, 5, 6], in: app)
        wait(until: "label ENDSWITH 'wins!'", holdsFor: app.staticTexts["status"])
        keepScreenshot(named: "Won, in landscape")
        XCUIDevice.shared.orientation = .portrait
        tap(app.buttons["Menu"])
        tap(buttons(where: "label BEGINSWITH 'Settings'", in: app).firstMatch)
        keepScreenshot(named: "Settings")
    }

    @MainActor
    func testSlidingRightAcrossAPuzzleDropsAPieceAndDoesNotGoBack() throws {
        continueAfterFailure = false
        XCUIDevice.shared.orientation = .portrait
        let app = XCUIApplication()
        app.launch()
        for label in ["Menu", "Puzzles", "First steps"] {
            tap(buttons(where: "label BEGINSWITH '\(label)'", in: app).firstMatch)
        }
        wait(until: "exists == true", holdsFor: app.buttons["Hint"])
        let open = buttons(where: "label CONTAINS 'Next piece lands'", in: app)
        let rightmost = open.allElementsBoundByIndex.last
        app.buttons["column-1"].press(forDuration: 0.1, thenDragTo: try XCTUnwrap(rightmost))
        let judged = buttons(where: "label IN {'Try again', 'Next puzzle', 'Done'}", in: app)
        wait(until: "exists == true", holdsFor: judged.firstMatch)
        keepScreenshot(named: "Puzzle")
        tap(app.buttons["Back"])
        tap(buttons(where: "label BEGINSWITH 'First steps'", in: app).firstMatch)
    }

    @MainActor
    private func buttons(where condition: String, in app: XCUIApplication) -> XCUIElementQuery {
        app.buttons.matching(NSPredicate(format: condition))
    }

    @MainActor
    private func play(_ columns: [Int], in app: XCUIApplication) {
        for number in columns {
            let column = app.buttons["column-\(number)"]
            wait(until: "hittable == true", holdsFor: column)
            let before = column.label
            column.tap()
            wait(until: "label != '\(before)'", holdsFor: column)
            // A second tap any sooner would be taken for a bounce.
            Thread.sleep(forTimeInterval: 0.4)
        }
    }

    @MainActor
    private func tap(_ element: XCUIElement) {
        XCTAssertTrue(element.waitForExistence(timeout: 30), "\(element) never appeared")
        element.tap()
    }

    @MainActor
    private func wait(until condition: String, holdsFor element: XCUIElement) {
        let met = XCTNSPredicateExpectation(
            predicate: NSPredicate(format: condition), object: element)
        XCTAssertEqual(XCTWaiter.wait(for: [met], timeout: 30), .completed, condition)
    }

    @MainActor
    private func keepScreenshot(named name: String) {
        let attachment = XCTAttachment(screenshot: XCUIScreen.main.screenshot())
        attachment.name = name
        attachment.lifetime = .keepAlways
        add(attachment)
    }
}
