//! How an online game looks, to a player or to somebody watching.

use four_engine::rules::{BySeat, Game, Seat, Tally};

use super::room::Command;
use crate::api::{Action, BoardScreen, Glyph, PlayerCard, TurnClock};
use crate::draw::{board_screen, match_result, player_card, standing};
use crate::online::{self, Client, Status};
use crate::protocol::{Forfeit, Reaction, RoomState, TakeBack};
use crate::session::{Offers, World};

pub struct RoomView<'a> {
    pub world: &'a World,
    pub client: &'a Client,
    pub room: &'a RoomState,
    /// With the player's own move in it, acknowledged or not.
    pub game: Game,
}

impl<'a> RoomView<'a> {
    pub fn of(world: &'a World) -> Option<Self> {
        let client = &world.visit.as_ref()?.client;
        Some(Self { world, client, room: client.room()?, game: client.game()? })
    }

    pub fn screen(
        &self,
        reactions: BySeat<Option<Reaction>>,
        offers: &mut Offers<Command>,
    ) -> BoardScreen {
        let (text, room) = (self.world.text, self.room);
        let mut open = self.game.position().open_columns();
        let enabled = open.any(|column| self.client.can(online::Command::Move(column)));
        let board = self.world.board(&self.game, room.ink(room.starter()).into(), enabled);
        let is_lost = self.client.status() == Status::Reconnecting;
        let status = if is_lost { text.reconnecting() } else { self.status() };
        let near = self.client.seat().unwrap_or(Seat::One);
        let place = room.place_in_match().map(|(place, _)| place);
        BoardScreen {
            tools: vec![offers.action(Command::Room, text.room()).glyph(Glyph::People)],
            players: [near, near.other()].map(|seat| self.card(seat, reactions[seat])).into(),
            standing: standing(place.zip(room.settings.variants.match_length), &self.tally(), text),
            status_ink: self.seat_in_focus().filter(|_| !is_lost).map(|seat| room.ink(seat).into()),
            detail: self.detail(),
            clock: self.clock(),
            actions: self.client.seat().map(|_| self.actions(offers)).unwrap_or_default(),
            ..board_screen("room", text.friend_online(), status, board, text)
        }
    }

    pub fn name(&self, seat: Seat) -> String {
        match self.client.seat() {
            Some(own) if own == seat => self.world.text.you(),
            Some(_) => self.world.text.friend(),
            None => self.world.text.ink(self.room.ink(seat).into()),
        }
    }

    pub fn is_own(&self, seat: Seat) -> bool {
        self.client.seat() == Some(seat)
    }

    pub fn status(&self) -> String {
        let text = self.world.text;
        match (self.seat_in_focus(), self.room.ending().is_some()) {
            (None, _) => text.its_a_draw(),
            (Some(seat), true) if self.is_own(seat) => text.you_win(),
            (Some(seat), true) => text.name_won(self.name(seat)),
            (Some(seat), false) if self.is_own(seat) => text.your_turn(),
            (Some(seat), false) => text.name_to_move(self.name(seat)),
        }
    }

    /// Why the game ended, if not on the board, and how the match did, if it has.
    pub fn about_ending(&self) -> Option<String> {
        let text = self.world.text;
        let forfeit = self.room.ending()?.forfeit.map(|forfeit| match forfeit {
            Forfeit::Resigned(seat) => text.resigned(self.name(seat)),
            Forfeit::TimedOut(seat) => text.timed_out(self.name(seat)),
        });
        let names = BySeat(Seat::BOTH.map(|seat| self.name(seat)));
        let result = self.room.place_in_match().filter(|(place, games)| place == games);
        let result = result.map(|_| match_result(&self.tally(), self.client.seat(), &names, text));
        forfeit.into_iter().chain(result).reduce(|one, other| [one, other].join(" "))
    }

