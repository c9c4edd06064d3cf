//! The sheets over an online game.

use super::lobby::link_group;
use super::view::RoomView;
use crate::api::{Effect, Glyph, Item, Page, Screen};
use crate::draw::{group, page, paragraphs};
use crate::online::{self, Input};
use crate::protocol::Reaction;
use crate::session::{Next, Offers, Question, Scene, World};

/// The only things that players can say to each other.
pub struct ReactionSheet;

impl Scene for ReactionSheet {
    type Command = Reaction;

    fn present(&self, world: &World, offers: &mut Offers<Reaction>) -> Screen {
        let text = world.text;
        let items = Reaction::ALL.map(|reaction| Item::Entry {
            action: offers.action(reaction, text.reaction(reaction)),
            detail: None,
            navigates: false,
        });
        page("reactions", text.react(), vec![group(items.into())], text).closable(text).into()
    }

    fn press(&mut self, reaction: Reaction, world: &mut World) -> Next<Reaction> {
        world.tell_room(Input::Command(online::Command::React(reaction)));
        Next::Close
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    ShareLink,
    CopyLink,
    AskToFreeSeat,
    FreeSeat,
}

/// The link, who is watching, and the host's say over the other seat.
pub struct RoomSheet;

impl Scene for RoomSheet {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let text = world.text;
        let mut groups = Vec::new();
        if let Some(RoomView { client, room, .. }) = RoomView::of(world) {
            groups.extend((room.watchers > 0).then(|| paragraphs([text.watchers(room.watchers)])));
            groups.push(link_group(client.ticket().link(), text));
            if client.can(online::Command::FreeSeat) {
                let action = offers.action(Command::AskToFreeSeat, text.free_seat()).destructive();
                let detail = Some(text.free_seat_detail());
                groups.push(group(vec![Item::Entry { action, detail, navigates: false }]));
            }
        }
        let actions = vec![
            offers.action(Command::CopyLink, text.copy_link()).glyph(Glyph::Copy),
            offers.action(Command::ShareLink, text.share_link()).glyph(Glyph::Share),
        ];
        Page { actions, ..page("room-details", text.room(), groups, text).closable(text) }.into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let text = world.text;
        match command {
            Command::ShareLink => share_link(world),
            Command::CopyLink => copy_link(world),
            Command::AskToFreeSeat => {
                let question = Question {
                    title: text.free_seat_title(),
                    text: text.free_seat_text(),
                    confirm: text.free_seat(),
                    cancel: text.cancel(),
                };
                return Next::Ask(question, Command::FreeSeat);
            }
            Command::FreeSeat => {
                world.tell_room(Input::Command(online::Command::FreeSeat));
                return Next::Close;
            }
        }
        Next::Stay
    }
}

pub fn share_link(world: &mut World) {
    if let Some(text) = world.room_link().map(|link| world.text.invitation_message(link)) {
        world.out.push(Effect::Share { text });
    }
}

pub fn copy_link(world: &mut World) {
    if let Some(text) = world.room_link().map(ToString::to_string) {
        world.out.push(Effect::Copy { text });
        world.out.mention(world.text.link_copied(), world.now);
    }
}
