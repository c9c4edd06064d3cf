//! What the game remembers: the documents, and the values in them.

mod current;
mod history;
mod puzzle_progress;
mod rooms;
mod scores;
mod settings;
mod setup;
mod table;

pub use current::Current;
pub use history::{History, PastGame, PastOpponent};
pub use puzzle_progress::PuzzleProgress;
pub use rooms::Rooms;
pub use scores::{Rivals, Score, Scores};
pub use settings::Settings;
pub use setup::{MAX_NAME_LENGTH, Opponent, Setup, Starts};
pub use table::Table;
