use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Boot, Event, Update};
use crate::session::{Documents, Machine};

/// The whole game. It lives on the main thread, and never blocks.
pub struct Session(Machine);

impl Session {
    /// Starts from what was saved. Send `Event::Foreground` next, to get the first screen.
    pub fn new(boot: Boot) -> Self {
        Self(Machine::new(boot))
    }

    /// Takes in one event. `now_ms` comes from a clock that never goes back and is not negative.
    ///
    /// A fault inside the core does not unwind into the shell: the player is told, and is
    /// returned to the game.
    pub fn dispatch(&mut self, event: Event, now_ms: i64) -> Update {
        catch_unwind(AssertUnwindSafe(|| self.0.dispatch(event, now_ms)))
            .unwrap_or_else(|_| self.0.recover())
    }
}

/// The documents that a shell reads for `Boot::saved`. Each name is safe as a file name.
pub fn document_names() -> Vec<String> {
    Documents::names()
}
