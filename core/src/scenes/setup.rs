//! Setup: who to play and how. Nothing changes until Start.

use four_engine::ai::Level;
use four_engine::rules::Seat;

use super::game::discard_question;
use super::online::{InviteCommand, InviteForm};
use super::variants::{Change, variants_group};
use crate::api::{ChoiceOption, Glyph, InputField, Item, Page, Screen};
use crate::draw::{group, page};
use crate::model::{MAX_NAME_LENGTH, Opponent, Setup, Starts, Table};
use crate::session::{Next, Offers, Scene, World};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Opponent(Opponent),
    Online,
    Invite(InviteCommand),
    Level(Level),
    Starts(Starts),
    TakeTurns,
    Name(Seat),
    Variant(Change),
    Start,
    StartAnyway,
}

pub struct SetupScene {
    draft: Setup,
    /// Set while the opponent is a friend online.
    invite: Option<InviteForm>,
}

impl SetupScene {
    pub fn new(world: &World) -> Self {
        Self { draft: world.docs.current.table.setup.clone(), invite: None }
    }

    pub fn online(world: &World) -> Self {
        Self { invite: Some(InviteForm::default()), ..Self::new(world) }
    }

    /// The draft as it will be played, with its names tidied.
    fn setup(&self) -> Setup {
        let mut setup = self.draft.clone();
        for seat in Seat::BOTH {
            let unused = setup.opponent == Opponent::Computer && !setup.name_fits(seat);
            let name = if unused { "" } else { setup.names[seat].trim() };
            setup.names[seat] = name.replace(char::is_control, " ");
        }
        setup
    }

    fn computer_items(&self, world: &World, offers: &mut Offers<Command>) -> Vec<Item> {
        let (text, draft, opening) = (world.text, &self.draft, world.settings().opening_ink);
        let levels = Level::ALL.map(|level| {
            let enabled = level.plays_on(draft.variants.grid);
            let action = offers.action_if(enabled, Command::Level(level), text.level(level));
            ChoiceOption { action, ink: None, selected: level == draft.level }
        });
        let mut about_level = text.level_detail(draft.level);
        if !Level::Perfect.plays_on(draft.variants.grid) {
            about_level = [about_level, text.perfect_only_on_four()].join(" ");
        }
        let starts = [
            (Starts::First, text.you()),
            (Starts::Second, text.computer()),
            (Starts::Alternate, text.take_turns()),
        ]
        .map(|(starts, label)| {
            offers.option(Command::Starts(starts), label, starts == draft.starts)
        });
        let about_starts = match draft.starts {
            Starts::First => text.you_go_first(text.ink(opening)),
            Starts::Second => text.you_go_second(text.ink(opening.other())),
            Starts::Alternate => text.starts_alternate(),
        };
        vec![
            Item::Choice {
                label: text.level_heading(),
                options: levels.into(),
                detail: Some(about_level),
            },
            Item::Choice {
                label: text.who_starts(),
                options: starts.into(),
                detail: Some(about_starts),
            },
        ]
    }

    fn people_items(&self, world: &World, offers: &mut Offers<Command>) -> Vec<Item> {
        let (text, draft, opening) = (world.text, &self.draft, world.settings().opening_ink);
        let unnamed = Setup { names: Default::default(), ..draft.clone() };
        let mut items = Vec::from(Seat::BOTH.map(|seat| Item::Input {
            field: InputField {
                id: offers.id(Command::Name(seat)),
                label: text.name_of(unnamed.name(seat, opening, text)),
                text: draft.names[seat].clone(),
                placeholder: text.optional(),
                is_name: true,
                problem: (!draft.name_fits(seat)).then(|| text.name_too_long(MAX_NAME_LENGTH)),
                submit: None,
            },
        }));
        if draft.variants.match_length.is_none() {
            let (label, detail) =
                (text.take_turns_starting(), text.always_starts(text.ink(opening)));
            items.push(offers.flip(Command::TakeTurns, label, Some(detail), draft.take_turns));
        }
        items
    }
}

impl Scene for SetupScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let (text, draft) = (world.text, &self.draft);
        let here = [(Opponent::Computer, text.computer()), (Opponent::Person, text.two_players())];
        let mut options = Vec::from(here.map(|(opponent, label)| {
            let selected = self.invite.is_none() && opponent == draft.opponent;
            offers.option(Command::Opponent(opponent), label, selected)
        }));
        options.push(offers.option(Command::Online, text.friend_online(), self.invite.is_some()));
        let mut items = vec![Item::Choice { label: text.opponent(), options, detail: None }];
        items.extend(match (&self.invite, draft.opponent) {
            (Some(invite), _) => invite.host_items(Command::Invite, world, offers),
            (None, Opponent::Computer) => self.computer_items(world, offers),
            (None, Opponent::Person) => self.people_items(world, offers),
        });
        let mut groups = vec![group(items)];
        let start = if let Some(invite) = &self.invite {
            groups.extend(invite.join_groups(Command::Invite, world, offers));
            InviteForm::host_action(Command::Invite, world, offers)
        } else {
            offers
                .action_if(self.setup().is_playable(), Command::Start, text.start())
                .glyph(Glyph::Play)
        };
        groups.push(variants_group(draft.variants, Command::Variant, offers, text));
        let page = page("setup", text.setup(), groups, text).closable(text);
        Page { actions: vec![start.primary()], ..page }.into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let draft = &mut self.draft;
        match command {
            Command::Opponent(opponent) => (draft.opponent, self.invite) = (opponent, None),
            Command::Online => _ = self.invite.get_or_insert_default(),
            Command::Invite(command) => {
                return self.invite.get_or_insert_default().press(command, draft.variants, world);
            }
            Command::Level(level) => draft.level = level,
            Command::Starts(starts) => draft.starts = starts,
            Command::TakeTurns => draft.take_turns ^= true,
            Command::Name(_) => {}
            Command::Variant(change) => {
                change.apply(&mut draft.variants);
                if !draft.level.plays_on(draft.variants.grid) {
                    draft.level = Level::Hard;
                }
            }
            Command::Start if world.docs.current.table.is_in_progress() => {
                return Next::Ask(discard_question(world), Command::StartAnyway);
            }
            Command::Start | Command::StartAnyway => {
                world.docs.current.edit().table = Table::new(self.setup(), world.random());
                return Next::Home;
            }
        }
        Next::Stay
    }

    fn edit(&mut self, field: Command, text: String, _: &mut World) {
        match (field, &mut self.invite) {
            (Command::Name(seat), _) => self.draft.names[seat] = text,
            (Command::Invite(InviteCommand::Pasted), Some(invite)) => invite.paste(text),
            _ => {}
        }
    }
}
