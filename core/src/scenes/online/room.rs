//! The scene of the room that the world is visiting.

use four_engine::Rng;
use four_engine::rules::{BySeat, Column, Seat};

use super::sheets::{ReactionSheet, RoomSheet, copy_link, share_link};
use super::view::RoomView;
use super::{lobby, news};
use crate::api::{Effect, Screen, TurnClock};
use crate::model::{PastGame, PastOpponent};
use crate::online::{self, Input, Notice, Status};
use crate::protocol::{Link, Reaction};
use crate::scenes::coach::ReviewScene;
use crate::scenes::countdown::Countdown;
use crate::session::{Next, Offers, Question, Scene, World};

const REACTION_SHOWN_MS: i64 = 4000;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Do(online::Command),
    AskToResign,
    React,
    Review,
    Room,
    ShareLink,
    CopyLink,
    OpenInApp,
    Retry,
}

#[derive(Default)]
pub struct RoomScene {
    /// What each seat has just said, and until when it shows.
    reactions: BySeat<Option<(Reaction, i64)>>,
    countdown: Countdown,
    was_lost: bool,
}

impl RoomScene {
    pub fn visit(link: Link, world: &mut World) -> Self {
        world.visit_room(link);
        Self::default()
    }

    fn hear_news(&mut self, world: &mut World) {
        let news = world.visit.as_mut().map(|visit| std::mem::take(&mut visit.news));
        for notice in news.unwrap_or_default() {
            news::tell(notice, self.was_lost, world);
            match notice {
                Notice::Status(status) => self.was_lost = status == Status::Reconnecting,
                Notice::Reacted(seat, reaction) => {
                    self.reactions[seat] = Some((reaction, world.now + REACTION_SHOWN_MS));
                }
                _ => {}
            }
        }
        for shown in &mut self.reactions.0 {
            shown.take_if(|(_, until)| *until <= world.now);
        }
    }
}

impl Scene for RoomScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let text = world.text;
        let status = world.visit.as_ref().map_or(Status::Connecting, |it| it.client.status());
        match (status, RoomView::of(world)) {
            (Status::Stopped(problem), _) => lobby::stopped(problem, text, offers).into(),
            (_, None) => lobby::connecting(status, text).into(),
            (_, Some(view)) if view.room.has_guest => {
                let reactions = self.reactions.0.map(|shown| shown.map(|(reaction, _)| reaction));
                view.screen(BySeat(reactions), offers).into()
            }
            (_, Some(view)) if view.is_own(Seat::One) => {
                lobby::hosting(view.client, text, offers).into()
            }
            (_, Some(view)) => lobby::invited(view.client, view.room, world, offers).into(),
        }
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let text = world.text;
        match command {
            Command::Do(command) => world.tell_room(Input::Command(command)),
            Command::Retry => world.tell_room(Input::Retry),
            Command::ShareLink => share_link(world),
            Command::CopyLink => copy_link(world),
            Command::OpenInApp => {
                let url = world.room_link().map(Link::for_app);
                url.into_iter().for_each(|url| world.out.push(Effect::Launch { url }));
            }
            Command::React => return Next::sheet(ReactionSheet),
            Command::Review => {
                if let Some((id, _)) = RoomView::of(world).and_then(|view| as_past_game(&view)) {
                    return ReviewScene::open_past(id, world);
                }
            }
            Command::Room => return Next::sheet(RoomSheet),
            Command::AskToResign => {
                let question = Question {
                    title: text.resign_title(),
                    text: text.resign_text(),
                    confirm: text.resign(),
                    cancel: text.keep_playing(),
                };
                return Next::Ask(question, Command::Do(online::Command::Resign));
            }
        }
        Next::Stay
    }

    fn play(&mut self, column: Column, world: &mut World) {
        world.tell_room(Input::Command(online::Command::Move(column)));
    }

    fn sync(&mut self, in_view: bool, world: &mut World) {
        world.tell_room(Input::Aim(world.aim.filter(|_| in_view)));
        self.hear_news(world);
        let own_turn = |view: &RoomView| view.room.to_move().is_some_and(|seat| view.is_own(seat));
        let clock = RoomView::of(world).filter(own_turn).and_then(|view| view.clock());
        self.countdown.follow(clock, world);
        if let Some((id, past)) = RoomView::of(world).and_then(|view| as_past_game(&view)) {
            world.keep_in_history(id, past);
        }
    }

    fn wake_at(&self, world: &World) -> Option<i64> {
        let client = &world.visit.as_ref()?.client;
        let running = client.deadline().filter(|&deadline| deadline > world.now);
        let tick = running.map(|deadline| TurnClock::next_tick(deadline, world.now));
        let reactions = self.reactions.0.into_iter().flatten().map(|(_, until)| until);
        reactions.chain(tick).chain(client.wake_at()).min()
    }

    fn leave(&mut self, world: &mut World) -> Next<Command> {
        world.leave_room();
        Next::Close
    }
}

/// The id of a player's game in the history, and its record once it is over.
fn as_past_game(view: &RoomView) -> Option<(u64, Option<PastGame>)> {
    let (room, own) = (view.room, view.client.seat()?);
    let code = view.client.ticket().link().code.as_str().bytes();
    let id =
        code.fold(room.game_number().into(), |id, byte| Rng::keyed(id, byte.into()).next_u64());
    let as_seen = |seat| if seat == own { Seat::One } else { Seat::Two };
    let past = room.ending().filter(|_| room.game.ply() > 0).map(|ending| PastGame {
        id,
        day: view.world.today.clone(),
        opponent: PastOpponent::Friend,
        starter: as_seen(room.starter()),
        first_ink: room.ink(room.starter()).into(),
        winner: ending.winner.map(as_seen),
        game: room.game.clone(),
    });
    Some((id, past))
}
