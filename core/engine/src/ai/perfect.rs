//! The level that never gives up the value of a position.

use crate::Rng;
use crate::rules::{Column, Grid, Position};
use crate::solver::{Analyze, Precision, Solver};

/// Chooses Perfect's move, from exact scores and the seed alone.
#[derive(Debug, Clone)]
pub struct PerfectMove {
    rng: Rng,
    analyze: Analyze,
}

impl PerfectMove {
    /// There is no move to choose in a finished game, or on the five board.
    pub fn new(position: Position, seed: u64) -> Option<Self> {
        (position.grid() == Grid::Four && position.outcome().is_none()).then(|| Self {
            rng: Rng::keyed(seed, position.key()),
            analyze: Analyze::new(position, Precision::Strong),
        })
    }

    /// Works for about 10 ms at most.
    pub fn step(&mut self, solver: &mut Solver) -> Option<Column> {
        let scores = self.analyze.step(solver)?;
        let best = scores.into_iter().max()?;
        let columns = Grid::Four.columns().filter(|column| scores[column.index()] == best);
        self.rng.clone().pick(&columns.collect::<Vec<_>>())
    }
}
