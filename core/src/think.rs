//! The work that the session hands to the thinker, and what comes back.

use four_engine::ai::{Level, MoveSearch};
use four_engine::rules::{Column, Game};
use four_engine::solver::Solver;
use serde::{Deserialize, Serialize};

use crate::scenes::coach::{CoachFinding, CoachTask};

/// From this many pieces on, the solver is quick without the book.
pub const PLIES_THAT_NEED_THE_BOOK: usize = 18;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move { level: Level, game: Game, seed: u64 },
    Coach(CoachTask),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Move(Column),
    Coach(CoachFinding),
}

/// What one slice of work came to.
pub enum Progress {
    Working,
    /// A finding, with more to come.
    Found(Finding),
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
            Self::Coach(task) => task.needs_book(),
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
            Self::Coach(task) => task.begin(),
        }
    }
}
