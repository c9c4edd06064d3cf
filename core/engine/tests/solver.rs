//! The solver against plain minimax, and its promises about slices and memory.

mod solver_support;

use four_engine::Rng;
use four_engine::rules::{Column, Grid};
use four_engine::solver::{Analyze, Instructions, NODES_PER_STEP, Precision, Score, Solve, Solver};
use solver_support::{Minimax, TINY_TABLE, position, quiet_position};

#[test]
fn every_position_of_late_games_gets_the_score_of_plain_minimax() {
    let mut rng = Rng::new(1);
    let mut solver = Solver::new(TINY_TABLE);
    for round in 0..250 {
        let mut minimax = Minimax::default();
        minimax.score(quiet_position(&mut rng, 27 + round % 10));
        for (position, expected) in minimax.0 {
            assert_eq!(solver.solve(position, Precision::Strong), expected, "{position:?}");
        }
    }
}

#[test]
fn weak_scores_bounds_and_columns_agree_with_plain_minimax() {
    let mut rng = Rng::new(2);
    let mut solver = Solver::new(TINY_TABLE);
    for round in 0..260 {
        let mut minimax = Minimax::default();
        let position = quiet_position(&mut rng, 30 + round % 13);
        let expected = minimax.score(position);
        assert_eq!(solver.solve(position, Precision::Weak), expected.weak(), "{position:?}");
        for target in (-8..=8).chain([i8::MIN, i8::MAX]).map(Score::new) {
            assert_eq!(solver.at_least(position, target), expected >= target, "{position:?}");
        }
        let column = |index| position.after(Column::from_index(index));
        let columns = std::array::from_fn(|index| column(index).map(|next| -minimax.score(next)));
        assert_eq!(solver.analyze(position), columns, "{position:?}");
    }
}

#[test]
fn a_middle_game_scores_as_its_mirror_image_and_its_best_column_do() {
    let mut rng = Rng::new(3);
    let (mut tiny, mut roomy) = (Solver::new(TINY_TABLE), Solver::new(1 << 20));
    for round in 0..120 {
        let position = quiet_position(&mut rng, 16 + round % 8);
        let score = tiny.solve(position, Precision::Strong);
        tiny.clear();
        assert_eq!(tiny.solve(position.mirrored(), Precision::Strong), score, "{position:?}");
        assert_eq!(roomy.analyze(position).into_iter().max(), Some(Some(score)), "{position:?}");
    }
}

#[test]
fn every_kind_of_processor_searches_the_same_nodes() {
    let search = |instructions| {
        let (mut rng, mut solver) = (Rng::new(4), Solver::new(1 << 20));
        solver.set_instructions(instructions);
        let mut solve = |ply| solver.solve(quiet_position(&mut rng, ply), Precision::Strong);
        ((14..40).map(&mut solve).collect::<Vec<_>>(), solver.nodes())
    };
    let searches: Vec<_> = Instructions::available().into_iter().map(search).collect();
    assert!(searches[0].1 > 10_000);
    assert!(searches.iter().all(|search| *search == searches[0]), "{searches:?}");
}

#[test]
fn a_search_gets_there_a_node_at_a_time_even_if_the_table_is_emptied_in_between() {
    let mut rng = Rng::new(5);
    let mut solver = Solver::new(TINY_TABLE);
    for _ in 0..40 {
        let position = quiet_position(&mut rng, 29);
        let mut task = Solve::new(position, Precision::Strong);
        let score = solver.finish(|solver| {
            solver.clear();
            task.search(solver, 1)
        });
        assert_eq!(score, Minimax::default().score(position), "{position:?}");
    }
}

#[test]
fn a_step_is_bounded_and_a_dropped_task_spoils_nothing() {
    let mut solver = Solver::new(1 << 20);
    let mut task = Analyze::new(position(""), Precision::Strong);
    for step in 1..=3 {
        assert_eq!(task.step(&mut solver), None);
        assert_eq!(solver.nodes(), step * NODES_PER_STEP);
    }
    drop(task);
    assert_eq!(solver.solve(position("4455"), Precision::Strong), Score::new(18));
}

#[test]
fn the_table_is_allocated_only_when_a_search_needs_it() {
    let mut solver = Solver::new(1 << 20);
    assert_eq!(solver.solve(position("121212"), Precision::Strong), Score::new(18));
    assert!(!solver.has_table());
    solver.solve(position("4455"), Precision::Strong);
    assert!(solver.has_table());
}

#[test]
fn a_finished_game_is_lost_for_the_side_to_move_and_has_no_columns() {
    let mut solver = Solver::new(TINY_TABLE);
    assert_eq!(solver.solve(position("1212121"), Precision::Strong), Score::new(-18));
    assert_eq!(solver.analyze(position("1212121")), [None; 7]);
}

#[test]
fn a_score_says_how_many_more_pieces_the_winner_needs() {
    let (open_two, open_three) = (position("4455"), position("44553"));
    assert_eq!(Score::winning_in(&open_two, 2), Score::new(18));
    assert_eq!(Score::new(18).pieces_to_win(&open_two), Some(2));
    assert_eq!(Score::new(-18).pieces_to_win(&open_three), Some(1));
    assert_eq!(Score::DRAW.pieces_to_win(&open_two), None);
}

#[test]
#[should_panic(expected = "only the standard board")]
fn the_five_board_is_not_solved() {
    Solve::new(four_engine::rules::Position::empty(Grid::Five), Precision::Weak);
}
