/// Changes the disk off the main actor, one change at a time and in order.
@MainActor
final class StorageQueue {
    private let disk: any Disk
    private var last: Task<Void, Never>?
    private var unfinished = 0

    init(disk: any Disk) {
        self.disk = disk
    }

    func add(
        _ change: @escaping @Sendable (any Disk) -> Bool,
        then report: @escaping @MainActor (Bool) -> Void
    ) {
        unfinished += 1
        last = Task { [disk, previous = last] in
            await previous?.value
            report(await Task.detached { change(disk) }.value)
            unfinished -= 1
        }
    }

    /// Also waits for the changes that a report leads to.
    func drain() async {
        while unfinished > 0 { await last?.value }
    }
}
