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

mod board;
mod book;
mod bounds;
mod children;
mod cpu;
mod features;
mod order;
mod score;
mod search;
mod table;
mod tasks;
pub mod training;

pub use book::{Book, BookError};
pub use cpu::Instructions;
pub use score::Score;
pub use tasks::{Analyze, AtLeast, ColumnScores, NODES_PER_STEP, Precision, Solve};

use crate::rules::Position;
use order::Weights;
use table::Table;

/// The memory that searches share.
#[derive(Debug)]
pub struct Solver {
    table_bytes: usize,
    memory: Option<(Table, Weights)>,
    book: Book,
    nodes: u64,
    instructions: Instructions,
}

impl Solver {
    /// The size of table that the apps use, and for which the book is made.
    pub const DEFAULT_TABLE_BYTES: usize = 32 << 20;

    /// A solver with no book. Its table is allocated by the first search, and takes at most
    /// `table_bytes`, or 8 KiB if that is more.
    pub fn new(table_bytes: usize) -> Self {
        let instructions = Instructions::best();
        Self { table_bytes, memory: None, book: Book::default(), nodes: 0, instructions }
    }

    fn allocate(table_bytes: usize) -> (Table, Weights) {
        (Table::new(table_bytes), Weights::built_in())
    }

    /// Whether it has needed its table yet.
    pub fn has_table(&self) -> bool {
        self.memory.is_some()
    }

    /// Empties the table, allocating it if need be. The book and the count of nodes stay.
    pub fn clear(&mut self) {
        self.memory.get_or_insert_with(|| Self::allocate(self.table_bytes)).0.clear();
    }

    /// Searches with `instructions` in place of the fastest, to compare the two.
    pub fn set_instructions(&mut self, instructions: Instructions) {
        self.instructions = instructions;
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
