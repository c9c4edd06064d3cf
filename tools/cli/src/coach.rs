//! `four hint`, `four review` and `four puzzles`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;
use four_core::{hint_in_english, review_in_english};
use four_engine::ai::Value;
use four_engine::coach::{HintSearch, Puzzle, Question, Reason, Review, Survey, Verdict};
use four_engine::rules::{Column, IllegalMove};
use serde::Serialize;

use crate::{Board, app_solver, lines};

/// Name a best column in each game, and say why
#[derive(Args)]
#[command(
    after_help = r#"Reads one game a line, and prints one line of JSON for each. Blue moves first.
The reason is one of:
  win, block           it makes a line, or stops one
  double_threat        it makes two threats side by side
  stacked_threat       it makes a threat with another just above
  only_safe            every other column gives away the cell above
  stops_double_threat  the other side was ready to make two threats
  keeps_win, keeps_draw, holds_out
                       nothing on the board shows why, but the search does
  best_guess           with --five, the search proved nothing

Example:
  $ echo 121212 | four hint
  {"moves":"121212","column":1,"reason":"win","text":"Play column 1. It wins!"}"#
)]
pub struct HintOptions {
    #[command(flatten)]
    board: Board,
}

/// Score every move of each game, and find the one that decided it
#[derive(Args)]
#[command(
    after_help = "Reads one game a line, and prints one line of JSON for each. Blue moves first.
  scores      the score before each move, for the side to move, as in `four solve`;
              with --five it counts down from 28, and is null where nothing was proved
  decided_at  the number of the last move that turned a win or a draw into less, or null
  text        the same in words, with the reason

Example:
  $ echo 4455326 | four review"
)]
pub struct ReviewOptions {
    #[command(flatten)]
    board: Board,
}

/// List the built-in puzzles, easiest first
#[derive(Args)]
#[command(
    after_help = "Reads nothing, and prints MOVES N for each puzzle: the side to move wins with \
its Nth piece from there.

Example:
  $ four puzzles | tail -1 | cut -d' ' -f1 | four hint"
)]
pub struct PuzzlesOptions {}

#[derive(Serialize)]
struct Hinted {
    moves: String,
    column: Column,
    reason: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Reviewed {
    moves: String,
    scores: Vec<Option<i32>>,
    decided_at: Option<usize>,
    text: String,
}

pub fn hint(options: &HintOptions) -> ExitCode {
    let mut solver = app_solver();
    lines::answer_each(options.board.grid(), |game| {
        let mut search = HintSearch::new(game.position()).context(IllegalMove::GameOver)?;
        let hint = solver.finish(|solver| search.step(solver));
        Ok(serde_json::to_string(&Hinted {
            moves: lines::moves_field(game),
            column: hint.column,
            reason: name_of(hint.reason),
            text: hint_in_english(game, hint),
        })?)
    })
}

pub fn review(options: &ReviewOptions) -> ExitCode {
    let mut solver = app_solver();
    lines::answer_each(options.board.grid(), |game| {
        let mut review = Review::new(game.clone());
        let unknown = (0..=game.ply()).rev().filter(|&ply| review.value(ply).is_none());
        let mut survey = Survey::new(game.clone(), unknown.map(Question::Value));
        while !survey.is_done() {
            survey.step(&mut solver).into_iter().for_each(|found| review.record(found));
        }
        let score = |ply| review.value(ply)?.score(&game.until(ply).position());
        Ok(serde_json::to_string(&Reviewed {
            moves: lines::moves_field(game),
            scores: (0..game.ply()).map(score).collect(),
            decided_at: match review.verdict() {
                Some(Verdict::DecidedBy(key_move)) => Some(key_move.ply + 1),
                _ => None,
            },
            text: review_in_english(&review),
        })?)
    })
}

pub fn puzzles() -> ExitCode {
    let mut output = io::stdout().lock();
    let written =
        Puzzle::built_in().try_for_each(|it| writeln!(output, "{} {}", it.start, it.pieces));
    written.map_or_else(
        |error| lines::after_failed_write(&error, ExitCode::SUCCESS),
        |()| ExitCode::SUCCESS,
    )
}

fn name_of(reason: Reason) -> &'static str {
    match reason {
        Reason::Win => "win",
        Reason::Block => "block",
        Reason::MakesFork(fork) if fork.is_stacked() => "stacked_threat",
        Reason::MakesFork(_) => "double_threat",
        Reason::OnlySafeColumn => "only_safe",
        Reason::StopsFork(_) => "stops_double_threat",
        Reason::Keeps(Value::Win(_)) => "keeps_win",
        Reason::Keeps(Value::Draw) => "keeps_draw",
        Reason::Keeps(Value::Loss(_)) => "holds_out",
        Reason::Keeps(Value::Unknown) => "best_guess",
    }
}
