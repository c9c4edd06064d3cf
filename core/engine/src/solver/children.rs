//! The positions one move on, all judged at once.
//!
//! Each loop here runs over eight lanes, one for each column and a spare, and has no branch in it,
//! so the compiler turns it into vector instructions.

use super::board::{self, BOARD, Node};
use super::bounds::{self, FollowUp};

pub const LANES: usize = 8;

/// A value for each column.
pub type Lanes<T> = [T; LANES];

const COLUMNS: Lanes<u64> = {
    let mut columns = [0; LANES];
    let mut lane = 0;
    while lane < LANES {
        columns[lane] = BOARD & 0xff << (8 * lane);
        lane += 1;
    }
    columns
};

/// Runs the body for each lane that has one of `moves`, and for the others too if that is faster.
macro_rules! for_lanes {
    ($lane:ident in $moves:expr, $wide:expr, $body:block) => {
        if $wide {
            #[allow(clippy::needless_range_loop, reason = "the body is written for either loop")]
            for $lane in 0..$crate::solver::children::LANES $body
        } else {
            let mut rest: u64 = $moves;
            while rest != 0 {
                let $lane = (rest.trailing_zeros() as usize / 8) % $crate::solver::children::LANES;
                rest &= rest - 1;
                $body
            }
        }
    };
}
pub(super) use for_lanes;

/// What each move of a node leads to. A lane without a move has no cell, and nothing else of use.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub struct Children {
    /// The cell played.
    pub cell: Lanes<u64>,
    /// The threats of the side that played it.
    pub threats: Lanes<u64>,
    /// The replies that do not lose at once.
    pub replies: Lanes<u64>,
    /// The lines that following up would leave to the other side.
    pub open_lines: Lanes<u64>,
}

impl Children {
    /// Plays every move of `node`, and says whether one of them leaves no safe reply.
    #[inline(always)]
    pub fn play<const WIDE: bool>(&mut self, node: &Node) -> bool {
        let mut winning = 0;
        self.cell = [0; LANES];
        for_lanes!(lane in node.moves, WIDE, {
            let cell = node.moves & COLUMNS[lane];
            let occupied = node.occupied | cell;
            let threats = board::threats(node.mover | cell, occupied);
            let replies = board::safe_moves(occupied, threats);
            (self.cell[lane], self.threats[lane], self.replies[lane]) = (cell, threats, replies);
            winning |= if replies == 0 { cell } else { 0 };
        });
        winning != 0
    }

    /// Whether the rules of [`bounds`] show that one of the moves scores at least `target`.
    #[inline(always)]
    pub fn reach<const WIDE: bool>(&mut self, node: &Node, target: i32) -> bool {
        let first = node.ply & 1 == 0;
        let mut reaching = 0;
        if target > 0 {
            for_lanes!(lane in node.moves, WIDE, {
                let cell = self.cell[lane];
                let (mover, occupied) = (node.mover | cell, node.occupied | cell);
                let follow_up = FollowUp::new(mover, occupied, self.threats[lane], first);
                self.open_lines[lane] = follow_up.open_lines;
                reaching |= if follow_up.wins(occupied, target) { cell } else { 0 };
            });
        } else {
            for_lanes!(lane in node.moves, WIDE, {
                let cell = self.cell[lane];
                let (mover, occupied) = (node.mover | cell, node.occupied | cell);
                let follow_up = FollowUp::new(mover, occupied, self.threats[lane], first);
                self.open_lines[lane] = follow_up.open_lines;
                let holds = bounds::holds_out(mover, occupied, node.dangers & !cell, target);
                reaching |= if holds | (follow_up.open_lines == 0) { cell } else { 0 };
            });
        }
        reaching != 0
    }

    /// The position after the move in `lane`.
    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize) -> Node {
        Node {
            mover: parent.mover ^ parent.occupied,
            occupied: parent.occupied | self.cell[lane],
            dangers: self.threats[lane],
            moves: self.replies[lane],
            ply: parent.ply + 1,
        }
    }
}
