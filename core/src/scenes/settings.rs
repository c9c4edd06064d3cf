//! Settings. Each takes effect at once.

use super::help::PrivacyScene;
use crate::api::{ChoiceOption, Glyph, Ink, Item, Screen};
use crate::draw::{entry, group, page};
use crate::session::{Next, Offers, Question, Scene, World};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Sounds,
    Haptics,
    OpeningInk(Ink),
    Privacy,
    Erase,
    EraseAnyway,
}

#[derive(Default)]
pub struct SettingsScene {}

impl Scene for SettingsScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let (text, settings) = (world.text, world.settings());
        let inks = [Ink::Blue, Ink::Red].map(|ink| ChoiceOption {
            ink: Some(ink),
            ..offers.option(Command::OpeningInk(ink), text.ink(ink), ink == settings.opening_ink)
        });
        let at_the_board = vec![
            offers.flip(Command::Sounds, text.sounds(), None, settings.sounds),
            offers.flip(Command::Haptics, text.haptics(), None, settings.haptics),
            Item::Choice {
                label: text.opening_color(),
                options: inks.into(),
                detail: Some(text.opening_color_detail()),
            },
        ];
        let erase = offers.action(Command::Erase, text.erase()).glyph(Glyph::Trash).destructive();
        let data = vec![
            entry(offers.action(Command::Privacy, text.privacy()).glyph(Glyph::Lock), None),
            Item::Entry { action: erase, detail: None, navigates: false },
        ];
        let groups = vec![group(at_the_board), group(data).headed(text.your_data())];
        page("settings", text.settings(), groups, text).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let text = world.text;
        match command {
            Command::Sounds => world.docs.current.edit().settings.sounds ^= true,
            Command::Haptics => world.docs.current.edit().settings.haptics ^= true,
            Command::OpeningInk(ink) => world.docs.current.edit().settings.opening_ink = ink,
            Command::Privacy => return Next::open(PrivacyScene),
            Command::Erase => {
                let question = Question {
                    title: text.erase_title(),
                    text: text.erase_text(),
                    confirm: text.erase_confirm(),
                    cancel: text.cancel(),
                };
                return Next::Ask(question, Command::EraseAnyway);
            }
            Command::EraseAnyway => {
                world.docs.erase(&mut world.out);
                return Next::Home;
            }
        }
        Next::Stay
    }
}
