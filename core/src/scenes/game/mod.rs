//! A game on this device, against the computer or between two people.

mod turn;
mod view;

use four_engine::Rng;
use four_engine::ai::Level;
use four_engine::rules::{Column, Game};

pub use self::turn::REPLY_PAUSE_MS;
use self::turn::Turn;
use self::view::GameView;
use super::coach::{Hinter, ReviewScene};
use super::countdown::Countdown;
use super::menu::MenuScene;
use super::setup::SetupScene;
use crate::api::{Cue, Ink, Screen};
use crate::model::{PastGame, Table};
use crate::session::{Next, Offers, Question, Scene, World};
use crate::think::{Finding, Task};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Setup,
    Menu,
    Undo,
    Hint,
    Review,
    Resume,
    /// Asks before it discards anything.
    NewGame,
    PlayAgain,
}

pub struct GameScene {
    /// A game that is neither saved nor scored. Without one, this is the player's own game.
    practice: Option<Practice>,
    turn: Turn,
    countdown: Countdown,
    hinter: Hinter,
}

struct Practice {
    table: Table,
    opening_ink: Ink,
}

impl GameScene {
    pub fn home() -> Self {
        Self {
            practice: None,
            turn: Turn::of(&Table::default()),
            countdown: Countdown::default(),
            hinter: Hinter::default(),
        }
    }

    /// "Play from here": the player takes the side to move in `game`.
    pub fn practice(game: Game, first_ink: Ink, level: Level, world: &mut World) -> Self {
        let table = Table::practice(game, level, world.random());
        Self { practice: Some(Practice { table, opening_ink: first_ink }), ..Self::home() }
    }

    fn table<'a>(&'a self, world: &'a World) -> &'a Table {
        self.practice.as_ref().map_or(&world.docs.current.table, |practice| &practice.table)
    }

    fn table_mut<'a>(&'a mut self, world: &'a mut World) -> &'a mut Table {
        match &mut self.practice {
            Some(practice) => &mut practice.table,
            None => &mut world.docs.current.edit().table,
        }
    }

    fn view<'a>(&'a self, world: &'a World) -> GameView<'a> {
        let practice_ink = self.practice.as_ref().map(|practice| practice.opening_ink);
        GameView {
            world,
            table: self.table(world),
            turn: &self.turn,
            hinter: &self.hinter,
            opening_ink: practice_ink.unwrap_or(world.settings().opening_ink),
            is_practice: self.practice.is_some(),
        }
    }

    fn make_move(&mut self, column: Column, world: &mut World) {
        // The first table is made before there is any entropy to name it with.
        if self.table(world).id == 0 {
            self.table_mut(world).id = world.random();
        }
        let table = self.table_mut(world);
        let (Some(mover), Ok(cell)) = (table.seat_to_move(), table.game.play(column)) else {
            return;
        };
        table.attended = true;
        world.let_fall(cell);
        if self.table(world).is_finished() {
            self.finish(world);
        }
        world.out.announce(self.view(world).news_of_move(mover, cell));
    }

    fn finish(&mut self, world: &mut World) {
        let table = self.table(world);
        world.cue(match table.winner() {
            None => Cue::Chime,
            Some(seat) if table.setup.is_computer(seat) => Cue::Lose,
            Some(_) => Cue::Win,
        });
        if self.practice.is_none() {
            let current = world.docs.current.edit();
            current.scores.add(&current.table.setup, current.table.winner());
        }
    }

    fn undo(&mut self, world: &mut World) {
        let Some(ply) = self.table(world).undo_target() else { return };
        if self.practice.is_none() && self.table(world).is_finished() {
            let current = world.docs.current.edit();
            current.scores.remove(&current.table.setup, current.table.winner());
        }
        let table = self.table_mut(world);
        let taken_back = table.game.ply() - ply;
        (table.game, table.attended) = (table.game.until(ply), true);
        world.still_board();
        self.announce_after(world.text.taken_back(taken_back), world);
    }

    fn play_again(&mut self, world: &mut World) {
        let (id, table) = (world.random(), self.table(world));
        let next = if self.practice.is_some() { table.rewound(id) } else { table.next(id) };
        *self.table_mut(world) = next;
        world.still_board();
    }

