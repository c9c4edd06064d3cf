//! Saved documents: their format, and the care taken never to lose one.

mod format;
mod saved;

pub use format::{Document, Part};
pub use saved::{Saved, Slot, Tickets, Trouble};
