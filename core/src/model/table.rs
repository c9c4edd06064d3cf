use four_engine::ai::Level;
use four_engine::rules::{Game, Seat, Side, Tally, Variants};
use serde::{Deserialize, Serialize};

use super::Setup;
use crate::api::Ink;

/// A game on this device, with who is playing it and the match that it belongs to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Table {
    /// Names the game in the history, and seeds the computer's moves.
    pub id: u64,
    pub setup: Setup,
    pub starter: Seat,
    pub game: Game,
    /// The results of the match before this game.
    earlier: Tally,
    /// How many moves were given and so cannot be undone.
    #[serde(skip)]
    given: usize,
    /// False for a game that was read back, whose clock waits for the player.
    #[serde(skip)]
    pub attended: bool,
}

impl Default for Table {
    fn default() -> Self {
        Self::new(Setup::default(), 0)
    }
}

impl Table {
    pub fn new(setup: Setup, id: u64) -> Self {
        Self {
            id,
            starter: setup.first_starter(),
            game: Game::new(setup.variants.grid),
            setup,
            earlier: Tally::default(),
            given: 0,
            attended: true,
        }
    }

    /// The rest of `game` against the computer, with the person to move.
    pub fn practice(game: Game, level: Level, id: u64) -> Self {
        let variants = Variants { grid: game.grid(), ..Variants::default() };
        let starter = Seat::playing(game.position().side_to_move(), Seat::One);
        let table = Self::new(Setup { level, variants, ..Setup::default() }, id);
        Self { starter, given: game.ply(), game, ..table }
    }

    /// The table after "Play again", "Next game" or "New game".
    pub fn next(&self, id: u64) -> Self {
        let fresh = Self::new(self.setup.clone(), id);
        let starter = if self.setup.alternates() { self.starter.other() } else { self.starter };
        match (self.setup.variants.match_length, self.is_finished()) {
            (Some(_), true) if !self.is_match_over() => {
                Self { starter, earlier: self.standing(), ..fresh }
            }
            (Some(_), _) => fresh,
            (None, true) => Self { starter, ..fresh },
            (None, false) => Self { starter: self.starter, ..fresh },
        }
    }

    /// The same game with only the given moves.
    pub fn rewound(&self, id: u64) -> Self {
        Self { id, game: self.game.until(self.given), ..self.clone() }
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.game.turn().map(|side| Seat::playing(side, self.starter))
    }

    pub fn person_to_move(&self) -> bool {
        self.seat_to_move().is_some_and(|seat| !self.setup.is_computer(seat))
    }

    pub fn computer_to_move(&self) -> bool {
        self.seat_to_move().is_some_and(|seat| self.setup.is_computer(seat))
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.game.outcome()?.winner().map(|side| Seat::playing(side, self.starter))
    }

    pub fn ink(&self, seat: Seat, opening: Ink) -> Ink {
        let has_opening = if self.setup.keeps_colors() { Seat::One } else { self.starter };
        if seat == has_opening { opening } else { opening.other() }
    }

    /// How many moves Undo would leave: it goes back to just before a person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        let mover = |ply| Seat::playing(Side::at_ply(ply), self.starter);
        (self.given..self.game.ply()).rfind(|&ply| !self.setup.is_computer(mover(ply)))
    }

    /// Which game of the match this is, from 1.
    pub fn game_number(&self) -> u32 {
        self.earlier.games().saturating_add(1)
    }

    /// The results of the match so far, this game's included.
    pub fn standing(&self) -> Tally {
        let mut standing = self.earlier;
        if self.is_finished() {
            standing.add(self.winner());
        }
        standing
    }

    pub fn is_match_over(&self) -> bool {
        self.setup.variants.match_length.is_some_and(|it| self.standing().games() >= it.games())
    }

    pub fn is_mid_match(&self) -> bool {
        self.setup.variants.match_length.is_some()
            && self.standing().games() > 0
            && !self.is_match_over()
    }

    /// Whether starting again would throw something away.
    pub fn is_in_progress(&self) -> bool {
        self.is_mid_match() || (!self.is_finished() && self.undo_target().is_some())
    }

    /// Whether play could have led here. Only a table that was read back can fail this.
    pub fn is_possible(&self) -> bool {
        let games = self.setup.variants.match_length.map_or(1, |length| length.games());
        self.setup.is_playable()
            && self.game.grid() == self.setup.variants.grid
            && self.game_number() <= games
    }
}
