//! Solving puzzles, one after another.

mod view;

use four_engine::coach::{Puzzle, Refutation, Response};
use four_engine::rules::{Column, Game, Side};

use super::explain::sentences;
use super::{CoachFinding, CoachTask, Hinter};
use crate::api::{Cue, Ink, Screen};
use crate::draw::describe_lines;
use crate::scenes::game::REPLY_PAUSE_MS;
use crate::session::{Next, Offers, Scene, World};
use crate::think::{Finding, Task};

/// A puzzle as it is put to the player.
#[derive(Clone)]
pub struct Card {
    pub title: String,
    pub puzzle: Puzzle,
    pub first_ink: Ink,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Hint,
    TryAgain,
    Onward,
}

enum Stage {
    Solving,
    /// The player's piece is down. The response waits until they have seen it land.
    Answering {
        column: Column,
        response: Option<Response>,
        not_before: i64,
    },
    Refuted(Refutation),
    Solved,
}

pub struct PuzzleScene {
    cards: Vec<Card>,
    place: usize,
    /// What is left of the puzzle after the right moves so far.
    rest: Puzzle,
    /// The same with the move being answered, and any refutation.
    shown: Game,
    stage: Stage,
    hinter: Hinter,
}

impl PuzzleScene {
    pub fn new(cards: Vec<Card>, place: usize) -> Option<Self> {
        let rest = cards.get(place)?.puzzle.clone();
        let shown = rest.start.clone();
        Some(Self { cards, place, rest, shown, stage: Stage::Solving, hinter: Hinter::default() })
    }

    fn card(&self) -> &Card {
        &self.cards[self.place]
    }

    fn solver(&self) -> Side {
        self.rest.start.position().side_to_move()
    }

    /// The next puzzle that is not solved yet, going round.
    fn next_place(&self, world: &World) -> Option<usize> {
        let mut others = (self.place + 1..self.cards.len()).chain(0..self.place);
        let following = others.clone().next().filter(|&place| place > self.place);
        others.find(|&place| !world.docs.puzzles.is_solved(&self.cards[place].puzzle)).or(following)
    }

    fn drop_piece(&mut self, column: Column, world: &mut World) {
        let ink = self.card().first_ink.of_side(self.shown.position().side_to_move());
        if let Ok(cell) = self.shown.play(column) {
            world.let_fall(cell);
            world.out.announce(world.text.played(world.text.ink(ink), cell.column, cell.row));
        }
    }

    fn respond(&mut self, response: Response, world: &mut World) {
        self.stage = match response {
            Response::Solved => {
                world.docs.puzzles.edit().solve(&self.cards[self.place].puzzle);
                world.cue(Cue::Win);
                Stage::Solved
            }
            Response::Defended(reply) => {
                self.drop_piece(reply, world);
                self.rest = Puzzle {
                    start: self.shown.clone(),
                    pieces: self.rest.pieces.saturating_sub(1),
                };
                Stage::Solving
            }
            Response::Refuted(refutation) => {
                refutation.reply.into_iter().for_each(|reply| self.drop_piece(reply, world));
                world.cue(Cue::Lose);
                Stage::Refuted(refutation)
            }
        };
        self.announce(world);
    }

    fn announce(&self, world: &mut World) {
        let (status, detail) = self.words(world);
        let lines = describe_lines(&self.shown, world.text).into_iter().map(Some);
        world.out.announce(sentences(
            [Some(world.text.spoken(status)), detail].into_iter().chain(lines),
        ));
    }
}

impl Scene for PuzzleScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        self.screen(world, offers).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        match (command, self.next_place(world)) {
            (Command::Hint, _) => {
                self.hinter.ask(&self.shown, self.cards[self.place].first_ink, world);
                return Next::Stay;
            }
            (Command::TryAgain, _) => {}
            (Command::Onward, None) => return Next::Close,
            (Command::Onward, Some(place)) => {
                (self.place, self.rest) = (place, self.cards[place].puzzle.clone());
                world.out.announce(world.text.spoken(self.card().title.clone()));
            }
        }
        (self.shown, self.stage) = (self.rest.start.clone(), Stage::Solving);
        world.still_board();
        self.announce(world);
        Next::Stay
    }

    fn play(&mut self, column: Column, world: &mut World) {
        self.drop_piece(column, world);
        if self.shown.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            return self.respond(Response::Solved, world);
        }
        self.stage =
            Stage::Answering { column, response: None, not_before: world.now + REPLY_PAUSE_MS };
    }

    fn sync(&mut self, in_view: bool, world: &mut World) {
        if let Stage::Answering { response: Some(response), not_before, .. } = self.stage
            && in_view
            && not_before <= world.now
        {
            self.respond(response, world);
        }
        self.hinter.follow(self.shown.position());
    }

    fn wake_at(&self, world: &World) -> Option<i64> {
        match self.stage {
            Stage::Answering { response: Some(_), not_before, .. } => Some(not_before),
            _ => None,
        }
        .filter(|&time| time > world.now)
    }

    fn task(&self, _world: &World) -> Option<Task> {
        match self.stage {
            Stage::Answering { column, response: None, .. } => {
                Some(CoachTask::Attempt(self.rest.clone(), column).into())
            }
            _ => self.hinter.task(&self.shown),
        }
    }

    fn found(&mut self, finding: Finding, world: &mut World) {
        self.hinter.found(&finding, self.cards[self.place].first_ink, world);
        if let (Finding::Coach(CoachFinding::Response(found)), Stage::Answering { response, .. }) =
            (finding, &mut self.stage)
        {
            *response = Some(found);
        }
    }
}
