//! The computer opponent.

mod easy;
mod evaluate;
mod level;
mod lookahead;
mod move_search;
mod negamax;
mod node;
mod perfect;
mod value;

pub use level::Level;
pub(crate) use lookahead::{Effort, Lookahead};
pub use move_search::MoveSearch;
pub use value::Value;
