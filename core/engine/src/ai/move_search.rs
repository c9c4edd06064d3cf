use super::perfect::PerfectMove;
use super::{Effort, Level, Lookahead, easy};
use crate::Rng;
use crate::rules::{Column, Position};
use crate::solver::Solver;

/// The computer's search for one move. The same level, position and seed give the same column on
/// every platform, so one seed can serve a whole game.
#[derive(Debug)]
pub struct MoveSearch {
    rng: Rng,
    method: Method,
}

#[derive(Debug)]
enum Method {
    Chosen(Column),
    Looking(Box<Lookahead>),
    Solving(Box<PerfectMove>),
}

impl MoveSearch {
    /// Starts a search. Where Perfect does not play, Hard stands in. If the game is over, the
    /// answer is the middle column, which the rules will refuse.
    pub fn new(level: Level, position: Position, seed: u64) -> Self {
        let mut rng = Rng::keyed(seed, position.key());
        let middle = position.grid().middle();
        let method = match level {
            _ if position.outcome().is_some() => Method::Chosen(middle),
            Level::Easy => Method::Chosen(easy::choose(position, &mut rng).unwrap_or(middle)),
            Level::Medium => Method::looking(position, Effort::MEDIUM, &mut rng),
            Level::Hard => Method::looking(position, Effort::HARD, &mut rng),
            Level::Perfect => match PerfectMove::new(position, seed) {
                Some(perfect) => Method::Solving(Box::new(perfect)),
                None => Method::looking(position, Effort::HARD, &mut rng),
            },
        };
        Self { rng, method }
    }

    /// Searches for about 10 ms, and gives the column once it is chosen. Only Perfect uses `solver`.
    pub fn step(&mut self, solver: &mut Solver) -> Option<Column> {
        let column = match &mut self.method {
            Method::Chosen(column) => *column,
            Method::Looking(lookahead) => {
                lookahead.step().then(|| lookahead.choose(&mut self.rng))??
            }
            Method::Solving(perfect) => perfect.step(solver)?,
        };
        self.method = Method::Chosen(column);
        Some(column)
    }

    /// Searches to the end, for callers that have nothing else to do.
    pub fn finish(mut self, solver: &mut Solver) -> Column {
        solver.finish(|solver| self.step(solver))
    }
}

impl Method {
    /// A win, or else a block, needs no search. It blocks even when that cannot save the game.
    fn looking(position: Position, effort: Effort, rng: &mut Rng) -> Self {
        let (side, effort) = (position.side_to_move(), effort.varied(position));
        [side, side.other()]
            .into_iter()
            .find_map(|side| rng.pick(&position.winning_columns(side).collect::<Vec<_>>()))
            .map_or_else(|| Self::Looking(Box::new(Lookahead::new(position, effort))), Self::Chosen)
    }
}
