//! What the client does with a frame from the relay.

use super::Client;
use crate::online::{Notice, Output, Problem, Status, notices};
use crate::protocol::{Action, Goodbye, Refusal, RelayMessage, Snapshot, Unreadable};

impl Client {
    pub(super) fn receive(&mut self, frame: &str, now: i64) {
        self.line.hear(now);
        match RelayMessage::decode(frame) {
            Ok(Some(RelayMessage::Room(snapshot))) => self.see(snapshot, now),
            Ok(Some(RelayMessage::Pong)) => self.trust(),
            Ok(Some(RelayMessage::Refused { id, reason })) => self.take_refusal(id, reason),
            Ok(Some(RelayMessage::Goodbye { reason })) => self.take_goodbye(reason, now),
            Ok(None) => {}
            Err(Unreadable::Newer) => self.line.stop(Problem::RelayTooNew),
            Err(Unreadable::Older) => self.line.stop(Problem::RelayTooOld),
            Err(Unreadable::Malformed | Unreadable::TooLarge) => self.distrust(now),
        }
    }

    fn see(&mut self, snapshot: Snapshot, now: i64) {
        let Snapshot { state, seat, clock_ms, ack, .. } = snapshot;
        // The first room on a connection may be older than the one on screen, since a relay can be
        // restored from a backup. Later ones must follow from it.
        let is_welcome = self.status() != Status::Online;
        let known = self.room().filter(|_| !is_welcome);
        if known.is_some_and(|known| state.revision < known.revision) {
            return;
        }
        if known.is_some_and(|known| !notices::follows(known, &state)) {
            return self.distrust(now);
        }
        if is_welcome || known.is_some_and(|known| state.revision > known.revision) {
            self.deadline = clock_ms.map(|left| now + i64::from(left));
        }
        let can_move = seat.is_some() && state.to_move() == seat;
        self.ticket.pending.retain(|request| {
            let is_overtaken = !can_move || request.at != state.turn();
            Some(request.id) != ack && !(matches!(request.action, Action::Move(_)) && is_overtaken)
        });
        (self.ticket.room, self.ticket.seat, self.ticket.create) = (Some(state), seat, None);
        if is_welcome {
            self.line.go_live(now);
            self.resend(now);
        } else if ack.is_some() {
            self.trust();
        }
    }

    fn trust(&mut self) {
        self.faults = 0;
        self.line.prove_sound();
    }

    fn take_refusal(&mut self, id: u32, reason: Refusal) {
        let Some(index) = self.ticket.pending.iter().position(|it| it.id == id) else { return };
        if reason != Refusal::Unavailable {
            self.ticket.pending.remove(index);
        } else if id > self.last_delayed {
            self.last_delayed = id;
        } else {
            return;
        }
        self.line.outputs.push(Output::Notice(Notice::Refused(reason)));
    }

    fn take_goodbye(&mut self, reason: Goodbye, now: i64) {
        let problem = match reason {
            Goodbye::UnknownRoom => Problem::UnknownRoom,
            Goodbye::ClientTooOld => Problem::RelayTooNew,
            Goodbye::ClientTooNew => Problem::RelayTooOld,
            Goodbye::RoomFull => Problem::RoomFull,
            // A game in progress waits for a place; a newcomer is told at once.
            Goodbye::TooManyConnections if self.room().is_some() => return self.line.lose(now),
            Goodbye::TooManyConnections | Goodbye::TooManyRooms => Problem::RelayBusy,
            Goodbye::TooLarge | Goodbye::BadMessage => return self.distrust(now),
            Goodbye::TooFast | Goodbye::Unavailable => return self.line.lose(now),
        };
        self.line.stop(problem);
    }
}
