import FourCore
import FourStore
import SwiftUI

/// Press or hover to aim, slide to change the column, lift to drop.
struct Aiming: ViewModifier {
    let store: GameStore?
    let geometry: BoardGeometry
    let width: CGFloat
    @State private var tracker = AimTracker()
    /// SwiftUI resets this when the system cancels a touch, which `onEnded` never hears of.
    @GestureState private var isTouching = false

    func body(content: Content) -> some View {
        content
            .contentShape(Rectangle())
            .gesture(drag)
            .onChange(of: isTouching) { _, isDown in
                if !isDown { send(tracker.move(to: nil)) }
            }
            .onContinuousHover { phase in
                switch phase {
                case .active(let point): send(tracker.move(to: column(at: point)))
                case .ended: send(tracker.move(to: nil))
                }
            }
            .allowsHitTesting(store != nil)
    }

    private var drag: some Gesture {
        DragGesture(minimumDistance: 0)
            .updating($isTouching) { _, isDown, _ in isDown = true }
            .onChanged { touch in send(tracker.move(to: column(at: touch.location))) }
            .onEnded { touch in send(tracker.lift(over: column(at: touch.location))) }
    }

    private func column(at point: CGPoint) -> Int32? {
        geometry.column(at: point, inWidth: width)
    }

    private func send(_ event: Event?) {
        if let event { store?.send(event) }
    }
}
