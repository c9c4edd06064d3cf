//! The level that never gives up the value of a position.

use std::cmp::Reverse;

use crate::Rng;
use crate::rules::{Column, Grid, Position, bits};
use crate::solver::{AtLeast, NODES_PER_STEP, Precision, Score, Solve, Solver};

/// In a drawn game, a reply counts as a trap if Perfect then wins within this many pieces.
const TRAP_DEPTH: u32 = 3;

/// Chooses Perfect's move: the first that keeps the exact score, in an order that depends only on
/// the position, its score and the seed. So the table and the book change nothing but its speed.
#[derive(Debug, Clone)]
pub struct PerfectMove {
    position: Position,
    score: Solve,
    /// The columns that may still be chosen, the favorite last.
    columns: Vec<Column>,
    /// Whether the favorite falls short of the score. There is none until the score is known.
    falls_short: Option<AtLeast>,
}

impl PerfectMove {
    /// There is no move to choose in a finished game, or on the five board.
    pub fn new(position: Position, seed: u64) -> Option<Self> {
        if position.grid() != Grid::Four || position.outcome().is_some() {
            return None;
        }
        // A win or a block is always among the best moves, and it blocks even when that is too late.
        let side = position.side_to_move();
        let mut columns: Vec<Column> = position.winning_columns(side).collect();
        if columns.is_empty() {
            columns.extend(position.winning_columns(side.other()));
        }
        if columns.is_empty() {
            columns.extend(position.open_columns());
        }
        Rng::keyed(seed, position.key()).shuffle(&mut columns);
        let score = Solve::new(position, Precision::Strong);
        Some(Self { position, score, columns, falls_short: None })
    }

    /// Works for about 10 ms at most. Once it has the answer, it gives it at every call.
    pub fn step(&mut self, solver: &mut Solver) -> Option<Column> {
        let limit = solver.nodes() + NODES_PER_STEP;
        while self.columns.len() > 1 {
            let score = self.score.search(solver, limit - solver.nodes())?;
            if let Some(question) = &mut self.falls_short {
                let falls_short = match solver.book().best_columns(&self.position) {
                    Some(best) => !best.contains(self.columns.last()?),
                    None => question.search(solver, limit - solver.nodes())?,
                };
                if !falls_short {
                    break;
                }
                self.columns.pop();
            } else if score.is_drawn() {
                self.columns.sort_by_cached_key(|&column| traps(&self.position, column));
            }
            let child = self.position.after(*self.columns.last()?)?;
            self.falls_short = Some(AtLeast::new(child, Score::new(1 - score.value())));
        }
        self.columns.last().copied()
    }
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.open_columns().filter_map(move |column| position.after(column))
}

/// How many replies to `column` lose quickly, then how few of those lose at once: anyone sees those.
fn traps(position: &Position, column: Column) -> (usize, Reverse<usize>) {
    let replies = || position.after(column).into_iter().flat_map(children);
    let losing = |pieces| replies().filter(|next| wins_within(next, pieces)).count();
    (losing(TRAP_DEPTH), Reverse(losing(1)))
}

/// Whether the side to move can force a line with at most `pieces` more.
fn wins_within(position: &Position, pieces: u32) -> bool {
    let side = position.side_to_move();
    if bits::has_line(Grid::Four, position.pieces(side.other())) {
        return false;
    }
    let forces = |child: Position| {
        child.playable() != 0 && children(child).all(|next| wins_within(&next, pieces - 1))
    };
    position.winning_columns(side).next().is_some() || pieces > 1 && children(*position).any(forces)
}
