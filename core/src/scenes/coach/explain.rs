//! What the coach found, in sentences.

use four_engine::ai::Value;
use four_engine::coach::{Hint, KeyMove, Mistake, Reason, Review, Verdict};
use four_engine::rules::{Game, Side};

use crate::api::Ink;
use crate::text::Text;

/// Speaks of one game. Within a sentence a side goes by its color, which needs no grammar.
pub struct Explainer {
    pub text: Text,
    pub first_ink: Ink,
    /// What the first and the second side are called at the start of a sentence.
    pub names: [String; 2],
}

/// The words of a hint in `game`, for the command line, where Blue moves first.
pub fn hint_in_english(game: &Game, hint: Hint) -> String {
    Explainer::by_color(Ink::Blue, Text::for_locale("en"))
        .hint(hint, game.position().side_to_move())
}

/// What a review came to, for the command line, where Blue moves first.
pub fn review_in_english(review: &Review) -> String {
    Explainer::by_color(Ink::Blue, Text::for_locale("en")).verdict(review).unwrap_or_default()
}

pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Explainer {
    pub fn by_color(first_ink: Ink, text: Text) -> Self {
        Self { text, first_ink, names: Side::BOTH.map(|side| text.ink(first_ink.of_side(side))) }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    pub fn color(&self, side: Side) -> String {
        self.text.ink(self.first_ink.of_side(side))
    }

    pub fn hint(&self, Hint { column, reason }: Hint, mover: Side) -> String {
        let (text, other) = (self.text, self.color(mover.other()));
        match reason {
            Reason::Win => text.hint_win(column),
            Reason::Block => text.hint_block(column, other),
            Reason::MakesFork(fork) => match fork.threats.map(|cell| cell.column) {
                [stack, _] if fork.is_stacked() => text.hint_stacked_threats(column, stack, other),
                [one, two] => text.hint_two_threats(column, one, two, other),
            },
            Reason::OnlySafeColumn => text.hint_only_safe(column, other),
            Reason::StopsFork(fork) => {
                text.hint_stops_two_threats(column, fork.piece.column, other)
            }
            Reason::Keeps(Value::Win(pieces)) => {
                text.hint_keeps_win(column, pieces.saturating_sub(1))
            }
            Reason::Keeps(Value::Draw) => text.hint_keeps_draw(column),
            Reason::Keeps(Value::Loss(_)) => text.hint_holds_out(column, other),
            Reason::Keeps(Value::Unknown) => text.hint_best_guess(column),
        }
    }

    pub fn mistake(&self, mistake: Mistake, mover: Side) -> String {
        let (text, other) = (self.text, self.color(mover.other()));
        match mistake {
            Mistake::MissedWin(cell) => text.missed_win(cell.column),
            Mistake::MissedBlock(cell) => text.missed_block(other, cell.column),
            Mistake::GaveCellAbove(_) => text.gave_cell_above(other),
            Mistake::AllowedFork(fork) => text.allowed_two_threats(other, fork.piece.column),
            Mistake::SpoiledThreat(_) => text.spoiled_threat(other, self.color(mover)),
            Mistake::MissedFork(fork) => text.missed_two_threats(fork.piece.column),
        }
    }

    /// Who is winning in a position.
    pub fn standing(&self, review: &Review, ply: usize) -> String {
        let (text, mover) = (self.text, Side::at_ply(ply));
        let leader = |result| self.name(if result > 0 { mover } else { mover.other() });
        match (review.result(ply), review.value(ply)) {
            (Some(0), _) => text.game_is_even(),
            (Some(result), Some(Value::Win(pieces) | Value::Loss(pieces))) => {
                text.can_win(leader(result), pieces)
            }
            (Some(result), _) => text.can_win_some_time(leader(result)),
            (None, Some(_)) => text.nothing_proved(),
            (None, None) => text.not_looked_at(),
        }
    }

    pub fn played(&self, game: &Game, ply: usize) -> Option<String> {
        Some(self.text.name_played(self.name(Side::at_ply(ply)), game.moves().get(ply)?))
    }

    /// The move, what was wrong with it, and what would have been better.
    pub fn bad_move(&self, review: &Review, KeyMove { ply, mistake }: KeyMove) -> String {
        let (text, mover) = (self.text, Side::at_ply(ply));
        let harm = match (mistake, review.value_of_move(ply)) {
            (Some(mistake), _) => self.mistake(mistake, mover),
            (None, Some(Value::Loss(pieces))) => text.gave_win(self.color(mover.other()), pieces),
            _ if review.result(ply + 1) == Some(0) => text.gave_up_win(),
            _ => text.gave_win_some_time(self.color(mover.other())),
        };
        let names_a_better =
            matches!(mistake, Some(Mistake::MissedWin(_) | Mistake::MissedFork(_)));
        let better = review.best_column(ply).filter(|_| !names_a_better).and_then(|column| {
            match review.value(ply)? {
                Value::Win(_) => Some(text.better_wins(column)),
                Value::Draw => Some(text.better_draws(column)),
                Value::Loss(_) | Value::Unknown => None,
            }
        });
        sentences([self.played(review.game(), ply), Some(harm), better])
    }

    /// What the game came down to, and its key move, once that is known.
    pub fn verdict(&self, review: &Review) -> Option<String> {
        let text = self.text;
        let headline = match review.verdict()? {
            Verdict::DecidedBy(_) => None,
            Verdict::NeverChanged => Some(text.never_changed_win(self.color(Side::First))),
            Verdict::ProvedFrom(ply) => Some(match review.value(ply) {
                Some(Value::Win(_)) => text.proved_win_from(self.color(Side::at_ply(ply)), ply + 1),
                Some(Value::Loss(_)) => {
                    text.proved_win_from(self.color(Side::at_ply(ply + 1)), ply)
                }
                Some(Value::Draw) => text.proved_draw_from(ply),
                Some(Value::Unknown) | None => text.proved_nothing(),
            }),
        };
        Some(sentences([headline, self.key_move(review)]))
    }

    pub fn key_move(&self, review: &Review) -> Option<String> {
        let key_move = review.key_move()?;
        let role = match review.verdict()? {
            Verdict::DecidedBy(_) => self.text.decided_by(key_move.ply + 1),
            _ => self.text.last_missed_block(key_move.ply + 1),
        };
        Some(sentences([Some(role), Some(self.bad_move(review, key_move))]))
    }
}
