use serde::{Deserialize, Serialize};

use crate::rules::Position;
use crate::solver::Score;

/// What a position, or one of its columns, is worth to the side to move.
///
/// The number is how many more pieces the winner plays, the last included. From the solver it is
/// exact; from Hard's search it is the most that the winner needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// It can force a line.
    Win(u8),
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss(u8),
    /// The search proved nothing.
    Unknown,
}

impl Value {
    /// The exact `score` of `position` or of one of its columns.
    pub fn of_score(score: Score, position: &Position) -> Self {
        match score.pieces_to_win(position) {
            None => Self::Draw,
            Some(pieces) if score.is_won() => Self::Win(pieces as u8),
            Some(pieces) => Self::Loss(pieces as u8),
        }
    }

    /// The same as a number: one more than a side's supply of pieces, less those that the winner
    /// has played at the end. On the standard board that is the solver's score.
    pub fn score(self, position: &Position) -> Option<i32> {
        let (supply, ply) = (position.grid().cell_count() as i32 / 2, position.ply() as i32);
        match self {
            Self::Win(pieces) => Some(supply + 1 - ply / 2 - i32::from(pieces)),
            Self::Draw => Some(0),
            Self::Loss(pieces) => Some((ply + 1) / 2 + i32::from(pieces) - supply - 1),
            Self::Unknown => None,
        }
    }

    /// What the move that led to a position of this value was worth to its player.
    pub const fn of_last_move(self) -> Self {
        match self {
            Self::Win(pieces) => Self::Loss(pieces),
            Self::Loss(pieces) => Self::Win(pieces + 1),
            other => other,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub const fn result(self) -> Option<i8> {
        match self {
            Self::Win(_) => Some(1),
            Self::Draw => Some(0),
            Self::Loss(_) => Some(-1),
            Self::Unknown => None,
        }
    }

    /// Orders values so that the greatest of a position's columns is the value of the position. An
    /// unknown column may be a win, so only a proved win outranks it.
    pub const fn rank(self) -> (u8, i16) {
        match self {
            Self::Loss(pieces) => (0, pieces as i16),
            Self::Draw => (1, 0),
            Self::Unknown => (2, 0),
            Self::Win(pieces) => (3, -(pieces as i16)),
        }
    }
}
