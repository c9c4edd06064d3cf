//! The rules on a plain array, with no bit tricks, for checking the engine against.

use four_engine::rules::{Cell, Column, Grid, Row, Side};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Debug, Clone, Copy)]
pub struct Plain {
    pub grid: Grid,
    pub turn: Side,
    pieces: [[Option<Side>; 6]; 9],
}

impl Plain {
    pub fn new(grid: Grid) -> Self {
        Self { grid, turn: Side::First, pieces: [[None; 6]; 9] }
    }

    pub fn at(&self, cell: Cell) -> Option<Side> {
        self.pieces[cell.column.index()][cell.row.index()]
    }

    pub fn landing(&self, column: Column) -> Option<Cell> {
        Row::all().map(|row| Cell { column, row }).find(|&cell| self.at(cell).is_none())
    }

    pub fn open_columns(&self) -> Vec<Column> {
        self.grid.columns().filter(|&column| self.landing(column).is_some()).collect()
    }

    pub fn after(mut self, column: Column) -> Self {
        let cell = self.landing(column).expect("the column is open");
        self.pieces[column.index()][cell.row.index()] = Some(self.turn);
        self.turn = self.turn.other();
        self
    }

    /// Whether a piece of `side` in `cell` would stand in a winning line.
    pub fn completes(&self, cell: Cell, side: Side) -> bool {
        let run = |across: i32, up: i32| {
            let cells = (1..).map_while(|far| self.grid.offset(cell, across * far, up * far));
            cells.take_while(|&next| self.at(next) == Some(side)).count()
        };
        DIRECTIONS.iter().any(|&(x, y)| run(x, y) + 1 + run(-x, -y) >= self.grid.line_length())
    }

    pub fn threats(&self, side: Side) -> Vec<Cell> {
        let empty = all_cells(self.grid).filter(|&cell| self.at(cell).is_none());
        empty.filter(|&cell| self.completes(cell, side)).collect()
    }

    /// The side that holds all of `cells`.
    pub fn owner(&self, cells: &[Cell]) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| cells.iter().all(|&cell| self.at(cell) == Some(side)))
    }
}

fn all_cells(grid: Grid) -> impl Iterator<Item = Cell> {
    grid.columns().flat_map(|column| Row::all().map(move |row| Cell { column, row }))
}

pub fn all_lines(grid: Grid) -> Vec<Vec<Cell>> {
    let line = |start, (across, up): (i32, i32)| -> Option<Vec<Cell>> {
        (0..grid.line_length() as i32)
            .map(|far| grid.offset(start, across * far, up * far))
            .collect()
    };
    all_cells(grid).flat_map(|start| DIRECTIONS.map(|step| line(start, step))).flatten().collect()
}
