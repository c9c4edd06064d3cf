//! The Hint button, for any scene with a board to play on.

use four_engine::coach::{Hint, Reason, giveaways};
use four_engine::rules::{Game, Position};

use super::explain::Explainer;
use super::marks::Pointer;
use super::{CoachFinding, CoachTask};
use crate::api::{BoardScreen, Busy, Ink};
use crate::session::World;
use crate::text::Text;
use crate::think::{Finding, Task};

/// The hint that was asked for, and once it is found, the hint.
#[derive(Default)]
pub struct Hinter(Option<(Position, Option<Hint>)>);

impl Hinter {
    pub fn ask(&mut self, game: &Game, first_ink: Ink, world: &mut World) {
        let position = game.position();
        let known = self.0.and_then(|(_, hint)| hint);
        self.0 = Some((position, None));
        if let Some(hint) = known.or_else(|| Hint::at_a_glance(position)) {
            self.found(&Finding::Coach(CoachFinding::Hint(hint)), first_ink, world);
        }
    }

    /// Forgets the hint once the board has changed. To be called after every event.
    pub fn follow(&mut self, shown: Position) {
        self.0.take_if(|(position, _)| *position != shown);
    }

    pub fn task(&self, game: &Game) -> Option<Task> {
        matches!(self.0, Some((_, None))).then(|| CoachTask::Hint(game.clone()).into())
    }

    /// Takes `finding` if it is a hint.
    pub fn found(&mut self, finding: &Finding, first_ink: Ink, world: &mut World) {
        if let (Finding::Coach(CoachFinding::Hint(hint)), Some((position, slot))) =
            (finding, &mut self.0)
        {
            *slot = Some(*hint);
            let explainer = Explainer::by_color(first_ink, world.text);
            world.out.announce(explainer.hint(*hint, position.side_to_move()));
        }
    }

    pub fn show(&self, screen: &mut BoardScreen, first_ink: Ink, text: Text) {
        let Some((position, hint)) = self.0 else { return };
        let Some(hint) = hint else {
            screen.activity = Some(Busy { label: text.hint_looking(), percent: None });
            return;
        };
        let (mover, other) = (position.side_to_move(), position.side_to_move().other());
        screen.detail = Some(Explainer::by_color(first_ink, text).hint(hint, mover));
        let mut pointer = Pointer { board: &mut screen.board, position, first_ink, text };
        match (hint.reason, position.landing(hint.column)) {
            (Reason::Win, Some(cell)) => pointer.line(cell, mover),
            (Reason::Block, Some(cell)) => pointer.line(cell, other),
            (Reason::MakesFork(fork), _) => pointer.fork(fork, mover),
            (Reason::StopsFork(fork), _) => pointer.fork(fork, other),
            (Reason::OnlySafeColumn, _) => {
                giveaways(position).for_each(|cell| pointer.need(cell, other))
            }
            _ => {}
        }
        pointer.suggest(hint.column);
    }
}
