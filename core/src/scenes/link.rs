//! Where a link from outside leads.

use four_engine::coach::{PasteError, links_to_game};
use four_engine::rules::Grid;

use super::RoomScene;
use super::coach::{open_shared_game, paste_problem};
use crate::protocol::{Link, LinkError};
use crate::session::{Layer, Navigation, World};

/// The player's own game stays as it is, underneath whatever opens.
pub fn open_link(text: &str, world: &mut World) -> Navigation {
    let no_room = match Link::find(text, world.relay().as_ref(), world.plain_http()) {
        // The moves of a linked game can look like a room's code.
        _ if links_to_game(text) => LinkError::NotFound,
        Ok(link) => return Navigation::OpenOverHome(Layer::screen(RoomScene::visit(link, world))),
        Err(error) => error,
    };
    match (open_shared_game(text, Grid::Four, world), no_room) {
        (Ok(review), LinkError::NotFound) => {
            return Navigation::OpenOverHome(Layer::screen(review));
        }
        (Err(error @ PasteError::Impossible(_)), LinkError::NotFound) => {
            world.out.warn(paste_problem(&error, world.text));
        }
        // A page's address often carries something that is not meant for the game.
        (_, LinkError::NotFound) if world.in_browser() => {}
        (_, error) => world.out.warn(world.text.link_error(error)),
    }
    Navigation::Stay
}
