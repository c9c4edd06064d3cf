//! The questions that a solver answers, a slice at a time.

use super::search::Proof;
use super::{Score, Solver};
use crate::rules::{Grid, Outcome, Position};

/// About 10 ms of searching.
const NODES_PER_STEP: u64 = 60_000;

/// How much of a score is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    /// Only who wins: 1, 0 or -1.
    Weak,
    /// The exact score.
    Strong,
}

/// What each column is worth to the side that plays it, by [`Column::index`]. A full column has no
/// score, and neither has any column of a finished game.
///
/// [`Column::index`]: crate::rules::Column::index
pub type ColumnScores = [Option<Score>; 7];

/// Finds the score of a position.
///
/// A finished game has a score too: 0 if drawn, and otherwise the loss that the side to move has
/// suffered. So a column is always worth minus the score of the position after it.
#[derive(Debug, Clone)]
pub struct Solve {
    position: Position,
    /// The score is known to lie in `low..=high`.
    low: i32,
    high: i32,
    proof: Option<(i32, Proof)>,
}

impl Solve {
    /// # Panics
    /// If `position` is not on the standard board.
    pub fn new(position: Position, precision: Precision) -> Self {
        match precision {
            Precision::Weak => Self::clamped(position, -1, 1),
            Precision::Strong => Self::clamped(position, -21, 21),
        }
    }

    /// Finds the number in `least..=most` that is nearest to the score.
    fn clamped(position: Position, least: i32, most: i32) -> Self {
        assert_eq!(position.grid(), Grid::Four, "only the standard board can be solved");
        let ply = position.ply() as i32;
        let wins_at_once = position.winning_columns(position.side_to_move()).next().is_some();
        let (low, high) = match position.outcome() {
            Some(Outcome::Draw) => (0, 0),
            Some(Outcome::Won(_)) => (-(44 - ply) / 2, -(44 - ply) / 2),
            None if wins_at_once => ((43 - ply) / 2, (43 - ply) / 2),
            None => (-(42 - ply) / 2, (41 - ply) / 2),
        };
        Self { position, low: low.clamp(least, most), high: high.clamp(least, most), proof: None }
    }

    /// Works for about 10 ms at most. Once it has the answer, it gives it at every call.
    pub fn step(&mut self, solver: &mut Solver) -> Option<Score> {
        self.run(solver, solver.nodes() + NODES_PER_STEP)
    }

    fn run(&mut self, solver: &mut Solver, limit: u64) -> Option<Score> {
        while self.low < self.high {
            let next = self.next_target();
            let (target, proof) =
                self.proof.get_or_insert_with(|| (next, Proof::new(self.position, next)));
            if proof.run(solver, limit)? {
                self.low = *target;
            } else {
                self.high = *target - 1;
            }
            self.proof = None;
        }
        Some(Score::new(self.low as i8))
    }

    /// Quick wins and losses are cheap to rule out, so those are asked about first.
    fn next_target(&self) -> i32 {
        let middle = self.low + (self.high - self.low) / 2;
        1 + if middle <= 0 { middle.min(self.low / 2) } else { middle.max(self.high / 2) }
            .clamp(self.low, self.high - 1)
    }
}

/// Finds whether the score of a position is at least some score: one search, where [`Solve`] needs
/// several.
#[derive(Debug, Clone)]
pub struct AtLeast {
    score: Score,
    solve: Solve,
}

impl AtLeast {
    /// # Panics
    /// If `position` is not on the standard board.
    pub fn new(position: Position, score: Score) -> Self {
        let target = i32::from(score.value().clamp(-22, 22));
        Self {
            score: Score::new(target as i8),
            solve: Solve::clamped(position, target - 1, target),
        }
    }

    /// Works for about 10 ms at most. Once it has the answer, it gives it at every call.
    pub fn step(&mut self, solver: &mut Solver) -> Option<bool> {
        Some(self.solve.step(solver)? == self.score)
    }
}

/// Finds the score of every column.
#[derive(Debug, Clone)]
pub struct Analyze {
    columns: [Option<Solve>; 7],
}

impl Analyze {
    /// # Panics
    /// If `position` is not on the standard board.
    pub fn new(position: Position, precision: Precision) -> Self {
        assert_eq!(position.grid(), Grid::Four, "only the standard board can be solved");
        let mut columns = [const { None }; 7];
        for column in position.open_columns().filter(|_| position.outcome().is_none()) {
            columns[column.index()] =
                position.after(column).map(|next| Solve::new(next, precision));
        }
        Self { columns }
    }

    /// Works for about 10 ms at most. Once it has the answer, it gives it at every call.
    pub fn step(&mut self, solver: &mut Solver) -> Option<ColumnScores> {
        let limit = solver.nodes() + NODES_PER_STEP;
        let mut scores = [None; 7];
        for (score, solve) in scores.iter_mut().zip(&mut self.columns) {
            if let Some(solve) = solve {
                *score = Some(-solve.run(solver, limit)?);
            }
        }
        Some(scores)
    }
}
