//! Settings. Each takes effect at once.

use super::help::PrivacyScene;
use crate::api::{ChoiceOption, Glyph, Ink, InputField, Item, ItemGroup, Screen};
use crate::draw::{entry, group, page};
use crate::protocol::{AddressError, RelayAddress};
use crate::session::{Next, Offers, Question, Scene, World};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Sounds,
    Haptics,
    CoachMarks,
    OpeningInk(Ink),
    Relay,
    SaveRelay,
    Privacy,
    Erase,
    EraseAnyway,
}

pub struct SettingsScene {
    typed_relay: String,
    problem: Option<AddressError>,
}

impl SettingsScene {
    pub fn new(world: &World) -> Self {
        Self { typed_relay: world.settings().relay.clone().unwrap_or_default(), problem: None }
    }

    fn relay_group(&self, world: &World, offers: &mut Offers<Command>) -> ItemGroup {
        let (text, built_in) = (world.text, world.built_in_relay.clone());
        let footnote =
            if built_in.is_some() { text.relay_footnote() } else { text.relay_footnote_none() };
        let field = InputField {
            id: offers.id(Command::Relay),
            label: text.relay_address(),
            text: self.typed_relay.clone(),
            placeholder: built_in.unwrap_or_else(|| text.relay_example()),
            is_name: false,
            problem: self.problem.map(|error| text.address_error(error)),
            submit: Some(offers.action(Command::SaveRelay, text.save())),
        };
        let group = group(vec![Item::Input { field }]).headed(text.friend_online());
        ItemGroup { footnote: Some(footnote), ..group }
    }

    fn save_relay(&mut self, world: &mut World) {
        let relay = match RelayAddress::parse(&self.typed_relay, world.plain_http()) {
            Ok(relay) => Some(relay.to_string()),
            Err(AddressError::Empty) => None,
            Err(error) => {
                self.problem = Some(error);
                return world.out.announce(world.text.address_error(error));
            }
        };
        world.docs.current.edit().settings.relay = relay;
        world.out.mention(world.text.relay_saved(), world.now);
        *self = Self::new(world);
    }
}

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
            offers.flip(
                Command::CoachMarks,
                text.coach_marks(),
                Some(text.coach_marks_detail()),
                settings.coach_marks,
            ),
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
        let groups = vec![
            group(at_the_board),
            self.relay_group(world, offers),
            group(data).headed(text.your_data()),
        ];
        page("settings", text.settings(), groups, text).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let text = world.text;
        match command {
            Command::Sounds => world.docs.current.edit().settings.sounds ^= true,
            Command::Haptics => world.docs.current.edit().settings.haptics ^= true,
            Command::CoachMarks => world.docs.current.edit().settings.coach_marks ^= true,
            Command::OpeningInk(ink) => world.docs.current.edit().settings.opening_ink = ink,
            Command::Relay => {}
            Command::SaveRelay => self.save_relay(world),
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

    fn edit(&mut self, field: Command, text: String, _: &mut World) {
        if let Command::Relay = field {
            (self.typed_relay, self.problem) = (text, None);
        }
    }
}
