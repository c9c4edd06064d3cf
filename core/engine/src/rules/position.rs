use super::{Cell, Column, Grid, Outcome, Side, bits};

/// The pieces on a board, without the order in which they came. Small enough to copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    grid: Grid,
    mover: u64,
    occupied: u64,
}

impl Position {
    /// A board with no pieces.
    pub const fn empty(grid: Grid) -> Self {
        Self { grid, mover: 0, occupied: 0 }
    }

    /// Which board this is.
    #[inline]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// How many pieces are down.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// Whose turn it is, or would be if the game were not over.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        Side::at_ply(self.ply())
    }

    /// The cells that hold a piece, as [`bits`].
    #[inline]
    pub const fn occupied(&self) -> u64 {
        self.occupied
    }

    /// The pieces of `side`, as [`bits`].
    #[inline]
    pub fn pieces(&self, side: Side) -> u64 {
        if side == self.side_to_move() { self.mover } else { self.mover ^ self.occupied }
    }

    /// The cells where a piece could land now, as [`bits`].
    #[inline]
    pub const fn playable(&self) -> u64 {
        bits::playable(self.grid, self.occupied)
    }

    /// The empty cells, playable or not, that would complete a line for `side`, as [`bits`].
    #[inline]
    pub fn threats(&self, side: Side) -> u64 {
        bits::completing(self.grid, self.pieces(side)) & !self.occupied
    }

    /// Whose piece is in `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side) & bits::of_cell(cell) != 0)
    }

    /// Where a piece dropped in `column` would land, if the column has room.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        bits::cells(self.playable() & bits::of_column(column)).next()
    }

    /// The columns with room, from the left.
    pub fn open_columns(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        bits::cells(self.playable()).map(|cell| cell.column)
    }

    /// The columns where `side` would win at once if it were to move.
    pub fn winning_columns(&self, side: Side) -> impl Iterator<Item = Column> + Clone + use<> {
        bits::cells(self.playable() & self.threats(side)).map(|cell| cell.column)
    }

    /// Whether the side to move has a line to complete.
    #[inline]
    pub fn wins_at_once(&self) -> bool {
        self.winning_columns(self.side_to_move()).next().is_some()
    }

    /// The position after a piece is dropped in `column`, or `None` if it has no room.
    /// It does not ask whether the game is over: [`Game`](super::Game) does.
    #[inline]
    pub fn after(&self, column: Column) -> Option<Self> {
        let piece = self.playable() & bits::of_column(column);
        (piece != 0).then_some(Self {
            grid: self.grid,
            mover: self.mover ^ self.occupied,
            occupied: self.occupied | piece,
        })
    }

    /// How the game has ended, if it has. A line wins even when it fills the board.
    pub fn outcome(&self) -> Option<Outcome> {
        if bits::has_line(self.grid, self.mover ^ self.occupied) {
            Some(Outcome::Won(self.side_to_move().other()))
        } else if self.playable() == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// A number that no other position of this board has.
    #[inline]
    pub const fn key(&self) -> u64 {
        self.mover + self.occupied
    }

    /// The position as a mirror shows it.
    pub fn mirrored(&self) -> Self {
        Self {
            grid: self.grid,
            mover: bits::mirrored(self.grid, self.mover),
            occupied: bits::mirrored(self.grid, self.occupied),
        }
    }
}
