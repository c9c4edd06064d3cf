//! The choice of variants, which is the same on this device and online.

use std::fmt::Debug;

use four_engine::rules::{Grid, MatchLength, TurnLimit, Variants};

use crate::api::{Item, ItemGroup};
use crate::draw::group;
use crate::session::Offers;
use crate::text::Text;

#[derive(Debug, Clone, Copy)]
pub enum Change {
    FiveInARow,
    SwapColors,
    Games(MatchLength),
    TimedTurns,
    Seconds(TurnLimit),
}

impl Change {
    pub fn apply(self, variants: &mut Variants) {
        match self {
            Self::FiveInARow if variants.grid == Grid::Five => variants.grid = Grid::Four,
            Self::FiveInARow => variants.grid = Grid::Five,
            Self::SwapColors => {
                variants.match_length = variants.match_length.xor(Some(MatchLength::USUAL));
            }
            Self::Games(length) => variants.match_length = Some(length),
            Self::TimedTurns => {
                variants.turn_limit = variants.turn_limit.xor(Some(TurnLimit::USUAL))
            }
            Self::Seconds(limit) => variants.turn_limit = Some(limit),
        }
    }
}

pub fn variants_group<C: Copy + Debug>(
    variants: Variants,
    command: fn(Change) -> C,
    offers: &mut Offers<C>,
    text: Text,
) -> ItemGroup {
    let mut flip =
        |change, label, detail, on| offers.flip(command(change), label, Some(detail), on);
    let (length, limit) = (variants.match_length, variants.turn_limit);
    let is_five = variants.grid == Grid::Five;
    let five = flip(Change::FiveInARow, text.five_in_a_row(), text.five_detail(), is_five);
    let swap = flip(Change::SwapColors, text.swap_colors(), text.swap_detail(), length.is_some());
    let timed = flip(Change::TimedTurns, text.timed_turns(), text.timed_detail(), limit.is_some());

    let mut option =
        |change, number: u32, on| offers.option(command(change), number.to_string(), on);
    let games = length.map(|chosen| Item::Choice {
        label: text.games_in_match(),
        options: MatchLength::ALL
            .map(|it| option(Change::Games(it), it.games(), it == chosen))
            .into(),
        detail: None,
    });
    let seconds = limit.map(|chosen| Item::Choice {
        label: text.seconds_a_move(),
        options: TurnLimit::ALL
            .map(|it| option(Change::Seconds(it), it.seconds(), it == chosen))
            .into(),
        detail: None,
    });
    let items = [Some(five), Some(swap), games, Some(timed), seconds];
    group(items.into_iter().flatten().collect()).headed(text.variants())
}
