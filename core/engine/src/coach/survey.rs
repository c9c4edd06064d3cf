//! The searches that a [`Review`](super::Review) is made of.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::ai::{Effort, Lookahead, Value};
use crate::rules::{Column, Game, Grid, Position};
use crate::solver::{Analyze, Precision, Solve, Solver};

/// Something to find out about the position after this many moves of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Is it won, drawn or lost? That is much quicker to find than in how many moves.
    Result(usize),
    /// What is it worth?
    Value(usize),
    /// What is each open column worth?
    Columns(usize),
}

impl Question {
    /// The position that it is about.
    pub const fn ply(self) -> usize {
        let (Self::Result(ply) | Self::Value(ply) | Self::Columns(ply)) = self;
        ply
    }
}

/// The answer to a [`Question`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Discovery {
    /// The position after this many moves is won (1), drawn (0) or lost (-1).
    Result(usize, i8),
    /// What it is worth.
    Value(usize, Value),
    /// What each of its open columns is worth.
    Columns(usize, Vec<(Column, Value)>),
}

/// Answers questions about one game, in the order asked. On the five board every question is
/// answered column by column, with what Hard's search proves.
pub struct Survey {
    game: Game,
    questions: VecDeque<Question>,
    search: Option<(Position, Search)>,
}

enum Search {
    Result(Box<Solve>),
    Value(Box<Solve>),
    Columns(Box<Analyze>),
    Proofs(Box<Lookahead>),
}

impl Survey {
    /// Starts on the first of `questions`.
    pub fn new(game: Game, questions: impl IntoIterator<Item = Question>) -> Self {
        Self { game, questions: questions.into_iter().collect(), search: None }
    }

    /// Whether every question has been answered.
    pub fn is_done(&self) -> bool {
        self.questions.is_empty() && self.search.is_none()
    }

    /// Works for about 10 ms at most, and gives the next answer if it has found it.
    pub fn step(&mut self, solver: &mut Solver) -> Option<Discovery> {
        if self.search.is_none() {
            let question = self.questions.pop_front()?;
            self.search = Some(self.begin(question));
        }
        let (position, search) = self.search.as_mut()?;
        let ply = position.ply();
        let discovery = match search {
            Search::Result(solve) => Discovery::Result(ply, solve.step(solver)?.value()),
            Search::Value(solve) => {
                Discovery::Value(ply, Value::of_score(solve.step(solver)?, position))
            }
            Search::Columns(analyze) => {
                let scores = Grid::Four.columns().zip(analyze.step(solver)?);
                let values =
                    scores.filter_map(|(it, score)| Some((it, Value::of_score(score?, position))));
                Discovery::Columns(ply, values.collect())
            }
            Search::Proofs(lookahead) => {
                Discovery::Columns(ply, lookahead.step().then(|| lookahead.proofs().collect())?)
            }
        };
        self.search = None;
        Some(discovery)
    }

    fn begin(&self, question: Question) -> (Position, Search) {
        let position = self.game.until(question.ply()).position();
        let search = match (position.grid(), question) {
            (Grid::Five, _) => {
                Search::Proofs(Lookahead::new(position, Effort::EVERY_COLUMN).into())
            }
            (_, Question::Result(_)) => {
                Search::Result(Solve::new(position, Precision::Weak).into())
            }
            (_, Question::Value(_)) => {
                Search::Value(Solve::new(position, Precision::Strong).into())
            }
            _ => Search::Columns(Analyze::new(position, Precision::Strong).into()),
        };
        (position, search)
    }
}
