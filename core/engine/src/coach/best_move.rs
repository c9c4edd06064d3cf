//! One best column and its value, for as little search as will do.

use super::tactics::{from_the_middle, giveaways, winning_cell};
use crate::ai::{Effort, Lookahead, Value};
use crate::rules::{Column, Position};
use crate::solver::{AtLeast, Precision, Score, Solve, Solver};

/// A search of a position in which the game is not over.
pub(super) struct BestMove {
    position: Position,
    /// The columns that may still be the best, the next to try last.
    candidates: Vec<Column>,
    stage: Stage,
}

enum Stage {
    Looking(Lookahead),
    Scoring(Solve),
    /// The score is known, and the test is whether the last candidate falls short of it.
    Matching(Score, Option<AtLeast>),
}

impl BestMove {
    /// By the solver, on the standard board.
    pub fn exact(position: Position) -> Self {
        Self::at(position, Stage::Scoring(Solve::new(position, Precision::Strong)))
    }

    /// The same, where the score is known already.
    pub fn with_score(position: Position, score: Score) -> Self {
        Self::at(position, Stage::Matching(score, None))
    }

    /// By Hard's search, which may prove nothing.
    pub fn estimated(position: Position) -> Self {
        Self::at(position, Stage::Looking(Lookahead::new(position, Effort::HARD)))
    }

    fn at(position: Position, stage: Stage) -> Self {
        let side = position.side_to_move();
        let mut candidates = from_the_middle(position);
        candidates.reverse();
        let is_safe = |column: &Column| giveaways(position).all(|cell| cell.column != *column);
        if let Some(cell) = winning_cell(position, side).or(winning_cell(position, side.other())) {
            candidates = vec![cell.column];
        } else if candidates.iter().any(is_safe) {
            candidates.retain(is_safe);
        }
        Self { position, candidates, stage }
    }

    pub fn step(&mut self, solver: &mut Solver) -> Option<(Column, Value)> {
        match &mut self.stage {
            Stage::Looking(lookahead) => {
                let mut ranking = lookahead.step().then(|| lookahead.proofs())?;
                return ranking.find(|(column, _)| self.candidates.contains(column));
            }
            Stage::Scoring(solve) => self.stage = Stage::Matching(solve.step(solver)?, None),
            Stage::Matching(score, test) => {
                let column = *self.candidates.last()?;
                let after = self.position.after(column)?;
                let too_good_a_reply = Score::new(1 - score.value());
                let falls_short = self.candidates.len() > 1
                    && test
                        .get_or_insert_with(|| AtLeast::new(after, too_good_a_reply))
                        .step(solver)?;
                if !falls_short {
                    return Some((column, Value::of_score(*score, &self.position)));
                }
                *test = None;
                self.candidates.pop();
            }
        }
        None
    }
}
