//! How a game on this device looks and sounds.

use four_engine::rules::{BySeat, Cell, Seat, Tally};

use super::Command;
use super::turn::Turn;
use crate::api::{Action, BoardScreen, Glyph, Ink, PlayerCard, TurnClock};
use crate::draw::{board_screen, describe_lines, match_result, player_card, standing};
use crate::model::{Opponent, Table};
use crate::scenes::coach::{Hinter, show_coach_marks};
use crate::session::{Offers, World};

pub struct GameView<'a> {
    pub world: &'a World,
    pub table: &'a Table,
    pub turn: &'a Turn,
    pub hinter: &'a Hinter,
    pub opening_ink: Ink,
    pub is_practice: bool,
}

impl GameView<'_> {
    pub fn screen(&self, offers: &mut Offers<Command>) -> BoardScreen {
        let (text, table) = (self.world.text, self.table);
        let mut board = self.world.board(&table.game, self.first_ink(), table.person_to_move());
        if self.world.settings().coach_marks {
            show_coach_marks(
                &mut board,
                table.game.position(),
                table.person_to_move(),
                self.first_ink(),
                text,
            );
        }
        let mut screen = BoardScreen {
            status_ink: self.seat_in_focus().map(|seat| self.ink(seat)),
            detail: self.detail(),
            clock: self.clock(),
            actions: self.actions(offers),
            ..board_screen("practice", text.practice(), self.status(), board, text)
        };
        self.hinter.show(&mut screen, self.first_ink(), text);
        if self.is_practice {
            return screen;
        }
        let opponent = match table.setup.opponent {
            Opponent::Computer => text.computer_at(text.level(table.setup.level)),
            Opponent::Person => text.two_players(),
        };
        let length = table.setup.variants.match_length;
        BoardScreen {
            id: "game".into(),
            title: text.app_name(),
            back: None,
            setup: Some(offers.action(Command::Setup, opponent)),
            tools: vec![offers.action(Command::Menu, text.menu()).glyph(Glyph::Menu)],
            players: Seat::BOTH.map(|seat| self.card(seat)).into(),
            standing: standing(length.map(|it| (table.game_number(), it)), &self.tally(), text),
            ..screen
        }
    }

    pub fn status(&self) -> String {
        let (text, setup) = (self.world.text, &self.table.setup);
        let alone = setup.opponent == Opponent::Computer;
        match (self.seat_in_focus(), self.table.is_finished()) {
            (None, _) => text.its_a_draw(),
            (Some(seat), true) if setup.is_computer(seat) => text.computer_wins(),
            (Some(_), true) if alone => text.you_win(),
            (Some(seat), true) => text.name_wins(self.name(seat)),
            (Some(_), false) if self.is_paused() => text.paused(),
            (Some(seat), false) if setup.is_computer(seat) => text.computer_thinking(),
            (Some(_), false) if alone => text.your_turn(),
            (Some(seat), false) => text.name_to_move(self.name(seat)),
        }
    }

    /// What a screen reader says when `mover` has played.
    pub fn news_of_move(&self, mover: Seat, cell: Cell) -> String {
        let text = self.world.text;
        let mut news = vec![text.played(self.name(mover), cell.column, cell.row)];
        if !self.table.computer_to_move() {
            news.push(text.spoken(self.status()));
        }
        news.extend(describe_lines(&self.table.game, text));
        news.extend(self.match_result());
        news.join(" ")
    }

    pub fn clock(&self) -> Option<TurnClock> {
        let limit = self.table.setup.variants.turn_limit.filter(|_| !self.table.is_finished())?;
        Some(self.turn.clock(limit.millis(), self.world.now, self.world.text))
    }

    pub fn names(&self) -> BySeat<String> {
        BySeat(Seat::BOTH.map(|seat| self.name(seat)))
    }

    pub fn first_ink(&self) -> Ink {
        self.ink(self.table.starter)
    }

    fn ink(&self, seat: Seat) -> Ink {
        self.table.ink(seat, self.opening_ink)
    }

    fn name(&self, seat: Seat) -> String {
        self.table.setup.name(seat, self.opening_ink, self.world.text)
    }

    /// Whose turn it is, or who won.
    fn seat_in_focus(&self) -> Option<Seat> {
        self.table.seat_to_move().or(self.table.winner())
    }

    fn is_paused(&self) -> bool {
        self.turn.is_timed() && !self.table.attended
    }

    fn tally(&self) -> Tally {
        match self.table.setup.variants.match_length {
            Some(_) => self.table.standing(),
            None => self.world.docs.current.scores.of(&self.table.setup),
        }
    }

    fn card(&self, seat: Seat) -> PlayerCard {
        let (wins, active) = (self.tally().wins[seat], self.seat_in_focus() == Some(seat));
        player_card(self.name(seat), self.ink(seat), wins, active, self.world.text)
    }

    fn match_result(&self) -> Option<String> {
        let you = (self.table.setup.opponent == Opponent::Computer).then_some(Seat::One);
        let result = || match_result(&self.table.standing(), you, &self.names(), self.world.text);
        self.table.is_match_over().then(result)
    }

    fn detail(&self) -> Option<String> {
        let (text, table) = (self.world.text, self.table);
        let is_newcomer = self.world.docs.history.games().is_empty();
        if self.is_practice {
            Some(text.practice_not_scored())
        } else if self.is_paused() {
            Some(text.clock_waits())
        } else if table.is_finished() && table.is_mid_match() {
            Some(text.colors_swap())
        } else if is_newcomer && table.undo_target().is_none() {
            Some(text.first_steps(table.game.grid().line_length()))
        } else {
            let lost = table.winner().is_some_and(|seat| table.setup.is_computer(seat));
            self.match_result().or_else(|| lost.then(|| text.see_why_you_lost()))
        }
    }

    fn actions(&self, offers: &mut Offers<Command>) -> Vec<Action> {
        let (text, table) = (self.world.text, self.table);
        let can_undo = table.undo_target().is_some();
        let undo = offers.action_if(can_undo, Command::Undo, text.undo()).glyph(Glyph::Undo);
        let onward = if self.is_practice {
            offers.action_if(can_undo, Command::PlayAgain, text.start_over()).glyph(Glyph::Repeat)
        } else if table.is_finished() {
            let label = if table.is_mid_match() { text.next_game() } else { text.play_again() };
            offers.action(Command::PlayAgain, label).glyph(Glyph::Repeat).primary()
        } else if self.is_paused() {
            offers.action(Command::Resume, text.resume()).glyph(Glyph::Play).primary()
        } else {
            offers.action(Command::NewGame, text.new_game()).glyph(Glyph::Plus)
        };
        let coach = if table.is_finished() && !self.is_practice {
            offers.action(Command::Review, text.review()).glyph(Glyph::Chart)
        } else {
            offers.action_if(table.person_to_move(), Command::Hint, text.hint()).glyph(Glyph::Bulb)
        };
        vec![undo, coach, onward]
    }
}
