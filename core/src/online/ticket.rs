use four_engine::rules::{Game, Seat};
use serde::{Deserialize, Serialize};

use crate::protocol::{Action, Link, Request, RoomSettings, RoomState, SeatSecret};

/// What a device saves about a room: the way back to its seat, and the board as last seen.
///
/// Save it before connecting, and use the saved one whenever the same link is opened again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub(super) link: Link,
    pub(super) secret: SeatSecret,
    /// Set until the relay has the room, and never again, so that an expired one stays expired.
    pub(super) create: Option<RoomSettings>,
    pub(super) seat: Option<Seat>,
    pub(super) room: Option<RoomState>,
    /// What the relay has not answered yet.
    pub(super) pending: Vec<Request>,
}

impl Ticket {
    /// For creating the room that `link` names.
    pub fn host(link: Link, secret: SeatSecret, settings: RoomSettings) -> Self {
        Self { create: Some(settings), seat: Some(Seat::One), ..Self::visit(link, secret) }
    }

    /// For entering somebody's room, with no seat until [`Command::Sit`](super::Command::Sit).
    pub fn visit(link: Link, secret: SeatSecret) -> Self {
        Self { link, secret, create: None, seat: None, room: None, pending: Vec::new() }
    }

    /// Where the room is.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The seat that it holds, or `None` for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The game with the player's own move in it, acknowledged or not.
    pub(super) fn shown_game(&self) -> Option<Game> {
        let room = self.room.as_ref()?;
        let own_move = self.pending.iter().find_map(|request| match request.action {
            Action::Move(column) if request.at == room.turn() => Some(column),
            _ => None,
        });
        let mut game = room.game.clone();
        Some(match own_move.map(|column| game.play(column)) {
            Some(Ok(_)) => game,
            _ => room.game.clone(),
        })
    }

    /// Whether it differs from `saved` in more than who is present and what they have said.
    pub(super) fn is_worth_saving_over(&self, saved: &Self) -> bool {
        let play = |room: &RoomState| (room.turn(), room.forfeit, room.has_guest);
        (self.create, self.seat, &self.pending) != (saved.create, saved.seat, &saved.pending)
            || self.room.as_ref().map(play) != saved.room.as_ref().map(play)
    }
}
