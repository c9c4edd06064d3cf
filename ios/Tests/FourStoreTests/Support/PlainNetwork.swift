import Foundation

@testable import FourStore

/// WebSockets (RFC 6455) over plain TCP to this computer. On Linux, URLSession's fail as soon as
/// they open.
@MainActor
final class PlainNetwork: Network {
    private(set) var opened: [PlainSocket] = []

    func open(_ url: URL, report: @escaping @MainActor (SocketEvent) -> Void) -> any Socket {
        let socket = PlainSocket(url: url, report: report)
        opened.append(socket)
        return socket
    }
}

@MainActor
final class PlainSocket: Socket {
    private let wire = Wire()

    init(url: URL, report: @escaping @MainActor (SocketEvent) -> Void) {
        let (events, continuation) = AsyncStream.makeStream(of: SocketEvent.self)
        Thread.detachNewThread { @Sendable [wire] in
            if wire.open(url) {
                continuation.yield(.opened)
                while let text = wire.readText() { continuation.yield(.frame(text)) }
            }
            continuation.yield(.closed)
            continuation.finish()
        }
        Task {
            for await event in events { report(event) }
        }
    }

    func send(_ text: String) {
        wire.write(frame: Wire.text, Array(text.utf8))
    }

    /// Hangs up with no close frame, as a phone that loses its signal does.
    func close() {
        shutdown(wire.descriptor, Int32(SHUT_RDWR))
    }
}

private final class Wire: Sendable {
    static let text: UInt8 = 1
    static let close: UInt8 = 8

    #if os(Linux)
        let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #else
        let descriptor = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    private let closer: FileHandle

    init() {
        closer = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    func open(_ url: URL) -> Bool {
        guard url.host == "127.0.0.1", let port = url.port else { return false }
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(port).bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        let connected = withUnsafeBytes(of: address) {
            connect(descriptor, $0.bindMemory(to: sockaddr.self).baseAddress, socklen_t($0.count))
        }
        guard connected == 0 else { return false }
        let request = [
            "GET \(url.path)\(url.query.map { "?\($0)" } ?? "") HTTP/1.1",
            "Host: 127.0.0.1:\(port)",
            "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: \(Data(1...16).base64EncodedString())", "", "",
        ]
        write(Array(request.joined(separator: "\r\n").utf8))
        var response: [UInt8] = []
        while response.suffix(4) != [13, 10, 13, 10] {
            guard let byte = read(1) else { return false }
            response += byte
        }
        return response.starts(with: "HTTP/1.1 101".utf8)
    }

    /// The relay sends no fragments, and no frame of 64 KiB.
    func readText() -> String? {
        while let head = read(2), head[0] & 0x0F != Self.close {
            let length =
                head[1] == 126 ? read(2).map { Int($0[0]) << 8 | Int($0[1]) } : Int(head[1])
            guard let payload = length.flatMap(read) else { return nil }
            if head[0] & 0x0F == Self.text { return String(decoding: payload, as: UTF8.self) }
        }
        return nil
    }

    /// A client must mask its frames, and a mask of zeros leaves them as they are.
    func write(frame kind: UInt8, _ payload: [UInt8]) {
        let count = payload.count
        let length: [UInt8] =
            count < 126 ? [0x80 | UInt8(count)] : [0xFE, UInt8(count >> 8), UInt8(count & 0xFF)]
        write([0x80 | kind] + length + [0, 0, 0, 0] + payload)
    }

    private func write(_ bytes: [UInt8]) {
        _ = send(descriptor, bytes, bytes.count, Int32(MSG_NOSIGNAL))
    }

    private func read(_ count: Int) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: count)
        return count == 0 || recv(descriptor, &bytes, count, Int32(MSG_WAITALL)) == count
            ? bytes : nil
    }
}
