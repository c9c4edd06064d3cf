//! The saved documents together, and what the player hears about them.

use super::outbox::Outbox;
use crate::api::{Effect, SavedDocument};
use crate::model::{Current, History, PuzzleProgress, Rooms};
use crate::save::{Saved, Slot, Tickets, Trouble};
use crate::text::Text;

/// A document, and what the player knows it as.
type Named<'a> = (&'a mut dyn Slot, fn(Text) -> String);

#[derive(Default)]
pub struct Documents {
    pub current: Saved<Current>,
    pub history: Saved<History>,
    pub rooms: Saved<Rooms>,
    pub puzzles: Saved<PuzzleProgress>,
    tickets: Tickets,
    erasing: Option<i32>,
}

impl Documents {
    /// In the order of writing: the history is put right from the current game, so that goes first.
    fn slots(&mut self) -> (Vec<Named<'_>>, &mut Tickets) {
        let slots: Vec<Named> = vec![
            (&mut self.current, Text::saved_game),
            (&mut self.history, Text::saved_history),
            (&mut self.rooms, Text::saved_rooms),
            (&mut self.puzzles, Text::saved_puzzles),
        ];
        (slots, &mut self.tickets)
    }

    pub fn names() -> Vec<String> {
        Self::default().slots().0.iter().map(|(slot, _)| slot.name().to_owned()).collect()
    }

    pub fn load(&mut self, saved: &[SavedDocument], text: Text, out: &mut Outbox) {
        self.on_each(text, out, |slot| slot.load(saved));
    }

    /// Asks the shell to write whatever has changed.
    pub fn flush(&mut self, out: &mut Outbox) {
        if self.erasing.is_none() {
            let (slots, tickets) = self.slots();
            slots
                .into_iter()
                .filter_map(|(slot, _)| slot.flush(tickets))
                .for_each(|it| out.push(it));
        }
    }

    pub fn stored(&mut self, ticket: i32, ok: bool, now: i64, text: Text, out: &mut Outbox) {
        if self.erasing.take_if(|awaited| *awaited == ticket).is_none() {
            self.on_each(text, out, |slot| slot.stored(ticket, ok));
        } else if ok {
            self.slots().0.into_iter().for_each(|(slot, _)| slot.forget());
            out.clear_warnings();
            out.mention(text.erased(), now);
        } else {
            out.warn(text.erase_failed());
        }
    }

    pub fn retry_failed_writes(&mut self) {
        self.slots().0.into_iter().for_each(|(slot, _)| slot.retry());
    }

    /// Nothing is forgotten until the shell says that the stored copies are gone.
    pub fn erase(&mut self, out: &mut Outbox) {
        let ticket = self.tickets.issue();
        self.erasing = Some(ticket);
        out.push(Effect::Erase { ticket });
    }

    fn on_each(
        &mut self,
        text: Text,
        out: &mut Outbox,
        act: impl Fn(&mut dyn Slot) -> Option<Trouble>,
    ) {
        for (slot, known_as) in self.slots().0 {
            match act(slot) {
                None => {}
                Some(Trouble::Damaged) => out.warn(text.save_damaged(known_as(text))),
                Some(Trouble::Newer) => out.warn(text.save_newer(known_as(text))),
                Some(Trouble::Unreadable) => out.warn(text.save_unreadable()),
                Some(Trouble::WriteFailed) => out.warn(text.save_failed()),
            }
        }
    }
}
