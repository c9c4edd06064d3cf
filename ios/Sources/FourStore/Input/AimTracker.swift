import FourCore

/// Turns the movements of a finger or pointer into events, aiming only when the column changes.
public struct AimTracker: Sendable {
    private var aimed: Int32?

    /// Starts off the board.
    public init() {}

    /// It is over this column, or off the board. A touch that the system cancels is off the board.
    public mutating func move(to column: Int32?) -> Event? {
        guard column != aimed else { return nil }
        aimed = column
        return .aim(column: column)
    }

    /// It lifted over this column, or off the board. A drop clears the aim by itself.
    public mutating func lift(over column: Int32?) -> Event? {
        guard let column else { return move(to: nil) }
        aimed = nil
        return .drop(column: column)
    }
}
