import FourCore
import FourStore
import SwiftUI

/// A page, as a grouped list with its buttons at the bottom.
struct PageView: View {
    let store: GameStore
    let page: Page

    var body: some View {
        List {
            ForEach(Array(page.groups.enumerated()), id: \.offset) { group in
                section(group.element)
            }
        }
        .listStyle(.insetGrouped)
        .scrollContentBackground(.hidden)
        .scrollDismissesKeyboard(.interactively)
        .safeAreaInset(edge: .bottom) {
            if !page.actions.isEmpty {
                ActionBar(store: store, actions: page.actions)
                    .padding(.horizontal, 20)
                    .padding(.vertical, 8)
                    .background(Paint.paper.color)
            }
        }
        .frame(maxWidth: Metrics.pageWidth)
        .navigationTitle(page.title)
        .toolbar {
            ToolbarItem(placement: .principal) { BarTitle(text: page.title) }
        }
    }

    private func section(_ group: ItemGroup) -> some View {
        Section {
            ForEach(Array(group.items.enumerated()), id: \.offset) { item in
                ItemView(store: store, item: item.element)
            }
            .listRowBackground(group.isProse ? Color.clear : Paint.card.color)
            .listRowSeparator(group.isProse ? .hidden : .automatic)
            .listRowSeparatorTint(Paint.rule.color)
        } header: {
            if let heading = group.heading {
                Text(heading).font(.serif(.headline)).foregroundStyle(Paint.ink.color).textCase(nil)
            }
        } footer: {
            if let footnote = group.footnote {
                Text(footnote).foregroundStyle(Paint.softInk.color)
            }
        }
    }
}
