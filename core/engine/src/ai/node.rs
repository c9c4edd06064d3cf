use crate::rules::{Grid, Position, bits};

/// A position as the search holds it, with both sides' threats at hand. The board is a constant,
/// so that every shift and mask is one too.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node<const FIVE: bool> {
    pub mover: u64,
    pub waiter: u64,
    pub mover_threats: u64,
    pub waiter_threats: u64,
    pub ply: i32,
}

impl<const FIVE: bool> Node<FIVE> {
    pub const GRID: Grid = if FIVE { Grid::Five } else { Grid::Four };

    pub fn new(position: Position) -> Self {
        let side = position.side_to_move();
        Self {
            mover: position.pieces(side),
            waiter: position.pieces(side.other()),
            mover_threats: position.threats(side),
            waiter_threats: position.threats(side.other()),
            ply: position.ply() as i32,
        }
    }

    #[inline]
    pub fn occupied(&self) -> u64 {
        self.mover | self.waiter
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.mover + self.occupied()
    }

    #[inline]
    pub fn empty_cells(&self) -> i32 {
        Self::GRID.cell_count() as i32 - self.ply
    }

    #[inline]
    pub fn playable(&self) -> u64 {
        bits::playable(Self::GRID, self.occupied())
    }

    /// The moves after which the other side cannot win at once.
    #[inline]
    pub fn safe_moves(&self) -> u64 {
        let blocks = self.playable() & self.waiter_threats;
        let moves = match blocks {
            0 => self.playable(),
            _ if blocks.is_power_of_two() => blocks,
            _ => 0,
        };
        moves & !(self.waiter_threats >> 1)
    }

    #[inline]
    pub fn after(&self, piece: u64) -> Self {
        let (moved, empty) = (self.mover | piece, !(self.occupied() | piece));
        Self {
            mover: self.waiter,
            waiter: moved,
            mover_threats: self.waiter_threats & empty,
            waiter_threats: bits::completing(Self::GRID, moved) & empty,
            ply: self.ply + 1,
        }
    }
}
