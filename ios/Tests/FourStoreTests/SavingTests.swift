import Foundation
import FourCore
import Testing

@testable import FourStore

@MainActor
struct SavingTests {
    private let files = FileManager.default
    /// The document of the game in progress.
    private let game = "game.json"

    @Test func aGameComesBackAfterARelaunch() async throws {
        let phone = try Phone.forTwoPlayers()
        try await phone.play("4453")
        let again = try await phone.relaunched()
        #expect(again.store.pieces == [[], [], [.red], [.blue, .red], [.blue], [], []])
        #expect(again.store.notice == nil)
    }

    @Test func theComputerRepliesAfterBeingKilledWhileThinking() async throws {
        let phone = try Phone()
        try phone.store.touch(column: 4)
        let again = try await phone.relaunched()
        #expect(again.store.pieceCount == 1)
        await again.wait()
        #expect(again.store.pieceCount == 2)
    }

    @Test func theFilesAreTheCoresTextByteForByte() async throws {
        let phone = try Phone()
        try phone.store.openSetup()
        try phone.store.tap("Two players")
        phone.store.send(.edit(id: try #require(phone.store.fields.first).id, text: "Zoe\u{308} 🦊"))
        try phone.store.tap("Start")
        try await phone.play("1212121")
        await phone.store.finishSaving()
        var expected: [String: Data] = [:]
        for case .save(_, let name, let text) in phone.effects {
            expected["\(name).json"] = Data(text.utf8)
        }
        #expect(expected.count >= 2)
        #expect(try phone.scratch.savedFiles() == expected)
    }

    @Test func theSavesThatEveryPlatformOpensOpenHere() async throws {
        let scratch = try Scratch()
        try files.copyItem(at: checkout("tests/saves/v1"), to: scratch.saved)
        let before = try scratch.savedFiles()
        let phone = try Phone(in: scratch)
        await phone.store.finishSaving()
        #expect(phone.store.notice == nil)
        #expect(phone.store.pieces == [[], [], [.blue], [.red, .blue], [.red], [], []])
        #expect(phone.store.play?.players.map(\.name) == ["Al", "Bo"])
        #expect(try scratch.savedFiles() == before)
    }

    @Test func eachDamagedFileIsSetAsideUntouchedAndThePlayerIsTold() async throws {
        let scratch = try Scratch()
        try files.createDirectory(at: scratch.saved, withIntermediateDirectories: true)
        let damaged = [Data([0xFF, 0xFE, 0x00, 0x7B]), Data(#"{"format":1,"cou"#.utf8), Data()]
        for bytes in damaged {
            try bytes.write(to: scratch.saved.appendingPathComponent(game))
            let phone = try Phone(in: scratch)
            #expect(phone.store.notice?.text.contains("damaged") == true)
            try await phone.play("4")
            #expect(try await phone.relaunched().store.pieceCount == 2)
        }
        let aside = try scratch.savedFiles().filter { $0.key.contains("aside") }
        #expect(Set(aside.values) == Set(damaged))
    }

    @Test func aFileThatCannotBeReadIsNeverWrittenOver() async throws {
        let scratch = try Scratch()
        let unreadable = scratch.saved.appendingPathComponent(game)
        try files.createDirectory(at: unreadable, withIntermediateDirectories: true)
        let phone = try Phone(in: scratch)
        #expect(phone.store.notice?.text.contains("could not be opened") == true)
        try await phone.play("4")
        #expect(phone.store.pieceCount == 2)
        for case .save(_, let name, _) in phone.effects { #expect("\(name).json" != game) }
    }

    @Test func aFailedWriteIsReportedAndTheNextOneLosesNothing() async throws {
        let phone = try Phone.forTwoPlayers()
        await phone.store.finishSaving()
        // A file where the folder should be stops even root from writing.
        try? files.removeItem(at: phone.scratch.saved)
        try Data().write(to: phone.scratch.saved)
        try await phone.play("44")
        await phone.store.finishSaving()
        #expect(phone.store.notice?.text.contains("Could not save") == true)

        try files.removeItem(at: phone.scratch.saved)
        phone.store.enterBackground()
        #expect(try await phone.relaunched().store.pieceCount == 2)
    }

    @Test func eraseMyDataRemovesEveryFile() async throws {
        let phone = try Phone.forTwoPlayers()
        try await phone.play("1212121")
        await phone.store.finishSaving()
        let aside = phone.scratch.saved.appendingPathComponent("game.aside-1.json")
        try Data("old".utf8).write(to: aside)
        try phone.store.tap("Menu", "Settings", "Erase my data", "Erase")
        let again = try await phone.relaunched()
        #expect(!files.fileExists(atPath: aside.path))
        #expect(again.store.pieceCount == 0)
        #expect(again.store.scores == ["0", "0"])
    }

    #if canImport(Darwin)
        @Test func savesAreExcludedFromBackup() throws {
            let scratch = try Scratch()
            #expect(FolderDisk(folder: scratch.saved).write(name: "game", text: "{}"))
            let values = try scratch.saved.resourceValues(forKeys: [.isExcludedFromBackupKey])
            #expect(values.isExcludedFromBackup == true)
        }
    #endif
}
