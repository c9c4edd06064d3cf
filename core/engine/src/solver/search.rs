//! The search that proves a score to be at least a target, or less.

use super::Solver;
use crate::rules::{Column, Grid, Position, bits};

/// A search in progress.
#[derive(Debug, Clone)]
pub(super) struct Proof {
    root: (Position, i32),
    stack: Vec<Frame>,
}

#[derive(Debug, Clone)]
struct Frame {
    position: Position,
    target: i32,
    untried: [Option<(u32, Position)>; 7],
}

impl Proof {
    /// The side to move in `position` must not be able to win at once.
    pub fn new(position: Position, target: i32) -> Self {
        Self { root: (position, target), stack: Vec::new() }
    }

    /// Searches until it knows, or the solver's count of nodes reaches `limit`.
    pub fn run(&mut self, solver: &mut Solver, limit: u64) -> Option<bool> {
        if solver.table.is_empty() {
            solver.clear();
        }
        let mut answer = None;
        if self.stack.is_empty() {
            answer = self.enter(solver, self.root.0, self.root.1);
        }
        while let Some(frame) = self.stack.last_mut() {
            let holds = answer == Some(false);
            if !holds && solver.nodes >= limit {
                return None;
            }
            let (position, target) = (frame.position, frame.target);
            match frame.untried.iter_mut().rev().find_map(Option::take) {
                Some((_, child)) if !holds => answer = self.enter(solver, child, 1 - target),
                _ => {
                    let slot = (position.key() % solver.table.len() as u64) as usize;
                    let bound = (target + 32) as u64 * 2 + u64::from(holds);
                    solver.table[slot] = position.key() << 8 | bound;
                    self.stack.pop();
                    answer = Some(holds);
                }
            }
        }
        answer
    }

    fn enter(&mut self, solver: &mut Solver, position: Position, target: i32) -> Option<bool> {
        solver.nodes += 1;
        let (side, ply) = (position.side_to_move(), position.ply() as i32);
        let threats = position.threats(side.other());
        let forced = threats & position.playable();
        let moves = if forced == 0 { position.playable() } else { forced } & !(threats >> 1);
        if moves == 0 || forced.count_ones() > 1 {
            return Some(-(42 - ply) / 2 >= target);
        }
        if target <= -(40 - ply) / 2 || target > (41 - ply) / 2 {
            return Some(target <= 0);
        }
        let entry = solver.table[(position.key() % solver.table.len() as u64) as usize];
        if entry != 0 && entry >> 8 == position.key() {
            let (known, holds) = ((entry as u8 / 2) as i32 - 32, entry & 1 == 1);
            if if holds { known >= target } else { known <= target } {
                return Some(holds);
            }
        }
        let mut untried = [0, 6, 1, 5, 2, 4, 3].map(|index| {
            let column = Column::from_index(index);
            let child = position.after(column).filter(|_| moves & bits::of_column(column) != 0)?;
            let made = bits::completing(Grid::Four, child.pieces(side)) & !child.occupied();
            Some((made.count_ones(), child))
        });
        untried.sort_by_key(|child| child.map(|(threats, _)| threats));
        self.stack.push(Frame { position, target, untried });
        None
    }
}
