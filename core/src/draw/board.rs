//! A game as a [`Board`], with the words that a screen reader needs.

use four_engine::rules::{Cell, Column, Game, Grid, Row, Side};

use super::pen::pen_line;
use crate::api::{Board, BoardColumn, Fall, Ink, Piece, Spot};
use crate::text::Text;

const SETTLE_MS: i32 = 140;

impl Ink {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }

    /// The color of `side`, in a game where this color moved first.
    pub(crate) const fn of_side(self, side: Side) -> Self {
        match side {
            Side::First => self,
            Side::Second => self.other(),
        }
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { column: cell.column.number().into(), row: cell.row.number().into() }
    }
}

/// A game, and how it is being looked at.
pub struct BoardView<'a> {
    pub game: &'a Game,
    /// The color of the side that moved first.
    pub first_ink: Ink,
    /// Whether the player may drop a piece now.
    pub enabled: bool,
    pub aimed: Option<Column>,
    pub fall: Option<Fall>,
}

impl<'a> BoardView<'a> {
    /// A board that is only looked at.
    pub fn still(game: &'a Game, first_ink: Ink) -> Self {
        Self { game, first_ink, enabled: false, aimed: None, fall: None }
    }

    pub fn draw(self, text: Text) -> Board {
        let (grid, position) = (self.game.grid(), self.game.position());
        let last = self.game.last_cell().map(Spot::from);
        let aimed = self.aimed.filter(|_| self.enabled);
        let ink = self.first_ink.of_side(position.side_to_move());
        let landing = aimed.and_then(|column| position.landing(column));
        let lines = self.game.winning_lines();
        Board {
            label: text.board(grid.width(), Grid::HEIGHT),
            columns: grid.columns().map(|column| self.column(column, text)).collect(),
            row_labels: Row::all().map(|row| self.row_label(row, text)).collect(),
            preview: landing.map(|cell| Piece { spot: cell.into(), ink }),
            aimed: aimed.map(|column| column.number().into()),
            lines: lines.iter().filter_map(|line| pen_line(line, position.key())).collect(),
            fall: self.fall.filter(|fall| last.as_ref() == Some(&fall.spot)),
            last,
            marks: Vec::new(),
        }
    }

    fn ink_at(&self, cell: Cell) -> Option<Ink> {
        self.game.position().piece_at(cell).map(|side| self.first_ink.of_side(side))
    }

    fn column(&self, column: Column, text: Text) -> BoardColumn {
        let pieces: Vec<Ink> =
            Row::all().map_while(|row| self.ink_at(Cell { column, row })).collect();
        let landing = self.game.position().landing(column);
        let listed = text.list(pieces.iter().map(|&ink| text.ink(ink)));
        BoardColumn {
            number: column.number().into(),
            label: match landing {
                Some(_) if pieces.is_empty() => text.column_empty(column),
                Some(cell) => text.column_open(column, listed, cell.row),
                None => text.column_full(column, listed),
            },
            pieces,
            landing_row: landing.map(|cell| cell.row.number().into()),
            enabled: self.enabled && landing.is_some() && self.game.turn().is_some(),
            tag: None,
        }
    }

    fn row_label(&self, row: Row, text: Text) -> String {
        let inks = self.game.grid().columns().map(|column| self.ink_at(Cell { column, row }));
        if inks.clone().all(|ink| ink.is_none()) {
            return text.row_empty(row);
        }
        let cells = inks.map(|ink| ink.map_or_else(|| text.empty(), |ink| text.ink(ink)));
        text.row_holding(row, text.list(cells))
    }
}

/// The fall of a piece that is let go at `now_ms`, from just above the grid.
pub fn fall_onto(cell: Cell, now_ms: i64) -> Fall {
    // Under gravity, time grows as the square root of distance.
    let cells_fallen = (Grid::HEIGHT - cell.row.index()) as i32;
    let drop_ms = (cells_fallen * 130 * 130).isqrt();
    Fall { spot: cell.into(), started_ms: now_ms, drop_ms, settle_ms: SETTLE_MS }
}

/// Where the winning lines are, a sentence for each.
pub fn describe_lines(game: &Game, text: Text) -> Vec<String> {
    let describe = |line: Vec<Cell>| {
        let (from, to, count) = (*line.first()?, *line.last()?, line.len());
        Some(if from.row == to.row {
            text.line_across(count, from.row, from.column, to.column)
        } else if from.column == to.column {
            text.line_up(count, from.column, from.row, to.row)
        } else {
            text.line_diagonal(count, from.column, from.row, to.column, to.row)
        })
    };
    game.winning_lines().into_iter().filter_map(describe).collect()
}
