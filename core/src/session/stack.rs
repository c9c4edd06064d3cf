//! The open scenes: the game at the bottom, and at most one sheet, on top.

use super::World;
use super::layer::{AnyLayer, Layer, Navigation};
use crate::scenes::{GameScene, RoomScene};

pub struct Stack {
    home: Box<dyn AnyLayer>,
    above: Vec<Box<dyn AnyLayer>>,
}

impl Stack {
    /// The game, under the room that was open, if one was.
    pub fn new(world: &mut World) -> Self {
        let room = world.docs.rooms.open.clone().map(|link| RoomScene::visit(link, world));
        Self {
            home: Layer::screen(GameScene::home()),
            above: Vec::from_iter(room.map(Layer::screen)),
        }
    }

    pub fn top(&mut self) -> &mut dyn AnyLayer {
        self.above.last_mut().unwrap_or(&mut self.home).as_mut()
    }

    /// From the bottom up.
    pub fn layers(&mut self) -> impl Iterator<Item = &mut Box<dyn AnyLayer>> {
        std::iter::once(&mut self.home).chain(&mut self.above)
    }

    pub fn is_home(&self) -> bool {
        self.above.is_empty()
    }

    pub fn navigate(&mut self, navigation: Navigation, world: &mut World) {
        match navigation {
            Navigation::Stay => return,
            Navigation::Close => drop(self.above.pop()),
            Navigation::Home => self.above.clear(),
            Navigation::OpenOverHome(layer) => self.above = vec![layer],
            Navigation::Open(layer) => {
                self.above.pop_if(|top| top.is_sheet());
                self.above.push(layer);
            }
        }
        world.aim = None;
        world.still_board();
    }

    /// Closes the scenes that are stale, and lets the rest catch up with the time.
    pub fn sync(&mut self, world: &mut World) {
        if let Some(stale) = self.above.iter().position(|layer| layer.is_stale(world)) {
            self.above.truncate(stale + 1);
            self.navigate(Navigation::Close, world);
        }
        let top = self.above.len();
        self.layers().enumerate().for_each(|(depth, layer)| layer.sync(depth == top, world));
    }
}
