//! The solver against plain minimax.

use four_engine::Rng;
use four_engine::rules::{Grid, Outcome, Position};
use four_engine::solver::{Precision, Score, Solver};

/// The score by its definition, with no pruning and no table.
fn minimax(position: Position) -> i8 {
    match position.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Won(side)) => position.pieces(side).count_ones() as i8 - 22,
        None => children(position).map(|child| -minimax(child)).max().unwrap(),
    }
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.open_columns().filter_map(move |column| position.after(column))
}

/// A position of `ply` pieces from random moves, none of which ends the game or gives it away.
fn quiet_position(rng: &mut Rng, ply: usize) -> Position {
    let mut position = Position::empty(Grid::Four);
    while position.ply() < ply {
        let quiet: Vec<_> = children(position)
            .filter(|child| child.winning_columns(child.side_to_move()).next().is_none())
            .collect();
        position = rng.pick(&quiet).unwrap_or(Position::empty(Grid::Four));
    }
    position
}

#[test]
fn late_positions_get_the_score_of_plain_minimax() {
    let mut rng = Rng::new(1);
    let mut solver = Solver::new(256);
    for round in 0..300 {
        let position = quiet_position(&mut rng, 33 + round % 10);
        let expected = Score::new(minimax(position));
        assert_eq!(solver.solve(position, Precision::Strong), expected, "{position:?}");
        assert_eq!(solver.solve(position, Precision::Weak), expected.weak(), "{position:?}");
    }
}
