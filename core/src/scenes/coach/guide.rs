//! The strategy guide, and its lessons.

use four_engine::coach::{Lesson, threats};
use four_engine::rules::{Column, Game};

use super::explain::sentences;
use super::marks::Pointer;
use crate::api::{BoardScreen, Cue, Glyph, Screen};
use crate::draw::{board_screen, entry, group, page, paragraphs};
use crate::session::{Next, Offers, Scene, World};

pub struct GuideScene;

impl Scene for GuideScene {
    type Command = Lesson;

    fn present(&self, world: &World, offers: &mut Offers<Lesson>) -> Screen {
        let text = world.text;
        let lessons = Lesson::ALL.map(|it| entry(offers.action(it, text.lesson(it).title), None));
        let groups = vec![
            group(lessons.into()).headed(text.guide_intro()),
            paragraphs([text.guide_solved()]).headed(text.guide_solved_heading()),
        ];
        page("guide", text.guide(), groups, text).into()
    }

    fn press(&mut self, lesson: Lesson, _world: &mut World) -> Next<Lesson> {
        Next::open(LessonScene::new(lesson))
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    TryAgain,
    Onward,
}

struct LessonScene {
    lesson: Lesson,
    game: Game,
    /// Whether the move that was tried is right.
    verdict: Option<bool>,
}

impl LessonScene {
    fn new(lesson: Lesson) -> Self {
        Self { lesson, game: lesson.start(), verdict: None }
    }

    fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().skip_while(|&it| it != self.lesson).nth(1)
    }

    /// The status and the detail.
    fn words(&self, world: &World) -> (String, String) {
        let (text, words) = (world.text, world.text.lesson(self.lesson));
        let ink = world.settings().opening_ink.of_side(self.game.position().side_to_move());
        match self.verdict {
            None => (text.lesson_turn(text.ink(ink)), words.task),
            Some(true) => (text.lesson_right(), words.right),
            Some(false) => (text.not_quite(), words.wrong),
        }
    }

    fn announce(&self, first: Option<String>, world: &mut World) {
        let (status, detail) = self.words(world);
        world.out.announce(sentences([first, Some(world.text.spoken(status)), Some(detail)]));
    }
}

impl Scene for LessonScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let (text, first_ink) = (world.text, world.settings().opening_ink);
        let (position, learner) =
            (self.game.position(), self.lesson.start().position().side_to_move());
        let mut board = world.board(&self.game, first_ink, self.verdict.is_none());
        let mut pointer = Pointer { board: &mut board, position, first_ink, text };
        threats(position)
            .filter(|_| position.outcome().is_none())
            .for_each(|it| pointer.line(it.cell, it.side));

        let again = offers
            .action_if(self.verdict.is_some(), Command::TryAgain, text.try_again())
            .glyph(Glyph::Undo);
        let onward = match self.next_lesson() {
            Some(_) => offers.action(Command::Onward, text.next_lesson()).glyph(Glyph::Next),
            None => offers.action(Command::Onward, text.all_done()).glyph(Glyph::Check),
        };
        let (status, detail) = self.words(world);
        BoardScreen {
            status_ink: Some(first_ink.of_side(learner)),
            detail: Some(detail),
            actions: match self.verdict {
                None => vec![again, onward],
                Some(true) => vec![again, onward.primary()],
                Some(false) => vec![again.primary(), onward],
            },
            ..board_screen("lesson", text.lesson(self.lesson).title, status, board, text)
        }
        .into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        *self = match (command, self.next_lesson()) {
            (Command::TryAgain, _) => Self::new(self.lesson),
            (Command::Onward, Some(next)) => Self::new(next),
            (Command::Onward, None) => return Next::Close,
        };
        world.still_board();
        self.announce(Some(world.text.spoken(world.text.lesson(self.lesson).title)), world);
        Next::Stay
    }

    fn play(&mut self, column: Column, world: &mut World) {
        let Ok(cell) = self.game.play(column) else { return };
        let is_right = self.lesson.accepts(column);
        self.verdict = Some(is_right);
        world.let_fall(cell);
        world.cue(if is_right { Cue::Win } else { Cue::Lose });
        self.announce(Some(world.text.played(world.text.you(), cell.column, cell.row)), world);
    }
}
