import FourCore
import FourStore
import SwiftUI

/// The whole app: the stack of screens, with the sheet and the dialog over it.
public struct RootView: View {
    @Environment(\.scenePhase) private var scenePhase
    @State private var path: [Int] = []
    @State private var showsSheet = false
    private let store = Lifecycle.store

    /// Opens on the saved game, or on a board that is ready to play.
    public init() {}

    public var body: some View {
        screens
            .modifier(PromptAlert(store: store, prompt: showsSheet ? nil : store.prompt))
            .sheet(isPresented: $showsSheet) { SheetView(store: store) }
            .tint(Paint.blue.color)
            .onChange(of: store.sheet != nil, initial: true) { _, isOpen in showsSheet = isOpen }
            .onChange(of: showsSheet) { _, isShown in
                guard !isShown else { return }
                store.sheetWasDismissed()
                showsSheet = store.sheet != nil
            }
            .onChange(of: scenePhase) { _, phase in Lifecycle.enter(phase) }
            .onOpenURL { url in
                // A link arrives before the scene turns active, and is meant to be acted on now.
                Lifecycle.enter(.active)
                store.send(.openLink(text: url.absoluteString))
            }
    }

    // The system's back button and swipe shorten `path`, and the core then has the last word.
    private var screens: some View {
        NavigationStack(path: $path) {
            ScreenView(store: store, depth: 0)
                .navigationDestination(for: Int.self) { depth in
                    ScreenView(store: store, depth: depth)
                }
        }
        .onChange(of: store.stack.path, initial: true) { _, wanted in path = wanted }
        .onChange(of: path) { _, shown in
            store.goBack(toDepth: shown.count)
            path = store.stack.path
        }
    }
}

/// One screen of the stack.
private struct ScreenView: View {
    let store: GameStore
    let depth: Int

    var body: some View {
        let isInFront = store.sheet == nil && depth == store.stack.path.count
        VStack(spacing: 0) {
            if isInFront, let notice = store.notice {
                NoticeBanner(store: store, notice: notice)
            }
            switch store.stack[depth] {
            case .play(let content):
                PlayView(store: store, screen: content, takesKeys: isInFront && store.prompt == nil)
                    .id(content.id)
            case .read(let content):
                PageView(store: store, page: content).id(content.id)
            case nil:
                Color.clear
            }
        }
        .onPaper()
    }
}

private struct SheetView: View {
    let store: GameStore

    var body: some View {
        NavigationStack {
            if let page = store.latestSheet {
                VStack(spacing: 0) {
                    if let notice = store.notice { NoticeBanner(store: store, notice: notice) }
                    PageView(store: store, page: page).id(page.id)
                }
                .onPaper()
                .toolbar {
                    ToolbarItem(placement: .cancellationAction) {
                        Button(page.back.label) { store.press(page.back) }
                            .keyboardShortcut(.cancelAction)
                    }
                }
            }
        }
        .tint(Paint.blue.color)
        .modifier(PromptAlert(store: store, prompt: store.prompt))
    }
}
