use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A side of one game, by who moved first. It says nothing of color or of who is playing it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Plays the odd-numbered moves.
    First,
    /// Plays the even-numbered moves.
    Second,
}

impl Side {
    /// Both sides, in order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The side to move when `ply` pieces are down.
    pub const fn at_ply(ply: usize) -> Self {
        if ply.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// Its opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One of the two players, who keeps the seat from game to game whichever side they have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// The person playing the computer, the first of two people, or the host of a room.
    One,
    /// The computer, the second of two people, or the guest.
    Two,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The seat opposite.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The side that this seat has in a game that `starter` opens.
    pub fn side(self, starter: Seat) -> Side {
        if self == starter { Side::First } else { Side::Second }
    }

    /// The seat that has `side` in a game that `starter` opens.
    pub const fn playing(side: Side, starter: Seat) -> Seat {
        match side {
            Side::First => starter,
            Side::Second => starter.other(),
        }
    }
}

/// A value for each seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
