//! What taps and keys mean on the board in view.

use four_engine::rules::{Column, Grid};

use super::World;
use crate::api::{BoardColumn, BoardKey, BoardScreen, Cue, Glyph};

/// What the player meant.
pub enum Intent {
    Play(Column),
    Press(String),
}

/// The board screen that the player is looking at.
pub struct Controls(pub BoardScreen);

impl Controls {
    pub fn aim(&self, number: Option<i32>, world: &mut World) {
        let aim = number.and_then(|number| self.column(number));
        let slid = world.aim.is_some() && world.aim != aim.map(|(column, _)| column);
        if slid && aim.is_some_and(|(_, shown)| shown.enabled) {
            world.buzz(Cue::Tick, 0);
        }
        world.aim = aim.map(|(column, _)| column);
    }

    pub fn tap(&self, number: i32, world: &mut World) -> Option<Intent> {
        world.aim = None;
        let intent = self.play(number).filter(|_| !world.is_bounce())?;
        world.expect_bounce();
        Some(intent)
    }

    pub fn key(&self, key: BoardKey, world: &mut World) -> Option<Intent> {
        let steps_through_moves = self.0.graph.is_some();
        let width = self.0.board.columns.len() as i32;
        let aimed = world.aim.map(|column| i32::from(column.number()));
        let from = aimed.unwrap_or(width / 2 + 1);
        let to = match key {
            BoardKey::Left if steps_through_moves => return self.press(Glyph::Previous),
            BoardKey::Right if steps_through_moves => return self.press(Glyph::Next),
            BoardKey::Confirm if aimed.is_some() => return self.play(from),
            // With no aim showing, the first Enter shows where the second will drop.
            BoardKey::Confirm => from,
            BoardKey::Left => from - 1,
            BoardKey::Right => from + 1,
        };
        let (column, shown) = self.column(to)?;
        world.aim = Some(column);
        world.out.announce(shown.label.clone());
        None
    }

    pub fn shortcut(&self, character: &str) -> Option<Intent> {
        match character {
            "u" | "U" => self.press(Glyph::Undo),
            "h" | "H" => self.press(Glyph::Bulb),
            _ => self.play(character.parse().ok()?),
        }
    }

    fn column(&self, number: i32) -> Option<(Column, &BoardColumn)> {
        let column = Grid::Five.column(number)?;
        Some((column, self.0.board.columns.get(column.index())?))
    }

    fn play(&self, number: i32) -> Option<Intent> {
        let (column, shown) = self.column(number)?;
        shown.enabled.then_some(Intent::Play(column))
    }

    fn press(&self, glyph: Glyph) -> Option<Intent> {
        let action = self.0.actions.iter().find(|action| action.glyph == Some(glyph))?;
        Some(Intent::Press(action.id.clone()))
    }
}
