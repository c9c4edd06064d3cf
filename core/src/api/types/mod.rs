//! The values that cross the bridge.
//!
//! These files hold declarations only. Each binding includes this module again with its own
//! `record`, `variants` and `names` macros in scope, and so derives its glue from the one source.

mod board;
mod effect;
mod event;
mod page;
mod screen;

#[allow(
    unused_imports,
    reason = "a binding that includes this module may export nothing from it"
)]
pub use {board::*, effect::*, event::*, page::*, screen::*};

use super::declare::*;
