//! Hints, reviews, puzzles and lessons.
//!
//! Whatever searches is a task whose `step` works for about 10 ms. The solver's table and book
//! change how soon an answer comes, and never the answer.

mod attempt;
mod best_move;
mod hint;
mod lesson;
mod missed_win;
mod mistake;
mod paste;
mod puzzle;
mod review;
mod survey;
mod tactics;

pub use attempt::{Attempt, Refutation, Response};
pub use hint::{Hint, HintSearch, Reason};
pub use lesson::Lesson;
pub use missed_win::{MissedWin, MissedWinSearch};
pub use mistake::Mistake;
pub use paste::{PasteError, find_game, link_path, links_to_game};
pub use puzzle::{Grade, Puzzle};
pub use review::{KeyMove, Review, Verdict};
pub use survey::{Discovery, Question, Survey};
pub use tactics::{Fork, Threat, giveaways, line_through, threats};
