use serde::{Deserialize, Serialize};

use super::best_move::BestMove;
use super::tactics::{Fork, giveaways, winning_cell};
use crate::ai::Value;
use crate::rules::{Column, Grid, Position};
use crate::solver::Solver;

/// A best column, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to play.
    pub column: Column,
    /// Why there.
    pub reason: Reason,
}

/// Why a column is best. Each is true of the position, and the plainest that applies is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It completes a line.
    Win,
    /// The other side would complete a line there.
    Block,
    /// It makes two threats.
    MakesFork(Fork),
    /// Every other column is one of the [`giveaways`](super::giveaways).
    OnlySafeColumn,
    /// The other side was ready to make this fork, and can now make none.
    StopsFork(Fork),
    /// Nothing on the board shows why: it keeps this value.
    Keeps(Value),
}

/// The search for a hint. It is exact on the standard board, and Hard's on the five board.
pub struct HintSearch {
    position: Position,
    best: BestMove,
}

impl HintSearch {
    /// There is no hint once the game is over.
    pub fn new(position: Position) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position,
            best: match position.grid() {
                Grid::Four => BestMove::exact(position),
                Grid::Five => BestMove::estimated(position),
            },
        })
    }

    /// Works for about 10 ms at most.
    pub fn step(&mut self, solver: &mut Solver) -> Option<Hint> {
        Hint::at_a_glance(self.position).or_else(|| {
            let (column, value) = self.best.step(solver)?;
            // To a player who can win soon, stopping a fork is not the point.
            let stopped = stopped_fork(self.position, column);
            let reason = match (stopped, value) {
                (None, _) | (_, Value::Win(..=4)) => Reason::Keeps(value),
                (Some(fork), _) => Reason::StopsFork(fork),
            };
            Some(Hint { column, reason })
        })
    }
}

impl Hint {
    /// The hint of a position that needs no search.
    pub fn at_a_glance(position: Position) -> Option<Self> {
        let side = position.side_to_move();
        let (column, reason) = if let Some(cell) = winning_cell(position, side) {
            (cell.column, Reason::Win)
        } else if let Some(cell) = winning_cell(position, side.other()) {
            (cell.column, Reason::Block)
        } else if let Some(fork) = Fork::find(position, side) {
            (fork.piece.column, Reason::MakesFork(fork))
        } else {
            (only_safe_column(position)?, Reason::OnlySafeColumn)
        };
        Some(Self { column, reason })
    }
}

fn only_safe_column(position: Position) -> Option<Column> {
    let unsafe_cells = giveaways(position);
    let mut safe =
        position.open_columns().filter(|&it| unsafe_cells.clone().all(|cell| cell.column != it));
    let only = safe.next().filter(|_| safe.next().is_none())?;
    (unsafe_cells.count() > 0).then_some(only)
}

/// A move that only puts a fork off, by making a threat that must be answered, has not stopped it.
fn stopped_fork(position: Position, column: Column) -> Option<Fork> {
    let (side, after) = (position.side_to_move(), position.after(column)?);
    let is_stopped = Fork::find(after, side.other()).is_none()
        && [side, side.other()].into_iter().all(|it| winning_cell(after, it).is_none());
    Fork::find(position, side.other()).filter(|_| is_stopped)
}
