use four_engine::ai::Level;
use four_engine::rules::{BySeat, Game, Seat};
use serde::{Deserialize, Serialize};

use super::{Opponent, Table};
use crate::api::{CalendarDay, Ink};
use crate::save::{Document, Part};

const MAX_GAMES: usize = 200;

/// The last finished games, oldest first. Each is there once, by its id.
#[derive(Default)]
pub struct History(Vec<PastGame>);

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
        &self.0
    }

    pub fn get(&self, id: u64) -> Option<&PastGame> {
        self.0.iter().rfind(|past| past.id == id)
    }

    pub fn record(&mut self, past: PastGame) {
        self.remove(past.id);
        self.0.push(past);
        if self.0.len() > MAX_GAMES {
            self.0.remove(0);
        }
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|past| past.id != id);
    }
}

impl Document for History {
    const NAME: &'static str = "history";

    fn parts(&self) -> Vec<Part> {
        self.0.iter().map(|past| Part::new("game", past)).collect()
    }

    fn absorb(&mut self, part: &Part) -> Option<()> {
        self.record(part.value().filter(|_| part.name() == "game")?);
        Some(())
    }
}
