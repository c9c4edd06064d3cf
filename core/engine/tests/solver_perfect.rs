//! The Perfect level.

mod solver_support;

use std::collections::HashSet;

use four_engine::Rng;
use four_engine::ai::{Level, MoveSearch};
use four_engine::rules::{Column, Game, Grid, Outcome, Position, Side};
use four_engine::solver::{Book, Solver};
use solver_support::{Minimax, TINY_TABLE, children, position, quiet_position};

fn reply(position: Position, seed: u64, solver: &mut Solver) -> Column {
    MoveSearch::new(Level::Perfect, position, seed).finish(solver)
}

fn solver_with_book() -> Solver {
    let mut solver = Solver::new(Solver::DEFAULT_TABLE_BYTES);
    solver.set_book(Book::built_in());
    solver
}

#[test]
fn it_wins_soonest_loses_latest_and_never_spoils_a_draw() {
    let (mut rng, mut solver) = (Rng::new(1), Solver::new(TINY_TABLE));
    for seed in 0..400 {
        let mut minimax = Minimax::default();
        let position = quiet_position(&mut rng, 30 + seed % 12);
        let next = position.after(reply(position, seed as u64, &mut solver)).unwrap();
        assert_eq!(-minimax.score(next), minimax.score(position), "{position:?}");
    }
}

#[test]
fn in_a_drawn_game_it_leaves_the_most_replies_that_lose_within_three_pieces() {
    let (mut rng, mut solver) = (Rng::new(2), Solver::new(TINY_TABLE));
    let mut real_choices = 0;
    for seed in 0..500 {
        let mut minimax = Minimax::default();
        let position = quiet_position(&mut rng, 31);
        if !minimax.score(position).is_drawn() {
            continue;
        }
        let traps = |next: Position| {
            let loses = |reply: &Position| {
                let score = minimax.0[reply];
                score.is_won() && score.pieces_to_win(reply) <= Some(3)
            };
            children(next).filter(loses).count()
        };
        let draws = children(position).filter(|next| minimax.0[next].is_drawn());
        let counts: Vec<_> = draws.map(traps).collect();
        let chosen = position.after(reply(position, seed, &mut solver)).unwrap();
        assert_eq!(Some(&traps(chosen)), counts.iter().max(), "{position:?}");
        real_choices += usize::from(counts.iter().min() != counts.iter().max());
    }
    assert!(real_choices >= 10, "{real_choices}");
}

#[test]
fn it_still_blocks_when_it_cannot_block_both_ends() {
    for seed in 0..20 {
        let column = reply(position("44553"), seed, &mut Solver::new(TINY_TABLE));
        assert!([2, 6].contains(&column.number()), "{column}");
    }
}

#[test]
fn the_table_and_the_book_do_not_change_its_move() {
    let (mut rng, mut warm) = (Rng::new(3), solver_with_book());
    let quick_in_book = |position: &Position| {
        let book = warm.book();
        book.best_columns(position).is_some() && book.score(position).unwrap().value().abs() > 7
    };
    let openings = (0..5_000).map(|_| quiet_position(&mut rng, 5)).filter(quick_in_book);
    let mut positions: Vec<_> = openings.take(10).collect();
    assert_eq!(positions.len(), 10);
    positions.extend((0..60).map(|round| quiet_position(&mut rng, 18 + round % 10)));
    for (position, seed) in positions.into_iter().zip(0..) {
        let bare = reply(position, seed, &mut Solver::new(1 << 18));
        assert_eq!(reply(position, seed, &mut warm), bare, "{position:?}");
    }
}

#[test]
fn it_wins_every_game_that_it_opens_and_not_always_the_same_way() {
    let mut solver = solver_with_book();
    // The other side always tries the same columns, in the same order.
    let script = [4, 4, 3, 5, 2, 6, 1, 7].map(|number| Column::from_index(number - 1));
    let games = (0..20).map(|seed| {
        let mut game = Game::new(Grid::Four);
        while let Some(side) = game.turn() {
            let position = game.position();
            let mut scripted = script.into_iter().cycle().skip(game.ply() / 2);
            let column = match side {
                Side::First => reply(position, seed, &mut solver),
                Side::Second => scripted.find(|&it| position.after(it).is_some()).unwrap(),
            };
            game.play(column).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(Side::First)), "{game}");
        game.to_string()
    });
    let games: HashSet<_> = games.collect();
    assert!(games.len() >= 5, "{games:?}");
}
