//! The bridge: all that a shell sees of the game.
//!
//! It grows and never shrinks. Expect enums to gain cases and records to gain fields.

mod declare;
mod session;
mod sound;
mod thinker;
mod types;

pub use session::{Session, document_names};
pub use sound::sound_wav;
pub use thinker::Thinker;
pub use types::*;
