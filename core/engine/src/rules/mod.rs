//! The rules, on both boards.

pub mod bits;
mod cell;
mod game;
mod grid;
mod notation;
mod position;
mod side;
mod variants;

pub use cell::{Cell, Column, Row};
pub use game::{Game, IllegalMove, Line, Outcome};
pub use grid::Grid;
pub use notation::{MAX_NOTATION_BYTES, NotationError};
pub use position::Position;
pub use side::{BySeat, Seat, Side};
pub use variants::{MatchLength, Tally, TurnLimit, Variants};
