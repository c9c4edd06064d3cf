//! The work that the session hands to the thinker, and what comes back.

use four_engine::ai::{Level, MoveSearch};
use four_engine::rules::{Column, Game};
use four_engine::solver::Solver;
use serde::{Deserialize, Serialize};

/// From this many pieces on, the solver is quick without the book.
const PLIES_THAT_NEED_THE_BOOK: usize = 18;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move { level: Level, game: Game, seed: u64 },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Move(Column),
}

/// What one slice of work came to.
pub enum Progress {
    Working,
    /// The last finding of the task.
    Finished(Finding),
}

/// A task under way. Each call works for about 10 ms.
pub type Work = Box<dyn FnMut(&mut Solver) -> Progress + Send>;

impl Task {
    /// Whether it would be too slow until the opening book has loaded.
    pub fn needs_book(&self) -> bool {
        match self {
            Self::Move { level, game, .. } => {
                *level == Level::Perfect && game.ply() < PLIES_THAT_NEED_THE_BOOK
            }
        }
    }

    /// Starts the task, unless it makes no sense.
    pub fn begin(self) -> Option<Work> {
        match self {
            Self::Move { level, game, seed } => {
                game.turn()?;
                let mut search = MoveSearch::new(level, game.position(), seed);
                Some(Box::new(move |solver| {
                    let column = search.step(solver).map(Finding::Move);
                    column.map_or(Progress::Working, Progress::Finished)
                }))
            }
        }
    }
}
