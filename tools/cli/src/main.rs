//! The `four` command: one game in on each line, one answer out.

mod analyze;
mod lines;
mod reply;
mod show;
mod solve;

use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use four_engine::rules::Grid;

const ABOUT_INPUT: &str = "\
Input:
  One game on each line of standard input, written as its columns in order: 4453.
  Columns count from 1 on the left. Spaces and commas between moves are fine.
  An empty line, or -, is the empty board.

Exit status:
  0  Every line was answered.
  1  A line was bad. Standard error has its number and cause; the others were answered.
  2  The options were bad.

Examples:
  echo 4453 | four show
  echo 4453 | four move --level hard";

/// Study games of Four in a Row
#[derive(Parser)]
#[command(name = "four", version, after_help = ABOUT_INPUT)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Show(show::Options),
    Move(reply::Options),
    Solve(solve::Options),
    Analyze(analyze::Options),
}

/// The choice of board, for the subcommands that work on both.
#[derive(Args)]
struct Board {
    /// Play five in a row, on 9 columns
    #[arg(long)]
    five: bool,
}

impl Board {
    fn grid(&self) -> Grid {
        if self.five { Grid::Five } else { Grid::Four }
    }
}

fn main() -> ExitCode {
    match Cli::parse().command {
        Command::Show(options) => show::run(&options),
        Command::Move(options) => reply::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Analyze(options) => analyze::run(&options),
    }
}
