//! How a puzzle looks and sounds.

use four_engine::ai::Value;
use four_engine::coach::Refutation;

use super::{Command, PuzzleScene, Stage};
use crate::api::{Action, BoardScreen, Glyph};
use crate::draw::board_screen;
use crate::scenes::coach::explain::{Explainer, sentences};
use crate::scenes::coach::marks::Pointer;
use crate::session::{Offers, World};
use crate::text::Text;

impl PuzzleScene {
    pub(super) fn screen(&self, world: &World, offers: &mut Offers<Command>) -> BoardScreen {
        let (text, first_ink) = (world.text, self.card().first_ink);
        let mut board = world.board(&self.shown, first_ink, matches!(self.stage, Stage::Solving));
        if matches!(self.stage, Stage::Refuted(_)) && self.shown.outcome().is_none() {
            let (position, other) = (self.shown.position(), self.solver().other());
            let mut pointer = Pointer { board: &mut board, position, first_ink, text };
            let urgent = position.winning_columns(other).filter_map(|it| position.landing(it));
            urgent.for_each(|cell| pointer.line(cell, other));
        }
        let (status, detail) = self.words(world);
        let mut screen = BoardScreen {
            status_ink: Some(first_ink.of_side(self.solver())),
            detail,
            actions: self.actions(world, offers),
            ..board_screen("puzzle", self.card().title.clone(), status, board, text)
        };
        self.hinter.show(&mut screen, first_ink, text);
        screen
    }

    /// The status and the detail.
    pub(super) fn words(&self, world: &World) -> (String, Option<String>) {
        let (text, card) = (world.text, self.card());
        let task = || match self.rest.pieces < card.puzzle.pieces {
            true => text.puzzle_right(self.rest.pieces),
            false => text.puzzle_task(text.ink(card.first_ink.of_side(self.solver()))),
        };
        let is_last = self.cards.len() > 1 && self.next_place(world).is_none();
        match self.stage {
            Stage::Solving => (text.win_in(self.rest.pieces), Some(task())),
            Stage::Answering { .. } => (text.puzzle_checking(), None),
            Stage::Refuted(refutation) => {
                (text.not_quite(), Some(self.what_went_wrong(refutation, text)))
            }
            Stage::Solved => (text.puzzle_solved(), is_last.then(|| text.puzzle_all_solved())),
        }
    }

    fn what_went_wrong(&self, refutation: Refutation, text: Text) -> String {
        let explainer = Explainer::by_color(self.card().first_ink, text);
        let other = explainer.color(self.solver().other());
        let outlook = match (refutation.mistake, refutation.value) {
            (Some(mistake), _) => return explainer.mistake(mistake, self.solver()),
            (None, Value::Win(pieces)) => return text.wrong_but_wins(pieces),
            (None, Value::Draw) => text.wrong_draws(),
            (None, Value::Loss(_)) => text.wrong_loses(&other),
            (None, Value::Unknown) => text.wrong_too_slow(),
        };
        let after_move = self.shown.until(self.rest.start.ply() + 1).position();
        let reply = refutation.reply.map(|reply| {
            match after_move.winning_columns(self.solver()).any(|it| it == reply) {
                true => text.wrong_blocked(&other, reply),
                false => text.wrong_answered(&other, reply),
            }
        });
        sentences([reply, Some(outlook)])
    }

    fn actions(&self, world: &World, offers: &mut Offers<Command>) -> Vec<Action> {
        let (text, has_next) = (world.text, self.next_place(world).is_some());
        let (label, glyph) = match (&self.stage, has_next) {
            (Stage::Solved, true) => (text.next_puzzle(), Glyph::Next),
            (Stage::Solved, false) => (text.all_done(), Glyph::Check),
            _ => (text.skip_puzzle(), Glyph::Next),
        };
        let mut onward = || offers.action(Command::Onward, label.clone()).glyph(glyph);
        if matches!(self.stage, Stage::Solved) {
            return vec![onward().primary()];
        }
        let skip = has_next.then(onward);
        let help = match self.stage {
            Stage::Refuted(_) => {
                offers.action(Command::TryAgain, text.try_again()).glyph(Glyph::Undo).primary()
            }
            _ => offers
                .action_if(matches!(self.stage, Stage::Solving), Command::Hint, text.hint())
                .glyph(Glyph::Bulb),
        };
        [help].into_iter().chain(skip).collect()
    }
}
