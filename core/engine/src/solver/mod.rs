//! An exact solver for the standard board.
//!
//! A [`Solver`] owns the table and the book, which change how fast an answer comes and never what
//! it is. A question is a task ([`Solve`], [`AtLeast`], [`Analyze`]) whose `step` works for about
//! 10 ms. Dropping a task cancels it, and tasks may take turns on one solver.
//!
//! ```
//! use four_engine::rules::{Game, Grid};
//! use four_engine::solver::{Precision, Solve, Solver};
//!
//! let position = Game::parse(Grid::Four, "4455").unwrap().position();
//! let mut solver = Solver::new(1 << 20);
//! let mut task = Solve::new(position, Precision::Strong);
//! let score = loop {
//!     if let Some(score) = task.step(&mut solver) {
//!         break score;
//!     }
//! };
//! assert_eq!(score.pieces_to_win(&position), Some(2));
//! ```

mod book;
mod score;
mod search;
mod tasks;

pub use book::{Book, BookError};
pub use score::Score;
pub use tasks::{Analyze, AtLeast, ColumnScores, Precision, Solve};

use crate::rules::Position;

/// The memory that searches share.
pub struct Solver {
    table_bytes: usize,
    table: Vec<u64>,
    book: Book,
    nodes: u64,
}

impl Solver {
    /// The size of table that the apps use, and for which the book is made.
    pub const DEFAULT_TABLE_BYTES: usize = 32 << 20;

    /// A solver with no book, whose table takes at most `table_bytes` once it is first needed.
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, table: Vec::new(), book: Book::default(), nodes: 0 }
    }

    /// Empties the table, allocating it if need be. The book and the count of nodes stay.
    pub fn clear(&mut self) {
        self.table.clear();
        self.table.resize((self.table_bytes / 8).max(2) - 1, 0);
    }

    /// Uses `book` from now on, in tasks that have begun as well.
    pub fn set_book(&mut self, book: Book) {
        self.book = book;
    }

    /// The book in use, which is empty until one is set.
    pub fn book(&self) -> &Book {
        &self.book
    }

    /// How many positions it has searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs [`Solve`] to its end.
    pub fn solve(&mut self, position: Position, precision: Precision) -> Score {
        let mut task = Solve::new(position, precision);
        self.finish(|solver| task.step(solver))
    }

    /// Runs [`AtLeast`] to its end.
    pub fn at_least(&mut self, position: Position, score: Score) -> bool {
        let mut task = AtLeast::new(position, score);
        self.finish(|solver| task.step(solver))
    }

    /// Runs [`Analyze`] to its end, for exact scores.
    pub fn analyze(&mut self, position: Position) -> ColumnScores {
        let mut task = Analyze::new(position, Precision::Strong);
        self.finish(|solver| task.step(solver))
    }

    /// Steps any task until it answers.
    pub fn finish<T>(&mut self, mut step: impl FnMut(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(answer) = step(self) {
                return answer;
            }
        }
    }
}
