use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory};
use four_engine::ai::{Level, MoveSearch};

use crate::{Board, Cli, app_solver, lines};

/// Choose the computer's move in each game, as the app does
#[derive(Args)]
#[command(after_help = "Reads one game a line, and prints MOVES COLUMN for each.

Example:
  $ echo 12121 | four move --level medium
  12121 1")]
pub struct Options {
    /// How well to play; perfect is for the standard board only
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Picks among equally good moves; the same seed and game give the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    board: Board,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["easy", "medium", "hard", "perfect"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

pub fn run(options: &Options) -> ExitCode {
    let grid = options.board.grid();
    if !options.level.plays_on(grid) {
        let cause = "five in a row is not solved, so --level perfect cannot be used with --five";
        Cli::command().error(ErrorKind::ArgumentConflict, cause).exit();
    }
    let mut solver = app_solver();
    lines::answer_each(grid, |game| {
        let search = MoveSearch::new(options.level, lines::in_progress(game)?, options.seed);
        Ok(format!("{} {}", lines::moves_field(game), search.finish(&mut solver)))
    })
}
