//! Four in a Row as a state machine with no I/O, clock or threads.

pub mod api;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod room;

mod draw;
mod model;
mod save;
mod scenes;
mod session;
mod text;
mod think;

#[doc(hidden)]
pub use scenes::coach::{hint_in_english, review_in_english};
