//! Friend online: making or joining a room, and playing in it.

mod invite;
mod lobby;
mod news;
mod room;
mod sheets;
mod view;

pub use invite::{InviteCommand, InviteForm};
pub use room::RoomScene;

use crate::api::Ink;
use crate::protocol;

impl From<protocol::Ink> for Ink {
    fn from(ink: protocol::Ink) -> Self {
        match ink {
            protocol::Ink::Blue => Self::Blue,
            protocol::Ink::Red => Self::Red,
        }
    }
}

impl From<Ink> for protocol::Ink {
    fn from(ink: Ink) -> Self {
        match ink {
            Ink::Blue => Self::Blue,
            Ink::Red => Self::Red,
        }
    }
}
