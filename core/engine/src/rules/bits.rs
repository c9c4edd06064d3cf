//! Sets of cells as bits of a `u64`.
//!
//! ```text
//!  6 13 20 27 34 41 48 | 55 62   <- always empty, so that no line wraps round
//!  5 12 19 26 33 40 47 | 54 61
//!  4 11 18 25 32 39 46 | 53 60
//!  3 10 17 24 31 38 45 | 52 59
//!  2  9 16 23 30 37 44 | 51 58
//!  1  8 15 22 29 36 43 | 50 57
//!  0  7 14 21 28 35 42 | 49 56   <- the last two columns are the five board's
//! ```

use super::{Cell, Column, Grid, Row};

/// How many bits lie between a cell and its right-hand neighbor.
pub const STRIDE: usize = Grid::HEIGHT + 1;

/// The shifts that step up, down-right, right and up-right.
pub const DIRECTIONS: [usize; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// The set that holds only `cell`.
#[inline]
pub const fn of_cell(cell: Cell) -> u64 {
    1 << (cell.column.index() * STRIDE + cell.row.index())
}

/// The six cells of `column`.
#[inline]
pub const fn of_column(column: Column) -> u64 {
    ((1 << Grid::HEIGHT) - 1) << (column.index() * STRIDE)
}

/// The cells of row 1.
#[inline]
pub const fn bottom_row(grid: Grid) -> u64 {
    ((1 << (grid.width() * STRIDE)) - 1) / ((1 << STRIDE) - 1)
}

/// Every cell of the board.
#[inline]
pub const fn whole(grid: Grid) -> u64 {
    bottom_row(grid) * 0b11_1111
}

/// The cells of rows 1, 3 and 5.
#[inline]
pub const fn odd_rows(grid: Grid) -> u64 {
    bottom_row(grid) * 0b01_0101
}

/// The cells of `set`, column by column from the bottom left.
pub fn cells(mut set: u64) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(Cell { column: Column::from_index(bit / STRIDE), row: Row::from_index(bit % STRIDE) })
    })
}

/// The lowest empty cell of each column that has room.
#[inline]
pub const fn playable(grid: Grid, occupied: u64) -> u64 {
    (occupied + bottom_row(grid)) & whole(grid)
}

/// Whether `pieces` hold a winning line.
#[inline]
pub fn has_line(grid: Grid, pieces: u64) -> bool {
    DIRECTIONS.into_iter().any(|step| line_starts(grid, pieces, step) != 0)
}

/// The first cell of each winning line of `pieces` that runs along `step`.
#[inline(always)]
pub fn line_starts(grid: Grid, pieces: u64, step: usize) -> u64 {
    let twos = pieces & (pieces >> step);
    let fours = twos & (twos >> (2 * step));
    match grid {
        Grid::Four => fours,
        Grid::Five => fours & (fours >> step),
    }
}

/// The cells, empty or not, that would complete a line of `pieces` in one direction.
#[inline]
pub fn completing_along(grid: Grid, pieces: u64, step: usize) -> u64 {
    // `behind[n]` holds the cells with n pieces in a run just behind them; `ahead` likewise.
    let (mut behind, mut ahead) = ([u64::MAX; 5], [u64::MAX; 5]);
    for run in 1..5 {
        behind[run] = behind[run - 1] & (pieces << (run * step));
        ahead[run] = ahead[run - 1] & (pieces >> (run * step));
    }
    let needed = grid.line_length() - 1;
    (0..=needed).fold(0, |set, run| set | (behind[run] & ahead[needed - run])) & whole(grid)
}

/// The cells, empty or not, that would complete a line of `pieces`.
#[inline]
pub fn completing(grid: Grid, pieces: u64) -> u64 {
    DIRECTIONS.into_iter().fold(0, |set, step| set | completing_along(grid, pieces, step))
}

/// `set` as a mirror shows it.
pub fn mirrored(grid: Grid, set: u64) -> u64 {
    grid.columns().fold(0, |image, column| {
        let stack = (set >> (column.index() * STRIDE)) & ((1 << STRIDE) - 1);
        image | stack << (grid.mirror(column).index() * STRIDE)
    })
}
