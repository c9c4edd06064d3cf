//! Where a link from outside leads.

use super::RoomScene;
use crate::protocol::{Link, LinkError};
use crate::session::{Layer, Navigation, World};

/// The player's own game stays as it is, underneath whatever opens.
pub fn open_link(text: &str, world: &mut World) -> Navigation {
    match Link::find(text, world.relay().as_ref(), world.plain_http()) {
        Ok(link) => return Navigation::OpenOverHome(Layer::screen(RoomScene::visit(link, world))),
        // A page's address often carries something that is not meant for the game.
        Err(LinkError::NotFound) if world.in_browser => {}
        Err(error) => world.out.warn(world.text.link_error(error)),
    }
    Navigation::Stay
}
