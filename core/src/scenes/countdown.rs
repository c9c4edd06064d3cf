//! The last seconds of a turn, for a player who is not looking at the clock.

use crate::api::{Cue, TurnClock};
use crate::session::World;

/// Ticks once for each urgent second, and speaks the first.
#[derive(Default)]
pub struct Countdown {
    last_shown: Option<String>,
}

impl Countdown {
    pub fn follow(&mut self, clock: Option<TurnClock>, world: &mut World) {
        let Some(clock) = clock.filter(|clock| clock.urgent) else {
            self.last_shown = None;
            return;
        };
        if self.last_shown.is_none() {
            world.out.announce(world.text.spoken(clock.label));
        }
        if self.last_shown.replace(clock.text.clone()) != Some(clock.text) {
            world.cue(Cue::Tick);
        }
    }
}
