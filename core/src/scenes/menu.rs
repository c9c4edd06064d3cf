//! The way to everything that is not the game.

use super::coach::{GamesScene, GuideScene, PuzzlesScene};
use super::help::HelpScene;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use super::setup::SetupScene;
use crate::api::{Glyph, Screen};
use crate::draw::{entry, group, page};
use crate::session::{Next, Offers, Scene, World};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    FriendOnline,
    Puzzles,
    PastGames,
    Guide,
    Scores,
    HowToPlay,
    Settings,
}

pub struct MenuScene;

impl Scene for MenuScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let text = world.text;
        let mut row = |command, glyph, label, detail| {
            entry(offers.action(command, label).glyph(glyph), Some(detail))
        };
        let groups = vec![
            group(vec![row(
                Command::FriendOnline,
                Glyph::People,
                text.friend_online(),
                text.friend_online_detail(),
            )]),
            group(vec![
                row(Command::Puzzles, Glyph::Puzzle, text.puzzles(), text.puzzles_detail()),
                row(
                    Command::PastGames,
                    Glyph::History,
                    text.past_games(),
                    text.past_games_detail(),
                ),
                row(Command::Guide, Glyph::Bulb, text.guide(), text.guide_detail()),
            ]),
            group(vec![
                row(Command::Scores, Glyph::Chart, text.scores(), text.scores_detail()),
                row(Command::HowToPlay, Glyph::Book, text.how_to_play(), text.how_to_play_detail()),
                row(Command::Settings, Glyph::Gear, text.settings(), text.settings_detail()),
            ]),
        ];
        page("menu", text.menu(), groups, text).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        match command {
            Command::FriendOnline => Next::sheet(SetupScene::online(world)),
            Command::Puzzles => Next::open(PuzzlesScene::new(world)),
            Command::PastGames => Next::open(GamesScene::default()),
            Command::Guide => Next::open(GuideScene),
            Command::Scores => Next::open(ScoresScene),
            Command::HowToPlay => Next::open(HelpScene),
            Command::Settings => Next::open(SettingsScene::new(world)),
        }
    }
}
