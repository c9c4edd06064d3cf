//! The pages that are only read: How to play, and the privacy policy.

use std::convert::Infallible;

use four_engine::rules::{Game, Grid};

use super::coach::GuideScene;
use crate::api::{Board, Glyph, Item, Screen};
use crate::draw::{BoardView, entry, page, paragraphs};
use crate::session::{Next, Offers, Scene, World};

/// The first player wins on the diagonal from column 2 to column 5.
const DIAGONAL_WIN: &str = "23344545575";

#[derive(Debug, Clone, Copy)]
pub struct OpenGuide;

pub struct HelpScene;

impl Scene for HelpScene {
    type Command = OpenGuide;

    fn present(&self, world: &World, offers: &mut Offers<OpenGuide>) -> Screen {
        let text = world.text;
        let mut rules = paragraphs([text.rules_turns(), text.rules_winning()]).headed(text.rules());
        rules.items.extend(diagram(world));
        let variants = [
            text.variants_swap(),
            text.variants_five(),
            text.variants_timed(),
            text.variants_mix(),
        ];
        let tips = [
            text.tip_middle(),
            text.tip_win_then_block(),
            text.tip_cell_above(),
            text.tip_two_threats(),
        ];
        let mut tips = paragraphs(tips).headed(text.tips());
        let guide = offers.action(OpenGuide, text.guide()).glyph(Glyph::Bulb);
        tips.items.push(entry(guide, Some(text.guide_detail())));
        let mut groups = vec![
            rules,
            tips,
            paragraphs(variants).headed(text.variants()),
            paragraphs([text.keyboard_keys()]).headed(text.keyboard()),
        ];
        let questions = [
            (text.ask_sign_up(), text.answer_sign_up()),
            (text.ask_diagonals(), text.answer_diagonals()),
            (text.ask_full_column(), text.answer_full_column()),
            (text.ask_who_starts(), text.answer_who_starts()),
            (text.ask_strength(), text.answer_strength()),
            (text.ask_saved(), text.answer_saved()),
            (text.ask_size(), text.answer_size()),
            (text.ask_perfect(), text.answer_perfect()),
            (text.ask_first_move(), text.answer_first_move()),
        ];
        groups.extend(questions.map(|(question, answer)| paragraphs([answer]).headed(question)));
        page("help", text.how_to_play(), groups, text).into()
    }

    fn press(&mut self, _: OpenGuide, _: &mut World) -> Next<OpenGuide> {
        Next::open(GuideScene)
    }
}

fn diagram(world: &World) -> Option<Item> {
    let (text, ink) = (world.text, world.settings().opening_ink);
    let board = BoardView::still(&Game::parse(Grid::Four, DIAGONAL_WIN).ok()?, ink).draw(text);
    Some(Item::Diagram { board: Board { label: text.rules_diagram(text.ink(ink)), ..board } })
}

pub struct PrivacyScene;

impl Scene for PrivacyScene {
    type Command = Infallible;

    fn present(&self, world: &World, _: &mut Offers<Infallible>) -> Screen {
        let text = world.text;
        let groups = vec![
            paragraphs([text.privacy_summary()]),
            paragraphs([text.privacy_device_text()]).headed(text.privacy_device()),
            paragraphs([text.privacy_online_text()]).headed(text.privacy_online()),
        ];
        page("privacy", text.privacy(), groups, text).into()
    }

    fn press(&mut self, command: Infallible, _: &mut World) -> Next<Infallible> {
        match command {}
    }
}
