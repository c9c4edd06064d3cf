//! The Friend online part of Setup: make a room, join one, or go back to one.

use std::fmt::Debug;

use four_engine::rules::{Seat, Variants};

use super::RoomScene;
use crate::api::{Action, Glyph, InputField, Item, ItemGroup};
use crate::draw::{entry, group};
use crate::online::Ticket;
use crate::protocol::{Link, LinkError, RoomSettings};
use crate::scenes::settings::SettingsScene;
use crate::session::{Next, Offers, World};

const ROOMS_SHOWN: usize = 3;

#[derive(Debug, Clone, Copy)]
pub enum InviteCommand {
    Starter(Seat),
    Host,
    Pasted,
    Join,
    /// By its place among the rooms shown.
    Return(usize),
    Settings,
}

#[derive(Default)]
pub struct InviteForm {
    friend_starts: bool,
    pasted: String,
    problem: Option<LinkError>,
}

impl InviteForm {
    /// The rows that go under the choice of opponent.
    pub fn host_items<C: Copy + Debug>(
        &self,
        command: fn(InviteCommand) -> C,
        world: &World,
        offers: &mut Offers<C>,
    ) -> Vec<Item> {
        let text = world.text;
        if world.relay().is_none() {
            let settings = offers.action(command(InviteCommand::Settings), text.settings());
            return vec![
                Item::Paragraph { text: text.relay_needed() },
                entry(settings.glyph(Glyph::Gear), None),
            ];
        }
        let options = [(Seat::One, text.you()), (Seat::Two, text.friend())].map(|(seat, label)| {
            offers.option(command(InviteCommand::Starter(seat)), label, seat == self.starter())
        });
        let detail = Some(text.starts_then_alternate());
        vec![Item::Choice { label: text.who_starts(), options: options.into(), detail }]
    }

    pub fn join_groups<C: Copy + Debug>(
        &self,
        command: fn(InviteCommand) -> C,
        world: &World,
        offers: &mut Offers<C>,
    ) -> Vec<ItemGroup> {
        let text = world.text;
        let field = InputField {
            id: offers.id(command(InviteCommand::Pasted)),
            label: text.link_or_code(),
            text: self.pasted.clone(),
            placeholder: text.paste_here(),
            is_name: false,
            problem: self.problem.map(|error| text.link_error(error)),
            submit: Some(offers.action(command(InviteCommand::Join), text.join())),
        };
        let mut groups = vec![group(vec![Item::Input { field }]).headed(text.join_heading())];
        let rooms = seated_rooms(world).enumerate().map(|(place, ticket)| {
            let label = text.room_named(ticket.link().code.grouped());
            let action = offers.action(command(InviteCommand::Return(place)), label);
            entry(action.glyph(Glyph::People), None)
        });
        let rooms = group(rooms.collect()).headed(text.your_rooms());
        groups.extend(Some(rooms).filter(|rooms| !rooms.items.is_empty()));
        groups
    }

    pub fn host_action<C: Copy + Debug>(
        command: fn(InviteCommand) -> C,
        world: &World,
        offers: &mut Offers<C>,
    ) -> Action {
        let label = world.text.get_a_link();
        offers
            .action_if(world.relay().is_some(), command(InviteCommand::Host), label)
            .glyph(Glyph::Share)
    }

    pub fn paste(&mut self, text: String) {
        (self.pasted, self.problem) = (text, None);
    }

    pub fn press<C>(
        &mut self,
        command: InviteCommand,
        variants: Variants,
        world: &mut World,
    ) -> Next<C> {
        match command {
            InviteCommand::Starter(seat) => self.friend_starts = seat == Seat::Two,
            InviteCommand::Pasted => {}
            InviteCommand::Settings => return Next::open(SettingsScene::new(world)),
            InviteCommand::Host => {
                let Some(relay) = world.relay() else { return Next::Stay };
                let opening = world.settings().opening_ink.into();
                world.host_room(
                    relay,
                    RoomSettings { variants, first_starter: self.starter(), opening },
                );
                return Next::open(RoomScene::default());
            }
            InviteCommand::Join => {
                match Link::find(&self.pasted, world.relay().as_ref(), world.plain_http()) {
                    Ok(link) => return Next::open(RoomScene::visit(link, world)),
                    Err(error) => {
                        self.problem = Some(error);
                        world.out.announce(world.text.link_error(error));
                    }
                }
            }
            InviteCommand::Return(place) => {
                let link = seated_rooms(world).nth(place).map(|ticket| ticket.link().clone());
                return link.map_or(Next::Stay, |link| Next::open(RoomScene::visit(link, world)));
            }
        }
        Next::Stay
    }

    fn starter(&self) -> Seat {
        if self.friend_starts { Seat::Two } else { Seat::One }
    }
}

fn seated_rooms(world: &World) -> impl Iterator<Item = &Ticket> {
    let newest_first = world.docs.rooms.tickets().iter().rev();
    newest_first.filter(|ticket| ticket.seat().is_some()).take(ROOMS_SHOWN)
}
