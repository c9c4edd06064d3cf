//! The rules of Four in a Row, and everything that searches them.
//!
//! This is the inner half of the core, a crate of its own so that it is optimized in every build.
//! It does no I/O and holds no words for players. Only this workspace depends on it: the stable
//! surface is `four_core::api`.

#![warn(missing_docs)]

pub mod ai;
pub mod coach;
mod rng;
pub mod rules;
pub mod solver;

pub use rng::Rng;
