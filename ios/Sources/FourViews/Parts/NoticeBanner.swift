import FourCore
import FourStore
import SwiftUI

/// News above a screen, which makes room for it.
struct NoticeBanner: View {
    let store: GameStore
    let notice: Notice

    var body: some View {
        HStack(spacing: 4) {
            Text(notice.text)
                .font(.subheadline)
                .padding(.vertical, 8)
                .frame(maxWidth: .infinity, alignment: .leading)
            IconButton(store: store, action: notice.dismiss, fallback: .close)
        }
        .padding(.leading, 14)
        .background(Paint.highlighter.color, in: RoundedRectangle(cornerRadius: 12))
        .frame(maxWidth: Metrics.pageWidth)
        .padding(.horizontal, Metrics.gutter)
        .padding(.bottom, 8)
        .layoutPriority(1)
    }
}
