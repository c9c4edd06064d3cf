import Foundation
import FourCore
import Observation

/// Gives events to the core, keeps what it says to show, and performs its effects.
@MainActor
@Observable
public final class GameStore {
    /// The screens, which are none until the first event.
    public private(set) var stack = ScreenStack()
    /// The sheet over them.
    public private(set) var sheet: Page?
    /// The latest sheet, open or not, so that a closing one keeps its content as it slides away.
    public private(set) var latestSheet: Page?
    /// The dialog over everything.
    public private(set) var prompt: Prompt?
    /// The banner.
    public private(set) var notice: Notice?

    private let session: Session
    private let services: Services
    private let storage: StorageQueue
    private let observer: (Update) -> Void
    @ObservationIgnored private var sockets: [Int32: any Socket] = [:]
    @ObservationIgnored private var waiting: [Event] = []
    @ObservationIgnored private var isDispatching = false
    @ObservationIgnored private var isInView = false

    /// Starts a session from what the disk holds, in place of `boot.saved`. It sends no event.
    init(boot: Boot, services: Services, observer: @escaping (Update) -> Void = { _ in }) {
        session = Session(
            boot: Boot(
                saved: services.disk.read(), entropy: boot.entropy, locale: boot.locale,
                relay: boot.relay, plainHttp: boot.plainHttp, page: boot.page))
        storage = StorageQueue(disk: services.disk)
        self.services = services
        self.observer = observer
    }

    /// The time on the clock that falls and deadlines refer to.
    public var nowMs: Int64 { services.clock.nowMs }

    /// Dispatches an event. One that an effect causes waits until that update is done with.
    public func send(_ event: Event) {
        waiting.append(event)
        guard !isDispatching else { return }
        isDispatching = true
        while !waiting.isEmpty {
            let update = session.dispatch(event: waiting.removeFirst(), nowMs: nowMs)
            observer(update)
            show(update)
            for effect in update.effects { perform(effect) }
        }
        isDispatching = false
    }

    /// Chooses an action.
    public func press(_ action: Action) {
        send(.press(id: action.id))
    }

    /// Tells the core that the app is in view, unless it knows.
    public func enterForeground(reducedMotion: Bool) {
        guard !isInView else { return }
        isInView = true
        send(.foreground(today: CalendarDay(Date(), in: .current), reducedMotion: reducedMotion))
    }

    /// Tells the core that the app is out of view, unless it knows.
    public func enterBackground() {
        guard isInView else { return }
        isInView = false
        send(.background)
    }

    /// Follows the system's back button or swipe, which has left this many pushed screens.
    public func goBack(toDepth depth: Int) {
        while stack.path.count > depth {
            let before = stack.path.count
            send(.back)
            // The core may ask a question instead of leaving.
            if stack.path.count >= before { return }
        }
    }

    /// Follows a swipe that has closed the sheet.
    public func sheetWasDismissed() {
        if sheet != nil { send(.back) }
    }

    /// Returns once nothing is left to write.
    public func finishSaving() async {
        await storage.drain()
    }

    // Observation reports every assignment, so only changes are assigned.
    private func show(_ update: Update) {
        if stack.screens != update.screens { stack.replace(with: update.screens) }
        if sheet != update.sheet {
            sheet = update.sheet
            latestSheet = update.sheet ?? latestSheet
        }
        if prompt != update.prompt { prompt = update.prompt }
        if notice != update.notice { notice = update.notice }
    }

    private func perform(_ effect: Effect) {
        let device = services.device
        switch effect {
        case .save(let ticket, let name, let text):
            store(ticket) { $0.write(name: name, text: text) }
        case .setAside(let ticket, let name):
            store(ticket) { $0.setAside(name: name) }
        case .erase(let ticket):
            store(ticket) { $0.erase() }
        case .wakeAt(let atMs):
            services.clock.setAlarm(atMs: atMs) { [weak self] in self?.send(.wake) }
        case .cancelWake:
            services.clock.cancelAlarm()
        case .think(let job):
            services.worker.start(job) { [weak self] in self?.send(.answered(answer: $0)) }
        case .stopThinking:
            services.worker.stop()
        case .loadBook:
            // Only a browser is asked for this: the library has the book built in.
            break
        case .connect(let socket, let url):
            connect(socket, to: url)
        case .send(let socket, let text):
            sockets[socket]?.send(text)
        case .disconnect(let socket):
            sockets.removeValue(forKey: socket)?.close()
        case .share(let text):
            device.share(text)
        case .copy(let text):
            device.copy(text)
        case .launch(let url):
            if let url = URL(string: url) { device.open(url) }
        case .announce(let text):
            device.announce(text)
        case .sound(let cue, let delayMs):
            after(delayMs) { device.play(cue) }
        case .buzz(let cue, let delayMs):
            after(delayMs) { device.buzz(cue) }
        }
    }

    private func store(_ ticket: Int32, _ work: @escaping @Sendable (any Disk) -> Bool) {
        storage.add(work) { [weak self] in self?.send(.stored(ticket: ticket, ok: $0)) }
    }

    private func connect(_ number: Int32, to address: String) {
        // URLSession raises an exception for any other scheme.
        guard let url = URL(string: address), url.scheme == "ws" || url.scheme == "wss" else {
            send(.socketClosed(socket: number))
            return
        }
        sockets[number] = services.network.open(url) { [weak self] event in
            guard let self, sockets[number] != nil else { return }
            switch event {
            case .opened:
                send(.socketOpened(socket: number))
            case .frame(let text):
                send(.socketFrame(socket: number, text: text))
            case .closed:
                sockets.removeValue(forKey: number)?.close()
                send(.socketClosed(socket: number))
            }
        }
    }

    private func after(_ delayMs: Int32, _ action: @escaping @MainActor () -> Void) {
        guard delayMs > 0 else { return action() }
        Task {
            try? await Task.sleep(for: .milliseconds(delayMs), tolerance: .zero)
            action()
        }
    }
}
