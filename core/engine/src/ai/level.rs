use serde::{Deserialize, Serialize};

use crate::rules::Grid;

/// How well the computer plays, from weakest to strongest.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Plays by eye, and sometimes misses a win or a block.
    #[default]
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Looks much further, and knows odd and even rows.
    Hard,
    /// Never gives up the value of a position.
    Perfect,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// Whether it is on offer for `grid`. Five in a row is not solved, so it has no Perfect.
    pub const fn plays_on(self, grid: Grid) -> bool {
        !matches!((self, grid), (Self::Perfect, Grid::Five))
    }
}
