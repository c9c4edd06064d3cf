use four_engine::ai::Level;
use four_engine::rules::{BySeat, Seat, Variants};
use serde::{Deserialize, Serialize};

use crate::api::Ink;
use crate::text::Text;

/// In characters.
pub const MAX_NAME_LENGTH: usize = 24;

/// How games on this device are played. It keeps the choices for both opponents, so that
/// switching between them forgets nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub opponent: Opponent,
    pub level: Level,
    /// When the person moves, against the computer.
    pub starts: Starts,
    /// Whether two people take turns starting.
    pub take_turns: bool,
    /// The names of two people. An empty one means that none was given.
    pub names: BySeat<String>,
    pub variants: Variants,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer,
    Person,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Starts {
    First,
    Second,
    Alternate,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            level: Level::Easy,
            starts: Starts::First,
            take_turns: true,
            names: BySeat::default(),
            variants: Variants::default(),
        }
    }
}

impl Setup {
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.opponent == Opponent::Computer && seat == Seat::Two
    }

    pub fn first_starter(&self) -> Seat {
        let second = self.opponent == Opponent::Computer && self.starts == Starts::Second;
        if second { Seat::Two } else { Seat::One }
    }

    /// Whether the other seat opens the game after a finished one.
    pub fn alternates(&self) -> bool {
        self.variants.match_length.is_some()
            || match self.opponent {
                Opponent::Computer => self.starts == Starts::Alternate,
                Opponent::Person => self.take_turns,
            }
    }

    /// Whether each seat keeps one color. If not, whoever starts has the opening color.
    pub fn keeps_colors(&self) -> bool {
        self.opponent == Opponent::Person && self.variants.match_length.is_none()
    }

    /// What `seat` is called: the name given, or else its color if it keeps one.
    pub fn name(&self, seat: Seat, opening: Ink, text: Text) -> String {
        match (self.opponent, seat) {
            (Opponent::Computer, Seat::One) => text.you(),
            (Opponent::Computer, Seat::Two) => text.computer(),
            _ if !self.names[seat].is_empty() => self.names[seat].clone(),
            (_, Seat::One) if self.keeps_colors() => text.ink(opening),
            (_, Seat::Two) if self.keeps_colors() => text.ink(opening.other()),
            (_, Seat::One) => text.player(1),
            (_, Seat::Two) => text.player(2),
        }
    }

    pub fn name_fits(&self, seat: Seat) -> bool {
        self.names[seat].trim().chars().nth(MAX_NAME_LENGTH).is_none()
    }

    pub fn is_playable(&self) -> bool {
        self.level.plays_on(self.variants.grid) && Seat::BOTH.iter().all(|&it| self.name_fits(it))
    }
}
