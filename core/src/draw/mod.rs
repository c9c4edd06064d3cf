//! Builds the shared parts of screens.

mod board;
mod parts;
mod pen;
mod score;

pub use board::{BoardView, describe_lines, fall_onto};
pub use parts::{board_screen, entry, group, page, paragraphs};
pub use score::{match_result, player_card, standing};
