//! Plain minimax, and positions to try it on.

#![allow(dead_code, reason = "each test file uses a part")]

use std::collections::HashMap;

use four_engine::Rng;
use four_engine::rules::{Game, Grid, Outcome, Position};
use four_engine::solver::Score;

/// The smallest table there is, so that entries collide all the time.
pub const TINY_TABLE: usize = 0;

pub fn position(moves: &str) -> Position {
    Game::parse(Grid::Four, moves).unwrap().position()
}

pub fn children(position: Position) -> impl Iterator<Item = Position> {
    position.open_columns().filter_map(move |column| position.after(column))
}

/// A position of `ply` pieces from random moves, none of which lets the other side win at once.
pub fn quiet_position(rng: &mut Rng, ply: usize) -> Position {
    let mut position = Position::empty(Grid::Four);
    while position.ply() < ply {
        let quiet: Vec<_> = children(position).filter(|child| !child.wins_at_once()).collect();
        position = rng.pick(&quiet).unwrap_or(Position::empty(Grid::Four));
    }
    position
}

/// Scores by their definition, with no pruning. It remembers every position that it has scored.
#[derive(Default)]
pub struct Minimax(pub HashMap<Position, Score>);

impl Minimax {
    pub fn score(&mut self, position: Position) -> Score {
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let score = match position.outcome() {
            Some(Outcome::Draw) => Score::DRAW,
            Some(Outcome::Won(side)) => Score::new(position.pieces(side).count_ones() as i8 - 22),
            None => children(position).map(|child| -self.score(child)).max().unwrap(),
        };
        self.0.insert(position, score);
        score
    }
}
