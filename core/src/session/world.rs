//! What every scene shares: the surroundings, the documents, and the way out to the shell.

use four_engine::rules::{Cell, Column, Game};
use sha2::{Digest, Sha256};

use super::documents::Documents;
use super::outbox::Outbox;
use super::visit::Visit;
use crate::api::{Board, Boot, CalendarDay, Cue, Effect, Fall, Ink};
use crate::draw::{BoardView, fall_onto};
use crate::model::{PastGame, Settings};
use crate::text::Text;

/// By this long after a piece was let go, it has settled and any pen line is drawn.
const ANIMATION_MS: i64 = 1500;
/// A second tap this soon after the first is a bounce.
const BOUNCE_MS: i64 = 300;

pub struct World {
    pub text: Text,
    pub built_in_relay: Option<String>,
    pub(super) allows_plain_http: bool,
    pub page: Option<String>,
    pub now: i64,
    pub today: CalendarDay,
    pub foreground: bool,
    pub reduced_motion: bool,
    pub docs: Documents,
    pub out: Outbox,
    /// The column being aimed at, on the board in view.
    pub aim: Option<Column>,
    /// The online room that is open.
    pub visit: Option<Visit>,
    pub(super) last_socket: i32,
    fall: Option<Fall>,
    taps_count_from: i64,
    entropy: Vec<u8>,
    secrets_made: u64,
}

impl World {
    pub fn new(boot: Boot) -> Self {
        let mut world = Self {
            text: Text::for_locale(&boot.locale),
            built_in_relay: boot.relay.filter(|relay| !relay.trim().is_empty()),
            allows_plain_http: boot.plain_http,
            page: boot.page,
            now: 0,
            today: CalendarDay { year: 2000, month: 1, day: 1 },
            foreground: false,
            reduced_motion: false,
            docs: Documents::default(),
            out: Outbox::default(),
            aim: None,
            visit: None,
            last_socket: 0,
            fall: None,
            taps_count_from: 0,
            entropy: boot.entropy,
            secrets_made: 0,
        };
        world.docs.load(&boot.saved, world.text, &mut world.out);
        world
    }

    pub fn in_browser(&self) -> bool {
        self.page.is_some()
    }

    pub fn settings(&self) -> &Settings {
        &self.docs.current.settings
    }

    /// Makes the history hold the game `id` just if it is finished. Called after every event, this
    /// also mends a kill between the writes of two documents.
    pub fn keep_in_history(&mut self, id: u64, finished: Option<PastGame>) {
        let kept = self.docs.history.get(id).map(|past| &past.game);
        match finished {
            Some(past) if kept != Some(&past.game) => self.docs.history.edit().record(past),
            None if kept.is_some() => self.docs.history.edit().remove(id),
            _ => {}
        }
    }

    /// New bytes that cannot be guessed, even from those made before.
    pub fn secret(&mut self) -> [u8; 32] {
        self.secrets_made += 1;
        let hash = Sha256::new().chain_update(&self.entropy);
        hash.chain_update(self.secrets_made.to_le_bytes()).finalize().into()
    }

    /// A new id or seed.
    pub fn random(&mut self) -> u64 {
        self.secret().iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// `game` as the board in view shows it, with the aim and any falling piece.
    pub fn board(&self, game: &Game, first_ink: Ink, enabled: bool) -> Board {
        let fall = self.fall.clone().filter(|fall| self.now < fall.started_ms + ANIMATION_MS);
        BoardView { game, first_ink, enabled, aimed: self.aim, fall }.draw(self.text)
    }

    /// Shows and sounds a piece falling onto `cell`.
    pub fn let_fall(&mut self, cell: Cell) {
        self.fall = (!self.reduced_motion).then(|| fall_onto(cell, self.now));
        self.signal(Cue::Land, self.fall.as_ref().map_or(0, |fall| fall.drop_ms));
    }

    /// Sounds `cue`, once any falling piece has settled.
    pub fn cue(&mut self, cue: Cue) {
        let settled = |fall: &Fall| fall.started_ms + i64::from(fall.drop_ms + fall.settle_ms);
        let delay_ms = self.fall.as_ref().map_or(0, |fall| (settled(fall) - self.now).max(0));
        self.signal(cue, delay_ms as i32);
    }

    /// A touch with no sound.
    pub fn buzz(&mut self, cue: Cue, delay_ms: i32) {
        if self.foreground && self.settings().haptics {
            self.out.push(Effect::Buzz { cue, delay_ms });
        }
    }

    /// Stops the animation, because the board has changed in some other way.
    pub fn still_board(&mut self) {
        self.fall = None;
    }

    /// Makes taps on the board count for nothing for a moment.
    pub fn expect_bounce(&mut self) {
        self.taps_count_from = self.now + BOUNCE_MS;
    }

    pub fn is_bounce(&self) -> bool {
        self.now < self.taps_count_from
    }

    fn signal(&mut self, cue: Cue, delay_ms: i32) {
        if self.foreground && self.settings().sounds {
            self.out.push(Effect::Sound { cue, delay_ms });
        }
        self.buzz(cue, delay_ms);
    }
}
