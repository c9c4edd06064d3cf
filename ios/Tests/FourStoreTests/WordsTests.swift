import Foundation
import Testing

/// Every word that a player reads comes from the core's catalog.
@Test func noSwiftSourceHoldsAPhraseOrALiteralLabel() throws {
    let sources = checkout("ios/Sources")
    let files = try FileManager.default.subpathsOfDirectory(atPath: sources.path)
    let swift = files.filter { $0.hasSuffix(".swift") }
    try #require(!swift.isEmpty)
    for file in swift {
        let text = try String(contentsOf: sources.appendingPathComponent(file), encoding: .utf8)
        for line in text.components(separatedBy: "\n") {
            let code = line.components(separatedBy: "//")[0]
            let parts = code.components(separatedBy: "\"")
            let literals = stride(from: 1, to: parts.count, by: 2).map { parts[$0] }
            let isLabel = ["Text(\"", "Button(\"", "Label(\"", "Title(\""].contains(
                where: code.contains)
            #expect(!isLabel && !literals.contains { $0.contains(" ") }, "\(file): \(line)")
        }
    }
}
