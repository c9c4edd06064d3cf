//! The page on which a puzzle is chosen.

use four_engine::coach::{Grade, Puzzle};
use four_engine::rules::{Seat, Side};

use super::games::{date, headline};
use super::puzzle::{Card, PuzzleScene};
use super::{CoachFinding, CoachTask};
use crate::api::{Busy, CalendarDay, Glyph, Item, ItemGroup, Screen};
use crate::draw::{entry, group, page};
use crate::model::{PastGame, PastOpponent};
use crate::session::{Next, Offers, Scene, World};
use crate::think::{Finding, Task};

const MISSED_WINS_LISTED: usize = 10;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Daily,
    Graded(Grade),
    Missed(usize),
}

pub struct PuzzlesScene {
    /// The player's games when the page opened, newest first.
    games: Vec<PastGame>,
    /// The wins missed in them, once they have been found, each with the place of its game.
    missed: Option<Vec<(usize, Card)>>,
}

impl PuzzlesScene {
    pub fn new(world: &World) -> Self {
        let games: Vec<_> = world.docs.history.games().iter().rev().cloned().collect();
        Self { missed: games.is_empty().then(Vec::new), games }
    }

    fn missed_wins(&self, world: &World, offers: &mut Offers<Command>) -> ItemGroup {
        let text = world.text;
        let row = |(place, (game, card)): (usize, &(usize, Card))| {
            let past = &self.games[*game];
            let facts = [date(&past.day, world), headline(past, text)];
            puzzle_row(
                offers,
                Command::Missed(place),
                text.win_in(card.puzzle.pieces),
                facts.into(),
                &card.puzzle,
                world,
            )
        };
        let items = match self.missed.as_deref() {
            None => vec![Item::Waiting {
                activity: Busy { label: text.missed_wins_looking(), percent: None },
            }],
            Some([]) => vec![Item::Paragraph { text: text.no_missed_wins() }],
            Some(missed) => missed.iter().enumerate().map(row).collect(),
        };
        group(items).headed(text.your_missed_wins())
    }
}

impl Scene for PuzzlesScene {
    type Command = Command;

    fn present(&self, world: &World, offers: &mut Offers<Command>) -> Screen {
        let text = world.text;
        let daily = Puzzle::daily(day_number(&world.today)).map(|puzzle| {
            puzzle_row(
                offers,
                Command::Daily,
                text.daily_puzzle(),
                vec![text.win_in(puzzle.pieces)],
                puzzle,
                world,
            )
        });
        let grades = Grade::ALL.map(|grade| {
            let solved = grade.puzzles().filter(|it| world.docs.puzzles.is_solved(it)).count();
            let detail = text.solved_of(solved, grade.puzzles().count());
            entry(offers.action(Command::Graded(grade), text.grade(grade)), Some(detail))
        });
        let groups = vec![
            group(daily.into_iter().collect()),
            group(grades.into()).headed(text.all_puzzles()),
            self.missed_wins(world, offers),
        ];
        page("puzzles", text.puzzles(), groups, text).into()
    }

    fn press(&mut self, command: Command, world: &mut World) -> Next<Command> {
        let (text, first_ink) = (world.text, world.settings().opening_ink);
        let card = |title, puzzle: &Puzzle| Card { title, puzzle: puzzle.clone(), first_ink };
        let (cards, first): (Vec<Card>, _) = match command {
            Command::Daily => (
                Puzzle::daily(day_number(&world.today))
                    .map(|it| card(text.daily_puzzle(), it))
                    .into_iter()
                    .collect(),
                0,
            ),
            Command::Graded(grade) => {
                let numbered =
                    |(it, number)| card(text.puzzle_numbered(text.grade(grade), number), it);
                let unsolved = grade.puzzles().position(|it| !world.docs.puzzles.is_solved(it));
                (grade.puzzles().zip(1..).map(numbered).collect(), unsolved.unwrap_or(0))
            }
            Command::Missed(place) => {
                (self.missed.iter().flatten().map(|it| it.1.clone()).collect(), place)
            }
        };
        PuzzleScene::new(cards, first).map_or(Next::Stay, Next::open)
    }

    fn task(&self, _world: &World) -> Option<Task> {
        let with_sides = |past: &PastGame| {
            let sides: Vec<Side> = match past.opponent {
                PastOpponent::Person(_) => Side::BOTH.into(),
                _ => vec![Seat::One.side(past.starter)],
            };
            (past.game.clone(), sides)
        };
        self.missed
            .is_none()
            .then(|| CoachTask::MissedWins(self.games.iter().map(with_sides).collect()).into())
    }

    fn found(&mut self, finding: Finding, world: &mut World) {
        let Finding::Coach(CoachFinding::MissedWins(mut missed)) = finding else { return };
        missed.sort_by_key(|it| world.docs.puzzles.is_solved(&it.puzzle));
        let cards = missed.into_iter().take(MISSED_WINS_LISTED).filter_map(|it| {
            let (title, first_ink) =
                (world.text.missed_win_title(), self.games.get(it.game)?.first_ink);
            Some((it.game, Card { title, puzzle: it.puzzle, first_ink }))
        });
        self.missed = Some(cards.collect());
    }
}

fn puzzle_row(
    offers: &mut Offers<Command>,
    command: Command,
    label: String,
    mut facts: Vec<String>,
    puzzle: &Puzzle,
    world: &World,
) -> Item {
    let is_solved = world.docs.puzzles.is_solved(puzzle);
    facts.extend(is_solved.then(|| world.text.solved_mark()));
    let glyph = if is_solved { Glyph::Check } else { Glyph::Puzzle };
    entry(offers.action(command, label).glyph(glyph), Some(world.text.list(facts)))
}

/// Counts days in the Gregorian calendar. Years begin in March, so that a leap day comes last.
fn day_number(date: &CalendarDay) -> u32 {
    let (year, month, day) =
        (date.year.clamp(1, 9999), date.month.clamp(1, 12), date.day.clamp(1, 31));
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    (365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_across_months_years_and_leap_days() {
        let number = |year, month, day| day_number(&CalendarDay { year, month, day });
        assert_eq!(number(2027, 1, 1) - number(2026, 12, 31), 1);
        assert_eq!(number(2028, 3, 1) - number(2028, 2, 28), 2);
        assert_eq!(number(2000, 1, 1) - number(1970, 1, 1), 10_957);
    }
}
