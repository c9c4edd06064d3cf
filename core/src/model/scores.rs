use four_engine::ai::Level;
use four_engine::rules::{BySeat, Grid, Seat, Tally};
use serde::{Deserialize, Serialize};

use super::{Opponent, Setup};

/// Past this many, the score that was played for least recently is forgotten.
const MAX_SCORES: usize = 60;

/// A running score for each level and board, and for each pair of people.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Scores(Vec<Score>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Score {
    pub rivals: Rivals,
    pub tally: Tally,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rivals {
    Computer(Level, Grid),
    /// In alphabetical order, so that a score follows a person who changes seats.
    People(BySeat<String>),
}

impl Scores {
    /// The most recently played first.
    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.0.iter().rev().filter(|score| score.tally.games() > 0)
    }

    pub fn of(&self, setup: &Setup) -> Tally {
        let (rivals, swapped) = rivals_of(setup);
        let found = self.0.iter().find(|score| score.rivals == rivals);
        let mut tally = found.map(|score| score.tally).unwrap_or_default();
        if swapped {
            tally.wins.0.reverse();
        }
        tally
    }

    pub fn add(&mut self, setup: &Setup, winner: Option<Seat>) {
        self.change(setup, winner, Tally::add);
    }

    pub fn remove(&mut self, setup: &Setup, winner: Option<Seat>) {
        self.change(setup, winner, Tally::remove);
    }

    fn change(&mut self, setup: &Setup, winner: Option<Seat>, how: fn(&mut Tally, Option<Seat>)) {
        let (rivals, swapped) = rivals_of(setup);
        let found = self.0.iter().position(|score| score.rivals == rivals);
        let mut tally = found.map(|index| self.0.remove(index).tally).unwrap_or_default();
        how(&mut tally, winner.map(|seat| if swapped { seat.other() } else { seat }));
        self.0.push(Score { rivals, tally });
        if self.0.len() > MAX_SCORES {
            let oldest = self.0.iter().position(|it| matches!(it.rivals, Rivals::People(_)));
            self.0.remove(oldest.unwrap_or(0));
        }
    }
}

/// Whose score `setup` plays for, and whether they sit the other way round there.
fn rivals_of(setup: &Setup) -> (Rivals, bool) {
    if setup.opponent == Opponent::Computer {
        return (Rivals::Computer(setup.level, setup.variants.grid), false);
    }
    let mut names = setup.names.clone();
    let swapped = names[Seat::One] > names[Seat::Two];
    names.0.sort();
    (Rivals::People(names), swapped)
}
