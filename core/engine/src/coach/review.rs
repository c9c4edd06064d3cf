use super::{Discovery, Mistake, Question};
use crate::ai::Value;
use crate::rules::{Column, Game, Grid, Outcome, Position, Side};

/// From this many pieces on, scoring every column costs little more than scoring the position.
const CHEAP_FROM_PLY: usize = 16;

/// What is known of a game so far. A `ply` is a position: the number of moves played before it.
#[derive(Debug, Clone)]
pub struct Review {
    game: Game,
    plies: Vec<Ply>,
}

#[derive(Debug, Clone)]
struct Ply {
    position: Position,
    value: Option<Value>,
    columns: Option<Vec<(Column, Value)>>,
}

/// A move that a review points at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyMove {
    /// The position in which it was played. Its number in the game is one more.
    pub ply: usize,
    /// What was wrong with it, unless that lies too deep to point at.
    pub mistake: Option<Mistake>,
}

/// What a game came down to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The last move that turned a win or a draw into less for its player.
    DecidedBy(KeyMove),
    /// No move changed the result.
    NeverChanged,
    /// On the five board: no move changed the result from this position on, and of the one before
    /// it nothing was proved. This is past the last position if nothing was proved of that.
    ProvedFrom(usize),
}

impl Review {
    /// Knows nothing yet but the result, if the game is over.
    pub fn new(game: Game) -> Self {
        let ply = |count| {
            let position = game.until(count).position();
            let value = position.outcome().map(|outcome| match outcome {
                Outcome::Won(_) => Value::Loss(0),
                Outcome::Draw => Value::Draw,
            });
            Ply { position, value, columns: value.map(|_| Vec::new()) }
        };
        Self { plies: (0..=game.ply()).map(ply).collect(), game }
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is left to find out, last move first. The costly columns of the opening come after
    /// every value, so that the graph and the verdict do not wait for them.
    pub fn questions(&self) -> Vec<Question> {
        let is_cheap = |ply| ply >= CHEAP_FROM_PLY || self.game.grid() == Grid::Five;
        let open = (0..self.plies.len()).rev().filter(|&ply| self.columns(ply).is_none());
        let (late, early): (Vec<_>, Vec<_>) = open.partition(|&ply| is_cheap(ply));
        let values = early.iter().copied().filter(|&ply| self.value(ply).is_none());
        (late.into_iter().map(Question::Columns))
            .chain(values.map(Question::Value))
            .chain(early.iter().copied().map(Question::Columns))
            .collect()
    }

    /// Takes in an answer.
    pub fn record(&mut self, discovery: Discovery) {
        let (ply, value, columns) = match discovery {
            Discovery::Value(ply, value) => (ply, Some(value), None),
            Discovery::Columns(ply, mut columns) => {
                // What was proved of the next position holds for the column that led to it.
                let played = self.game.moves().get(ply);
                for (column, value) in &mut columns {
                    if *value == Value::Unknown && played == Some(column) {
                        *value = self.value_of_move(ply).unwrap_or(Value::Unknown);
                    }
                }
                (ply, columns.iter().map(|it| it.1).max_by_key(|it| it.rank()), Some(columns))
            }
        };
        if let Some(known) = self.plies.get_mut(ply) {
            known.value = value;
            known.columns = columns.or(known.columns.take());
        }
    }

    /// What a position is worth to its side to move, once that has been looked for.
    pub fn value(&self, ply: usize) -> Option<Value> {
        self.plies.get(ply)?.value
    }

    /// What the move that was played in a position was worth to its player.
    pub fn value_of_move(&self, ply: usize) -> Option<Value> {
        self.value(ply.checked_add(1)?).map(Value::of_last_move)
    }

    /// What each open column of a position is worth, once that has been looked for.
    pub fn columns(&self, ply: usize) -> Option<&[(Column, Value)]> {
        self.plies.get(ply)?.columns.as_deref()
    }

    /// The best column of a position, and of equals the one nearest the middle.
    pub fn best_column(&self, ply: usize) -> Option<Column> {
        let middle = self.game.grid().middle().index();
        let best = self.columns(ply)?.iter().max_by_key(|(column, value)| {
            (value.rank(), std::cmp::Reverse(column.index().abs_diff(middle)))
        })?;
        (best.1 != Value::Unknown).then_some(best.0)
    }

    /// The move played in a position, if it is known to have turned a win or a draw into less.
    pub fn blunder(&self, ply: usize) -> Option<KeyMove> {
        let (had, kept) = (self.value(ply)?.result()?, self.value_of_move(ply)?.result()?);
        let (position, column) = (self.plies[ply].position, self.game.moves()[ply]);
        (kept < had).then(|| KeyMove { ply, mistake: Mistake::of(position, column) })
    }

    /// What the game came down to, once enough is known to say.
    pub fn verdict(&self) -> Option<Verdict> {
        for ply in (0..self.plies.len()).rev() {
            if self.value(ply)? == Value::Unknown {
                return Some(Verdict::ProvedFrom(ply + 1));
            }
            if let Some(key_move) = self.blunder(ply) {
                return Some(Verdict::DecidedBy(key_move));
            }
        }
        Some(Verdict::NeverChanged)
    }

    /// The last time that the loser left a line unblocked, or failing that, the last time that
    /// they allowed a quick win which another column would have stopped.
    pub fn last_missed_block(&self) -> Option<KeyMove> {
        let loser = self.game.outcome()?.winner()?.other();
        let slips =
            (0..self.game.ply()).filter(|&ply| Side::at_ply(ply) == loser).filter_map(|ply| {
                let position = self.plies[ply].position;
                let mistake = Mistake::allowed_by(position, self.game.moves()[ply])?;
                let is_block = matches!(mistake, Mistake::MissedBlock(_));
                let had_a_choice = position.winning_columns(loser.other()).next().is_none()
                    && position
                        .open_columns()
                        .any(|it| Mistake::allowed_by(position, it).is_none());
                (is_block || had_a_choice)
                    .then_some((is_block, KeyMove { ply, mistake: Some(mistake) }))
            });
        slips.max_by_key(|(is_block, _)| *is_block).map(|(_, key_move)| key_move)
    }
}
