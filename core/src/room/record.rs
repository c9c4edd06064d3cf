use four_engine::Rng;
use four_engine::rules::{BySeat, Column, Seat};
use serde::{Deserialize, Serialize};

use super::referee;
use crate::protocol::{Action, Refusal, Request, RoomSettings, RoomState, SeatSecret, TakeBack};

/// A room lasts seven days from its last move.
pub const LIFETIME_MS: i64 = 7 * 24 * 60 * 60 * 1000;

const MS_BETWEEN_REACTIONS: i64 = 1000;

/// One run of one of the relays that share a database.
pub type RelayId = i64;

/// The hash of a seat secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatKey(String);

impl From<&SeatSecret> for SeatKey {
    fn from(secret: &SeatSecret) -> Self {
        Self(secret.hashed())
    }
}

/// Who is connected to a room through one relay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Attendance {
    relay: RelayId,
    present: BySeat<bool>,
    watchers: u32,
}

/// Everything that is stored about a room.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) state: RoomState,
    keys: BySeat<Option<SeatKey>>,
    attendance: Vec<Attendance>,
    pub(super) deadline: Option<i64>,
    last_move_at: i64,
    reacted_at: BySeat<i64>,
}

impl Room {
    /// A new room with its host seated, at revision 0, which means that it is not stored yet.
    pub fn new(settings: RoomSettings, host: SeatKey, now: i64) -> Self {
        Self {
            state: RoomState::new(settings),
            keys: BySeat([Some(host), None]),
            attendance: Vec::new(),
            deadline: None,
            last_move_at: now,
            reacted_at: BySeat([now - MS_BETWEEN_REACTIONS; 2]),
        }
    }

    /// What its visitors may know.
    pub fn state(&self) -> &RoomState {
        &self.state
    }

    /// When it ends unless somebody moves.
    pub fn expires_at(&self) -> i64 {
        self.last_move_at.saturating_add(LIFETIME_MS)
    }

    pub(super) fn seat_of(&self, key: &SeatKey) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.keys[seat].as_ref() == Some(key))
    }

    pub(super) fn act(&mut self, key: &SeatKey, request: Request, now: i64) -> Result<(), Refusal> {
        let seat = self.seat_of(key);
        let mut next = self.state.clone();
        referee::apply(&mut next, seat, request.at, request.action)?;
        match (request.action, seat) {
            _ if next == self.state => {}
            (Action::Sit(_), _) => self.keys[Seat::Two] = Some(key.clone()),
            (Action::FreeSeat(_), _) => {
                self.keys[Seat::Two] = None;
                self.attendance.iter_mut().for_each(|entry| entry.present[Seat::Two] = false);
            }
            (Action::React(_), Some(seat)) => {
                if (0..MS_BETWEEN_REACTIONS).contains(&(now - self.reacted_at[seat])) {
                    return Err(Refusal::TooSoon);
                }
                self.reacted_at[seat] = now;
            }
            _ => {}
        }
        let before = std::mem::replace(&mut self.state, next).turn();
        if self.state.turn() != before {
            self.start_turn(now);
        }
        Ok(())
    }

    /// Records who is connected through `relay`, and forgets the relays that have stopped.
    pub(super) fn attend<'a>(
        &mut self,
        relay: RelayId,
        visitors: impl Iterator<Item = &'a SeatKey>,
        is_running: impl Fn(RelayId) -> bool,
    ) {
        let mut here = Attendance { relay, present: BySeat::default(), watchers: 0 };
        for key in visitors {
            match self.seat_of(key) {
                Some(seat) => here.present[seat] = true,
                None => here.watchers += 1,
            }
        }
        self.attendance.retain(|entry| entry.relay != relay && is_running(entry.relay));
        if here.watchers > 0 || here.present.0.contains(&true) {
            // In a fixed order, or two relays would rewrite the list at each other for ever.
            let place = self.attendance.partition_point(|entry| entry.relay < relay);
            self.attendance.insert(place, here);
        }
        for seat in Seat::BOTH {
            self.state.present[seat] = self.attendance.iter().any(|entry| entry.present[seat]);
        }
        self.state.watchers = self.attendance.iter().map(|entry| entry.watchers).sum();
    }

    /// Starts or stops the clock. A clock that starts again gives the whole turn.
    pub(super) fn keep_time(&mut self, now: i64) {
        let state = &self.state;
        let runs = state.game.ply() > 0
            && state.ending().is_none()
            && !state.present.0.contains(&false)
            && !state.take_back.0.contains(&Some(TakeBack::Asked));
        let limit = state.settings.variants.turn_limit.filter(|_| runs);
        self.deadline = limit.map(|limit| self.deadline.unwrap_or(now + limit.millis()));
    }

    pub(super) fn time_out(&mut self, aim: Option<Column>, now: i64) {
        let open: Vec<Column> = self.state.game.position().open_columns().collect();
        let at_random = || Rng::keyed(now as u64, self.state.revision.into()).pick(&open);
        if let Some(column) = aim.filter(|column| open.contains(column)).or_else(at_random) {
            referee::time_out(&mut self.state, column);
            self.start_turn(now);
        }
    }

    fn start_turn(&mut self, now: i64) {
        self.last_move_at = now;
        self.deadline = None;
    }
}
