use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

use crate::rules::Position;

/// What a position is worth to the side to move, in Pascal Pons's convention.
///
/// A draw is 0. A win is 22 minus the number of pieces that the winner has played when the game
/// ends, so a quicker win scores more. A loss is the negative. Negating a score turns it to the
/// other side's view, so a column is worth minus the score of the position that it leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Score(i8);

impl Score {
    /// Neither side can force a line.
    pub const DRAW: Self = Self(0);
    /// The slowest win, with the 21st piece. A score is a win if it is at least this.
    pub const WIN: Self = Self(1);
    /// The slowest loss.
    pub const LOSS: Self = Self(-1);

    /// The score with this number.
    pub const fn new(value: i8) -> Self {
        Self(value)
    }

    /// The score of the side to move in `position` if it wins with its `pieces`th piece from here.
    pub fn winning_in(position: &Position, pieces: usize) -> Self {
        Self(22usize.saturating_sub(position.ply() / 2 + pieces) as i8)
    }

    /// Its number.
    pub const fn value(self) -> i8 {
        self.0
    }

    /// Whether the side to move can force a line.
    pub const fn is_won(self) -> bool {
        self.0 > 0
    }

    /// Whether neither side can.
    pub const fn is_drawn(self) -> bool {
        self.0 == 0
    }

    /// Whether the other side can.
    pub const fn is_lost(self) -> bool {
        self.0 < 0
    }

    /// [`Self::WIN`], [`Self::DRAW`] or [`Self::LOSS`]: the result without its speed.
    pub const fn weak(self) -> Self {
        Self(self.0.signum())
    }

    /// How many more pieces the winner plays, the last included, if this is the exact score of
    /// `position` or of one of its columns. A draw has no winner.
    pub fn pieces_to_win(self, position: &Position) -> Option<usize> {
        let played = if self.is_won() { position.ply() / 2 } else { position.ply().div_ceil(2) };
        let in_all = 22usize.saturating_sub(self.0.unsigned_abs().into());
        (!self.is_drawn()).then(|| in_all.saturating_sub(played))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
