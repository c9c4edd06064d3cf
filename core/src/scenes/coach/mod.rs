//! Getting better: the screens and words for what `four_engine::coach` finds.

mod explain;
mod games;
mod guide;
mod hinter;
mod marks;
mod puzzle;
mod puzzles;
mod review;
mod share;
mod work;

pub use explain::{hint_in_english, review_in_english};
pub use games::GamesScene;
pub use guide::GuideScene;
pub use hinter::Hinter;
pub use marks::show_coach_marks;
pub use puzzles::PuzzlesScene;
pub use review::ReviewScene;
pub use share::{open_shared_game, paste_problem};
pub use work::{CoachFinding, CoachTask};
