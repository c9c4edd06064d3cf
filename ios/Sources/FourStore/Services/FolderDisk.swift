import Foundation
import FourCore

/// Keeps each document as NAME.json in a folder that holds nothing else and is not backed up.
struct FolderDisk: Disk {
    let folder: URL

    func read() -> [SavedDocument] {
        documentNames().compactMap { name in
            do {
                return SavedDocument(name: name, bytes: try Data(contentsOf: file(name)))
            } catch let error as CocoaError where error.code == .fileReadNoSuchFile {
                return nil
            } catch {
                // It may well be there, as before the first unlock, so it is not "no save".
                return SavedDocument(name: name, bytes: nil)
            }
        }
    }

    func write(name: String, text: String) -> Bool {
        succeeds {
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try excludeFromBackup()
            try Data(text.utf8).write(to: file(name), options: .atomic)
        }
    }

    func setAside(name: String) -> Bool {
        guard exists(file(name)) else { return true }
        var number = 1
        while exists(file("\(name).aside-\(number)")) { number += 1 }
        return succeeds {
            try FileManager.default.moveItem(at: file(name), to: file("\(name).aside-\(number)"))
        }
    }

    func erase() -> Bool {
        !exists(folder) || succeeds { try FileManager.default.removeItem(at: folder) }
    }

    private func file(_ name: String) -> URL {
        folder.appendingPathComponent("\(name).json")
    }

    private func exists(_ url: URL) -> Bool {
        FileManager.default.fileExists(atPath: url.path)
    }

    private func succeeds(_ work: () throws -> Void) -> Bool {
        (try? work()) != nil
    }

    /// The mark goes on the folder, since an atomic write would lose one on the file.
    private func excludeFromBackup() throws {
        #if canImport(Darwin)
            var values = URLResourceValues()
            values.isExcludedFromBackup = true
            var folder = folder
            try folder.setResourceValues(values)
        #endif
    }
}
