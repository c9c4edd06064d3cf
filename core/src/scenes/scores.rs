//! Every running score, and the way to reset them.

use four_engine::rules::{Grid, Seat};

use crate::api::{Glyph, Item, ItemGroup, Page, Screen};
use crate::draw::{group, page, paragraphs};
use crate::model::{Opponent, Rivals, Score, Scores, Setup};
use crate::session::{Next, Offers, Question, Scene, World};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Reset,
    ResetAnyway,
}

pub struct ScoresScene;

impl Scene for ScoresScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let text = world.text;
        let scores = world.docs.current.scores.all();
        let mut groups: Vec<_> = scores.map(|score| describe(score, world)).collect();
        let reset = offers.action_if(!groups.is_empty(), Command::Reset, text.reset_scores());
        if groups.is_empty() {
            groups.push(paragraphs([text.no_scores()]));
        }
        let actions = vec![reset.glyph(Glyph::Trash).destructive()];
        Page { actions, ..page("scores", text.scores(), groups, text) }.into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let text = world.text;
        match command {
            Command::Reset => {
                let question = Question {
                    title: text.reset_title(),
                    text: text.reset_text(),
                    confirm: text.reset_confirm(),
                    cancel: text.cancel(),
                };
                Next::Ask(question, Command::ResetAnyway)
            }
            Command::ResetAnyway => {
                world.docs.current.edit().scores = Scores::default();
                Next::Stay
            }
        }
    }
}

fn describe(Score { rivals, tally }: &Score, world: &World) -> ItemGroup {
    let text = world.text;
    let (heading, [one, two]) = match rivals {
        Rivals::Computer(level, grid) => (
            match grid {
                Grid::Four => text.against_level(text.level(*level)),
                Grid::Five => text.against_level_on_five(text.level(*level)),
            },
            [text.tally_wins(), text.tally_losses()],
        ),
        Rivals::People(names) => {
            let setup =
                Setup { opponent: Opponent::Person, names: names.clone(), ..Setup::default() };
            let name = |seat| setup.name(seat, world.settings().opening_ink, text);
            let wins = Seat::BOTH.map(|seat| text.tally_wins_of(name(seat)));
            (text.pair(name(Seat::One), name(Seat::Two)), wins)
        }
    };
    let rows = [
        (one, tally.wins[Seat::One]),
        (two, tally.wins[Seat::Two]),
        (text.tally_draws(), tally.draws),
    ];
    let rows = rows.map(|(label, count)| Item::Tally { label, score: count.to_string() });
    group(rows.into()).headed(heading)
}
