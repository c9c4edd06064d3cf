//! The bridge: all that a shell sees of the game.

mod declare;
mod types;

pub use types::*;
