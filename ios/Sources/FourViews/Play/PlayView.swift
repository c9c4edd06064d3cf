import FourCore
import FourStore
import SwiftUI

/// A board screen. The board takes all the room it can, and the words scroll if they must.
struct PlayView: View {
    let store: GameStore
    let screen: BoardScreen
    let takesKeys: Bool
    @Environment(\.dynamicTypeSize) private var textSize
    @ScaledMetric private var wordsHeight: CGFloat = 152

    var body: some View {
        GeometryReader { room in
            if room.size.width > room.size.height {
                HStack(spacing: 20) {
                    board
                    VStack(spacing: 8) {
                        words
                        controls
                    }
                    .frame(minWidth: min(300, room.size.width * 0.42), maxWidth: 440)
                }
                .padding(.horizontal, Metrics.gutter)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
            } else {
                VStack(spacing: 8) {
                    words
                        .frame(minHeight: min(wordsHeight, room.size.height * 0.3))
                        .frame(maxWidth: Metrics.pageWidth)
                        .padding(.horizontal, Metrics.gutter)
                    board.padding(.horizontal, 6).layoutPriority(1)
                    controls.frame(maxWidth: Metrics.pageWidth).padding(.horizontal, Metrics.gutter)
                }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
            }
        }
        .padding(.bottom, 8)
        .ignoresSafeArea(.keyboard)
        .navigationTitle(screen.title)
        // This turns off the back swipe, which from iOS 26 starts anywhere and so would take a
        // finger that is aiming to the right.
        .navigationBarBackButtonHidden()
        .accessibilityAction(.escape) { store.send(.back) }
        .toolbar {
            ToolbarItemGroup(placement: .topBarLeading) {
                if let back = screen.back { barButton(back) }
            }
            ToolbarItem(placement: .principal) { heading }
            ToolbarItemGroup(placement: .topBarTrailing) {
                ForEach(screen.tools, id: \.id) { tool in barButton(tool) }
            }
        }
    }

    private func barButton(_ action: Action) -> some View {
        IconButton(store: store, action: action, fallback: .menu).foregroundStyle(Paint.ink.color)
    }

    private var board: some View {
        BoardView(board: screen.board, store: store, expectsTags: screen.graph != nil)
            .modifier(KeyboardPlay(store: store, isActive: takesKeys))
            .layoutPriority(1)
    }

    private var words: some View {
        GeometryReader { room in
            ScrollView {
                VStack(spacing: 8) {
                    // Very large players would push whose turn it is out of view.
                    if !textSize.isAccessibilitySize {
                        players
                        Spacer(minLength: 0)
                    }
                    StatusView(store: store, screen: screen)
                        .fixedSize(horizontal: false, vertical: true)
                    if textSize.isAccessibilitySize { players }
                }
                .padding(.top, 4)
                .frame(minHeight: room.size.height)
            }
            .scrollBounceBehavior(.basedOnSize)
        }
    }

    private var players: some View {
        PlayersView(players: screen.players, standing: screen.standing)
            .fixedSize(horizontal: false, vertical: true)
    }

    private var controls: some View {
        VStack(spacing: 8) {
            if let graph = screen.graph { GraphView(store: store, graph: graph) }
            // Twice the usual size. Any larger and the buttons would crowd out the board.
            ActionBar(store: store, actions: screen.actions)
                .dynamicTypeSize(...DynamicTypeSize.accessibility2)
        }
    }

    @ViewBuilder private var heading: some View {
        if let setup = screen.setup {
            Button {
                store.press(setup)
            } label: {
                HStack(spacing: 6) {
                    Text(setup.label).lineLimit(1).minimumScaleFactor(0.6)
                    Image(systemName: "chevron.down").font(.caption).accessibilityHidden(true)
                }
                .font(.subheadline.weight(.semibold))
                .foregroundStyle(Paint.ink.color)
                .padding(.horizontal, 14)
                .padding(.vertical, 6)
                .background(Paint.card.color, in: Capsule())
                .overlay { Capsule().strokeBorder(Paint.rule.color, lineWidth: 1) }
                .frame(minHeight: Metrics.target)
                .contentShape(Rectangle())
            }
            .buttonStyle(.plain)
            .disabled(!setup.enabled)
            .accessibilityIdentifier("setup")
        } else {
            BarTitle(text: screen.title)
        }
    }
}
