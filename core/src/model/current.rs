use super::{Scores, Settings, Table};
use crate::save::{Document, Part};

/// The small document that a move rewrites.
#[derive(Default)]
pub struct Current {
    pub settings: Settings,
    pub scores: Scores,
    pub table: Table,
}

impl Document for Current {
    const NAME: &'static str = "game";

    fn parts(&self) -> Vec<Part> {
        vec![
            Part::new("settings", &self.settings),
            Part::new("scores", &self.scores),
            Part::new("table", &self.table),
        ]
    }

    fn absorb(&mut self, part: &Part) -> Option<()> {
        match part.name() {
            "settings" => self.settings = part.value()?,
            "scores" => self.scores = part.value()?,
            "table" => self.table = part.value().filter(Table::is_possible)?,
            _ => return None,
        }
        Some(())
    }
}
