import Foundation
import FourStore
import SwiftUI
import UIKit

/// Owns the one store, and tells it when the app comes and goes.
@MainActor
enum Lifecycle {
    /// Made when the first view is, so that the first frame already has the board.
    static let store: GameStore = {
        #if DEBUG
            let plainHttp = true
        #else
            let plainHttp = false
        #endif
        let relay = Bundle.main.object(forInfoDictionaryKey: "FourRelay") as? String
        let store = GameStore.live(relay: relay, plainHttp: plainHttp, device: SystemDevice())
        store.enterForeground(reducedMotion: UIAccessibility.isReduceMotionEnabled)
        return store
    }()

    /// Inactive counts as away, since Notification Center or the app switcher then hides the board.
    static func enter(_ phase: ScenePhase) {
        if phase == .active {
            store.enterForeground(reducedMotion: UIAccessibility.isReduceMotionEnabled)
            return
        }
        store.enterBackground()
        let grace = UIApplication.shared.beginBackgroundTask(expirationHandler: nil)
        Task {
            await store.finishSaving()
            UIApplication.shared.endBackgroundTask(grace)
        }
    }
}
