use serde::{Deserialize, Serialize};

use super::{BySeat, Grid, Seat};

/// The variants, which combine freely.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variants {
    /// Four or five in a row.
    pub grid: Grid,
    /// Swap colors: a match in which the players take turns at having the opening color.
    pub match_length: Option<MatchLength>,
    /// Timed turns.
    pub turn_limit: Option<TurnLimit>,
}

/// How many games a match has. It is even, so that each player starts half.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct MatchLength(u32);

impl MatchLength {
    /// The lengths on offer.
    pub const ALL: [Self; 4] = [Self(2), Self(4), Self(6), Self(10)];
    /// The length that is offered first.
    pub const USUAL: Self = Self(4);

    /// How many games.
    pub const fn games(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for MatchLength {
    type Error = &'static str;

    fn try_from(games: u32) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|it| it.0 == games).ok_or("a match has 2, 4, 6 or 10 games")
    }
}

impl From<MatchLength> for u32 {
    fn from(length: MatchLength) -> u32 {
        length.0
    }
}

/// How long a person has for a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct TurnLimit(u32);

impl TurnLimit {
    /// The limits on offer.
    pub const ALL: [Self; 3] = [Self(5), Self(10), Self(20)];
    /// The limit that is offered first.
    pub const USUAL: Self = Self(10);

    /// The limit in seconds.
    pub const fn seconds(self) -> u32 {
        self.0
    }

    /// The limit in milliseconds.
    pub const fn millis(self) -> i64 {
        self.0 as i64 * 1000
    }
}

impl TryFrom<u32> for TurnLimit {
    type Error = &'static str;

    fn try_from(seconds: u32) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|it| it.0 == seconds).ok_or("a turn lasts 5, 10 or 20 seconds")
    }
}

impl From<TurnLimit> for u32 {
    fn from(limit: TurnLimit) -> u32 {
        limit.0
    }
}

/// The results of some games, by seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many games each seat won.
    pub wins: BySeat<u32>,
    /// How many nobody won.
    pub draws: u32,
}

impl Tally {
    /// Counts a game that `winner` won, or a draw.
    pub fn add(&mut self, winner: Option<Seat>) {
        let count = self.count_of(winner);
        *count = count.saturating_add(1);
    }

    /// Takes back what [`add`](Self::add) counted.
    pub fn remove(&mut self, winner: Option<Seat>) {
        let count = self.count_of(winner);
        *count = count.saturating_sub(1);
    }

    /// How many games have been counted.
    pub fn games(&self) -> u32 {
        self.wins.0.into_iter().fold(self.draws, u32::saturating_add)
    }

    /// The seat with more wins, unless they are level.
    pub fn leader(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat] > self.wins[seat.other()])
    }

    fn count_of(&mut self, winner: Option<Seat>) -> &mut u32 {
        match winner {
            Some(seat) => &mut self.wins[seat],
            None => &mut self.draws,
        }
    }
}
