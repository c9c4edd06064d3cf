//! The score above a board.

use four_engine::rules::{BySeat, MatchLength, Seat, Tally};

use crate::api::{Ink, PlayerCard};
use crate::text::Text;

pub fn player_card(name: String, ink: Ink, wins: u32, active: bool, text: Text) -> PlayerCard {
    let (color, score) = (text.ink(ink), text.wins(wins));
    let label = if name == color {
        text.list([color, score])
    } else {
        text.player_card(&name, color, score)
    };
    PlayerCard { name, ink, score: wins.to_string(), note: None, active, label }
}

/// The words between the two cards: which game of a match this is, and the draws.
pub fn standing(game: Option<(u32, MatchLength)>, tally: &Tally, text: Text) -> Option<String> {
    let game = game.map(|(number, length)| text.game_of(number, length.games()));
    let draws = (tally.draws > 0).then(|| text.draws(tally.draws));
    Some(text.list(game.into_iter().chain(draws))).filter(|words| !words.is_empty())
}

/// How a match ended, for the player in the seat `you`, if there is just one such.
pub fn match_result(
    tally: &Tally,
    you: Option<Seat>,
    names: &BySeat<String>,
    text: Text,
) -> String {
    let Some(leader) = tally.leader() else { return text.match_tied(tally.wins[Seat::One]) };
    let (high, low) = (tally.wins[leader], tally.wins[leader.other()]);
    if you == Some(leader) {
        text.you_win_match(high, low)
    } else {
        text.name_wins_match(&names[leader], high, low)
    }
}
