use four_engine::ai::Level;
use four_engine::rules::{BySeat, Game, Seat};
use serde::{Deserialize, Serialize};

use super::{Opponent, Table};
use crate::api::{CalendarDay, Ink};
use crate::save::{Document, Part};

const MAX_GAMES: usize = 200;

/// The last finished games, oldest first. Each is there once, by its id.
#[derive(Default)]
pub struct History {
    games: Vec<PastGame>,
    /// Each game as it is stored, so that the tap that ends one does not encode all 200.
    parts: Vec<Part>,
}

/// A finished game. Against the computer or online, `Seat::One` is the player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub id: u64,
    pub day: CalendarDay,
    pub opponent: PastOpponent,
    pub starter: Seat,
    /// The color of the side that moved first.
    pub first_ink: Ink,
    /// Online, a game can be won before the board says so.
    pub winner: Option<Seat>,
    pub game: Game,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PastOpponent {
    Computer(Level),
    /// The names that the two people went by.
    Person(BySeat<String>),
    Friend,
}

impl PastGame {
    pub fn of(table: &Table, names: BySeat<String>, opening: Ink, day: CalendarDay) -> Self {
        Self {
            id: table.id,
            day,
            opponent: match table.setup.opponent {
                Opponent::Computer => PastOpponent::Computer(table.setup.level),
                Opponent::Person => PastOpponent::Person(names),
            },
            starter: table.starter,
            first_ink: table.ink(table.starter, opening),
            winner: table.winner(),
            game: table.game.clone(),
        }
    }
}

impl History {
    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub fn get(&self, id: u64) -> Option<&PastGame> {
        self.games.iter().rfind(|past| past.id == id)
    }

    pub fn record(&mut self, past: PastGame) {
        self.keep(Part::new("game", &past), past);
    }

    pub fn remove(&mut self, id: u64) {
        if let Some(index) = self.games.iter().position(|past| past.id == id) {
            self.games.remove(index);
            self.parts.remove(index);
        }
    }

    fn keep(&mut self, part: Part, past: PastGame) {
        self.remove(past.id);
        self.games.push(past);
        self.parts.push(part);
        if self.games.len() > MAX_GAMES {
            self.remove(self.games[0].id);
        }
    }
}

impl Document for History {
    const NAME: &'static str = "history";

    fn parts(&self) -> Vec<Part> {
        self.parts.clone()
    }

    fn absorb(&mut self, part: &Part) -> Option<()> {
        self.keep(part.clone(), part.value().filter(|_| part.name() == "game")?);
        Some(())
    }
}