    pub fn clock(&self) -> Option<TurnClock> {
        let limit =
            self.room.settings.variants.turn_limit.filter(|_| self.room.ending().is_none())?;
        let deadline = self.client.deadline();
        let remaining_ms = deadline.map_or(limit.millis(), |deadline| deadline - self.world.now);
        Some(TurnClock::new(limit.millis(), remaining_ms, deadline, self.world.text))
    }

    /// Whose turn it is, or who won. A result waits for the relay's word.
    fn seat_in_focus(&self) -> Option<Seat> {
        match (self.room.ending(), self.game.turn()) {
            (Some(ending), _) => ending.winner,
            (None, Some(_)) => Some(self.room.mover_at(self.game.ply())),
            (None, None) => self.room.to_move(),
        }
    }

    fn tally(&self) -> Tally {
        if self.room.place_in_match().is_some() {
            self.room.match_score()
        } else {
            self.room.score()
        }
    }

    fn is_away(&self, seat: Seat) -> bool {
        self.client.status() == Status::Online && !self.room.present[seat]
    }

    fn card(&self, seat: Seat, reaction: Option<Reaction>) -> PlayerCard {
        let (text, ink) = (self.world.text, self.room.ink(seat).into());
        let active = self.seat_in_focus() == Some(seat);
        let card = player_card(self.name(seat), ink, self.tally().wins[seat], active, text);
        let note = reaction.map(|it| text.reaction(it)).or(self.is_away(seat).then(|| text.away()));
        PlayerCard { label: text.list([card.label].into_iter().chain(note.clone())), note, ..card }
    }

    fn detail(&self) -> Option<String> {
        let (text, room) = (self.world.text, self.room);
        let asking = Seat::BOTH.into_iter().find(|&it| room.take_back[it] == Some(TakeBack::Asked));
        match (self.client.seat(), asking, room.rematch) {
            _ if self.client.status() == Status::Connecting => Some(text.connecting()),
            (None, ..) => self.about_ending().or(Some(text.watching())),
            (_, Some(seat), _) if self.is_own(seat) => Some(text.take_back_asked()),
            (_, Some(seat), _) => Some(text.take_back_wanted(self.name(seat))),
            (.., Some(seat)) if self.is_own(seat) => Some(text.rematch_asked()),
            (.., Some(seat)) => Some(text.rematch_offered(self.name(seat))),
            (Some(own), ..) => {
                let away = self.is_away(own.other()).then(|| text.name_away(text.friend()));
                let declined = room.take_back[own].map(|_| text.take_back_declined());
                self.about_ending().or(away).or(declined)
            }
        }
    }

    fn actions(&self, offers: &mut Offers<Command>) -> Vec<Action> {
        use online::Command::{AnswerTakeBack, AskTakeBack, Rematch, Resign};
        let (text, client) = (self.world.text, self.client);
        let react = offers.action(Command::React, text.react()).glyph(Glyph::Smile);
        let resign = offers.action_if(client.can(Resign), Command::AskToResign, text.resign());
        let mut action = |command, label, glyph| {
            offers.action_if(client.can(command), Command::Do(command), label).glyph(glyph)
        };
        if client.can(AnswerTakeBack(true)) {
            let decline = action(AnswerTakeBack(false), text.no_thanks(), Glyph::Close);
            return vec![
                decline,
                action(AnswerTakeBack(true), text.allow(), Glyph::Check).primary(),
            ];
        }
        let take_back = action(AskTakeBack, text.take_back(), Glyph::Undo);
        if self.room.ending().is_none() {
            return vec![take_back, react, resign.glyph(Glyph::Flag)];
        }
        let mid_match = self.room.place_in_match().is_some_and(|(place, games)| place < games);
        let label = if mid_match { text.next_game() } else { text.rematch() };
        let rematch = action(Rematch, label, Glyph::Repeat).primary();
        // After asking for a rematch, a game could begin behind the review.
        let can_review = self.room.game.ply() > 0 && self.room.rematch != client.seat();
        let review = offers.action_if(can_review, Command::Review, text.review());
        vec![take_back, react, review.glyph(Glyph::Chart), rematch]
    }
}
