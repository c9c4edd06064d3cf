//! The list of past games.

use four_engine::rules::{Grid, Seat};

use super::ReviewScene;
use super::share::PasteScene;
use crate::api::{CalendarDay, Glyph, Item, Screen};
use crate::draw::{entry, group, page, paragraphs};
use crate::model::{PastGame, PastOpponent};
use crate::session::{Next, Offers, Scene, World};
use crate::text::Text;

const GAMES_AT_A_TIME: usize = 20;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Paste,
    Review(u64),
    ShowMore,
}

#[derive(Default)]
pub struct GamesScene {
    /// How many games are listed beyond the first few.
    more: usize,
}

impl Scene for GamesScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let (text, games) = (world.text, world.docs.history.games());
        let paste = offers.action(Command::Paste, text.paste_game()).glyph(Glyph::Copy);
        let mut rows: Vec<Item> = (games.iter().rev().take(GAMES_AT_A_TIME + self.more))
            .map(|past| {
                let mut facts = vec![date(&past.day, world), text.move_count(past.game.ply())];
                facts.extend((past.game.grid() == Grid::Five).then(|| text.five_in_a_row()));
                entry(
                    offers.action(Command::Review(past.id), headline(past, text)),
                    Some(text.list(facts)),
                )
            })
            .collect();
        if rows.len() < games.len() {
            let action = offers.action(Command::ShowMore, text.show_more()).glyph(Glyph::Plus);
            rows.push(Item::Entry { action, detail: None, navigates: false });
        }
        let groups = vec![
            group(vec![entry(paste, Some(text.paste_game_detail()))]),
            if rows.is_empty() { paragraphs([text.no_past_games()]) } else { group(rows) },
        ];
        page("games", text.past_games(), groups, text).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        match command {
            Command::Paste => Next::open(PasteScene::default()),
            Command::Review(id) => ReviewScene::open_past(id, world),
            Command::ShowMore => {
                self.more += GAMES_AT_A_TIME;
                Next::Stay
            }
        }
    }
}

/// Who played, and who won.
pub fn headline(past: &PastGame, text: Text) -> String {
    let opponent = match (&past.opponent, past.winner) {
        (PastOpponent::Person(names), Some(seat)) => {
            return text.name_beat(&names[seat], &names[seat.other()]);
        }
        (PastOpponent::Person(names), None) => {
            return text.names_drew(&names[Seat::One], &names[Seat::Two]);
        }
        (PastOpponent::Computer(level), _) => text.level(*level),
        (PastOpponent::Friend, _) => text.a_friend(),
    };
    match past.winner {
        Some(Seat::One) => text.won_against(opponent),
        Some(Seat::Two) => text.lost_against(opponent),
        None => text.drew_against(opponent),
    }
}

pub fn date(day: &CalendarDay, world: &World) -> String {
    let (text, names) = (world.text, world.text.month_names());
    let month = names.split(' ').zip(1..).find(|it| it.1 == day.month).map_or("", |it| it.0);
    if *day == world.today {
        text.today()
    } else if day.year == world.today.year {
        text.day_this_year(month, day.day)
    } else {
        text.day_of_year(month, day.day, day.year)
    }
}
