use std::collections::BTreeSet;

use four_engine::coach::Puzzle;

use crate::save::{Document, Part};

/// How many ids share a line of the save, and so are lost together if it is damaged.
const IDS_IN_A_PART: usize = 50;

/// The puzzles that have been solved, by their ids.
#[derive(Default)]
pub struct PuzzleProgress(BTreeSet<u64>);

impl PuzzleProgress {
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.0.contains(&puzzle.id())
    }

    pub fn solve(&mut self, puzzle: &Puzzle) {
        self.0.insert(puzzle.id());
    }
}

impl Document for PuzzleProgress {
    const NAME: &'static str = "puzzles";

    fn parts(&self) -> Vec<Part> {
        let ids: Vec<u64> = self.0.iter().copied().collect();
        ids.chunks(IDS_IN_A_PART).map(|ids| Part::new("solved", &ids)).collect()
    }

    fn absorb(&mut self, part: &Part) -> Option<()> {
        self.0.extend(part.value::<Vec<u64>>().filter(|_| part.name() == "solved")?);
        Some(())
    }
}