    fn time_out(&mut self, world: &mut World) {
        let table = self.table(world);
        let position = table.game.position();
        let open: Vec<Column> = position.open_columns().collect();
        let aimed = world.aim.filter(|column| open.contains(column));
        if let Some(column) = aimed.or_else(|| Rng::keyed(table.id, position.key()).pick(&open)) {
            world.out.announce(world.text.out_of_time());
            // A tap that comes just too late must not play the next person's move.
            world.expect_bounce();
            self.make_move(column, world);
        }
    }

    /// Starts a fresh turn if the game has changed, by whatever means.
    fn follow_table(&mut self, in_view: bool, world: &mut World) {
        let table = self.table(world);
        let (attended, is_new_game) = (table.attended, self.turn.is_before_new_game(table));
        if !self.turn.is_of(table) {
            self.turn = Turn::of(table);
        }
        self.turn.watch(in_view && (attended || !self.turn.is_timed()), world.now);
        if is_new_game && self.practice.is_none() {
            self.announce_after(world.text.new_game_begun(), world);
        }
    }

    /// Makes the history agree with the game, which also mends a kill between their two writes.
    fn keep_history(&self, world: &mut World) {
        let view = self.view(world);
        let (table, today) = (view.table, world.today.clone());
        let past = || PastGame::of(table, view.names(), view.opening_ink, today);
        world.keep_in_history(table.id, table.is_finished().then(past));
    }

    fn announce_after(&self, sentence: String, world: &mut World) {
        let status = world.text.spoken(self.view(world).status());
        world.out.announce(sentence);
        world.out.announce(status);
    }
}

impl Scene for GameScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        self.view(world).screen(offers).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        match command {
            Command::Menu => return Next::open(MenuScene),
            Command::NewGame if self.table(world).is_in_progress() => {
                return Next::Ask(discard_question(world), Command::PlayAgain);
            }
            // The board is new already, so what the player wants is another kind of game.
            Command::NewGame | Command::Setup => return Next::sheet(SetupScene::new(world)),
            Command::PlayAgain => self.play_again(world),
            Command::Undo => self.undo(world),
            Command::Hint => {
                let (game, first_ink) =
                    (self.table(world).game.clone(), self.view(world).first_ink());
                self.hinter.ask(&game, first_ink, world);
            }
            Command::Review => return ReviewScene::open_past(self.table(world).id, world),
            Command::Resume => self.table_mut(world).attended = true,
        }
        Next::Stay
    }

    fn play(&mut self, column: Column, world: &mut World) {
        self.make_move(column, world);
    }

    fn sync(&mut self, in_view: bool, world: &mut World) {
        self.follow_table(in_view, world);
        if let Some(column) = self.turn.due_reply(world.now) {
            self.make_move(column, world);
        } else if self.turn.has_run_out(world.now) {
            self.time_out(world);
        }
        self.follow_table(in_view, world);
        self.hinter.follow(self.table(world).game.position());
        let clock = self.view(world).clock();
        self.countdown.follow(clock, world);
        if self.practice.is_none() {
            self.keep_history(world);
        }
    }

    fn wake_at(&self, world: &World) -> Option<i64> {
        self.turn.wake_at(world.now)
    }

    fn task(&self, world: &World) -> Option<Task> {
        let table = self.table(world);
        let reply = (table.computer_to_move() && self.turn.reply.is_none()).then(|| Task::Move {
            level: table.setup.level,
            game: table.game.clone(),
            seed: table.id,
        });
        reply.or_else(|| self.hinter.task(&table.game))
    }

    fn found(&mut self, finding: Finding, world: &mut World) {
        self.hinter.found(&finding, self.view(world).first_ink(), world);
        let Finding::Move(column) = finding else { return };
        let has_room = self.table(world).game.position().landing(column).is_some();
        self.turn.reply = has_room.then_some(column);
    }
}

/// What to ask before the player's own game or match is thrown away.
pub fn discard_question(world: &World) -> Question {
    let (text, in_match) = (world.text, world.docs.current.table.is_mid_match());
    Question {
        title: text.discard_game_title(),
        text: if in_match { text.discard_match_text() } else { text.discard_game_text() },
        confirm: text.discard_confirm(),
        cancel: text.keep_playing(),
    }
}
