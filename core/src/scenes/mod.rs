//! The screens, each a [`Scene`](crate::session::Scene).

pub mod coach;
mod countdown;
mod game;
mod help;
mod link;
mod menu;
mod online;
mod scores;
mod settings;
mod setup;
mod variants;

pub use game::GameScene;
pub use link::open_link;
pub use online::RoomScene;
