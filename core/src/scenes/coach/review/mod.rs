//! Stepping through a game, with what each move was worth.

mod view;

use four_engine::ai::Level;
use four_engine::coach::{Question, Review};
use four_engine::rules::{Game, Seat, Side};

use self::view::ReviewView;
use super::explain::Explainer;
use super::share::ShareScene;
use super::work::is_in_opening;
use super::{CoachFinding, CoachTask};
use crate::api::{Ink, Screen};
use crate::model::{PastGame, PastOpponent};
use crate::scenes::GameScene;
use crate::session::{Next, Offers, Scene, World};
use crate::text::Text;
use crate::think::{Finding, Task};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Previous,
    Next,
    GoTo(usize),
    KeyMove,
    PlayFromHere,
    Share,
}

pub struct ReviewScene {
    review: Review,
    explainer: Explainer,
    /// Who plays the other side in "Play from here".
    level: Level,
    /// The position on show, as the number of moves before it.
    ply: usize,
    /// Until the player picks a position, the review goes to the key move when it finds it.
    steered: bool,
    /// What the thinker is at work on. It is kept as answers come, so that the job runs on.
    asked: Vec<Question>,
}

impl ReviewScene {
    /// A game whose players are known only by color.
    pub fn new(game: Game, first_ink: Ink, text: Text) -> Self {
        Self {
            ply: game.ply(),
            review: Review::new(game),
            explainer: Explainer::by_color(first_ink, text),
            level: Level::Hard,
            steered: false,
            asked: Vec::new(),
        }
    }

    /// Opens the game of the history that has this id.
    pub fn open_past<C>(id: u64, world: &World) -> Next<C> {
        world
            .docs
            .history
            .get(id)
            .map_or(Next::Stay, |it| Next::open(Self::of_past(it, world.text)))
    }

    pub fn of_past(past: &PastGame, text: Text) -> Self {
        let mut scene = Self::new(past.game.clone(), past.first_ink, text);
        scene.explainer.names =
            Side::BOTH.map(|side| match (&past.opponent, Seat::playing(side, past.starter)) {
                (PastOpponent::Person(names), seat) => names[seat].clone(),
                (_, Seat::One) => text.you(),
                (PastOpponent::Computer(_), Seat::Two) => text.computer(),
                (PastOpponent::Friend, Seat::Two) => text.friend(),
            });
        if let PastOpponent::Computer(level) = past.opponent {
            scene.level = level;
        }
        scene
    }

    fn view(&self) -> ReviewView<'_> {
        ReviewView { review: &self.review, explainer: &self.explainer, ply: self.ply }
    }

    fn go_to(&mut self, ply: usize, world: &mut World) {
        let was_asking = self.review.questions(self.ply);
        self.ply = ply;
        world.still_board();
        if self.review.questions(ply) != was_asking {
            self.asked.clear();
        }
    }

    /// The end of the game first, which needs no book. Then the opening.
    fn next_questions(&self) -> Vec<Question> {
        let (early, late): (Vec<_>, Vec<_>) = (self.review.questions(self.ply).into_iter())
            .partition(|question| is_in_opening(self.review.game(), question.ply()));
        if late.is_empty() { early } else { late }
    }
}

impl Scene for ReviewScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        self.view().screen(world, offers).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        self.steered = true;
        let game = self.review.game();
        let ply = match command {
            Command::Share => return Next::sheet(ShareScene(game.clone())),
            Command::PlayFromHere => {
                let (start, first_ink) = (game.until(self.ply), self.explainer.first_ink);
                return Next::open(GameScene::practice(start, first_ink, self.level, world));
            }
            // A screen reader speaks a slider's new value by itself.
            Command::GoTo(ply) => {
                self.go_to(ply, world);
                return Next::Stay;
            }
            Command::Previous => self.ply.saturating_sub(1),
            Command::Next => self.ply + 1,
            Command::KeyMove => self.review.key_move().map_or(self.ply, |it| it.ply),
        };
        self.go_to(ply, world);
        world.out.announce(self.view().news());
        Next::Stay
    }

    fn sync(&mut self, in_view: bool, _world: &mut World) {
        let open = self.review.questions(self.ply);
        if !in_view || !self.asked.iter().any(|question| open.contains(question)) {
            self.asked = self.next_questions();
        }
    }

    fn task(&self, _world: &World) -> Option<Task> {
        let survey = || CoachTask::Survey(self.review.game().clone(), self.asked.clone()).into();
        (!self.asked.is_empty()).then(survey)
    }

    fn found(&mut self, finding: Finding, world: &mut World) {
        let Finding::Coach(CoachFinding::Discovery(discovery)) = finding else { return };
        let had_verdict = self.review.verdict().is_some();
        self.review.record(discovery);
        let Some(verdict) = self.explainer.verdict(&self.review).filter(|_| !had_verdict) else {
            return;
        };
        if let Some(key_move) = self.review.key_move().filter(|_| !self.steered) {
            self.go_to(key_move.ply, world);
        }
        world.out.announce(verdict);
    }
}
