//! The screens, each a [`Scene`](crate::session::Scene).

mod countdown;
mod game;
mod help;
mod menu;
mod scores;
mod settings;
mod setup;
mod variants;

pub use game::GameScene;
