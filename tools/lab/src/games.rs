use four_engine::Rng;
use four_engine::ai::{Level, MoveSearch};
use four_engine::rules::{Game, Grid};
use four_engine::solver::Solver;

/// A whole game, with each move by the level, below Perfect, that `level` names for it.
pub fn play_out(grid: Grid, rng: &mut Rng, level: impl Fn(&Game, &mut Rng) -> Level) -> Game {
    let mut game = Game::new(grid);
    while game.outcome().is_none() {
        let search = MoveSearch::new(level(&game, rng), game.position(), rng.next_u64());
        game.play(search.finish(&mut Solver::new(0))).expect("the levels choose open columns");
    }
    game
}
