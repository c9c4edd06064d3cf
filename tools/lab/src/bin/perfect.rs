//! Plays Perfect against a mix of best and random moves, checks every reply and times it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cpu_time::ThreadTime;
use four_engine::Rng;
use four_engine::ai::{Level, MoveSearch};
use four_engine::rules::{Game, Grid, Outcome, Side};
use four_engine::solver::{Book, Precision, Solver};
use indicatif::ProgressIterator;

/// How often the opponent plays a best move, in percent. Pairs of games take these in turn.
const SKILLS: [u32; 5] = [0, 50, 70, 85, 95];

/// Plays Perfect from both sides, with the app's book and table, emptied before each game
#[derive(Parser)]
struct Options {
    /// How many games
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Which games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also prints each game as MOVES SEED SIDE, where SIDE is 1 if Perfect opened and 2 if not
    #[arg(long)]
    list: bool,
}

fn solver_with_book(table_bytes: usize) -> Solver {
    let mut solver = Solver::new(table_bytes);
    solver.set_book(Book::built_in());
    solver
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut rng = Rng::new(options.seed);
    // The judge also plays the best moves, so that its work never warms Perfect's table.
    let mut judge = solver_with_book(512 << 20);
    let mut solver = solver_with_book(Solver::DEFAULT_TABLE_BYTES);
    let mut replies: Vec<(Duration, u64, String)> = Vec::new();
    let mut second = [0; 3];

    for number in (0..options.games as usize).progress() {
        let (perfect, skill) = (Side::at_ply(number), SKILLS[number / 2 % SKILLS.len()]);
        let seed = rng.below(u32::MAX).into();
        let mut game = Game::new(Grid::Four);
        solver.clear();
        while let Some(side) = game.turn() {
            let position = game.position();
            let search = MoveSearch::new(Level::Perfect, position, seed);
            if side == perfect {
                let (nodes, start) = (solver.nodes(), ThreadTime::now());
                let column = search.finish(&mut solver);
                replies.push((start.elapsed(), solver.nodes() - nodes, game.to_string()));
                game.play(column)?;
                let before = judge.solve(position, Precision::Strong);
                let after = -judge.solve(game.position(), Precision::Strong);
                ensure!(after == before, "the last move of {game} turned {before} into {after}");
            } else if rng.chance(skill) {
                game.play(search.finish(&mut judge))?;
            } else {
                let open: Vec<_> = position.open_columns().collect();
                game.play(rng.pick(&open).context("a game in progress has an open column")?)?;
            }
        }
        match (perfect, game.outcome().and_then(Outcome::winner)) {
            (Side::First, winner) => ensure!(winner == Some(perfect), "it did not win {game}"),
            (_, Some(Side::Second)) => second[0] += 1,
            (_, None) => second[1] += 1,
            (_, Some(Side::First)) => second[2] += 1,
        }
        if options.list {
            println!("{game} {seed} {}", perfect as usize + 1);
        }
    }

    let [won, drawn, lost] = second;
    eprintln!("All {} replies kept the exact score.", replies.len());
    eprintln!("First: won all {}.", options.games.div_ceil(2));
    eprintln!("Second: won {won}, drew {drawn}, lost {lost}.");
    replies.sort();
    for (name, per_mille) in [("median", 500), ("99%", 990), ("99.9%", 999), ("slowest", 1000)] {
        let (time, nodes, moves) = &replies[(replies.len() * per_mille).div_ceil(1000) - 1];
        eprintln!("{name:8} {:9.3} ms {nodes:9} nodes, after {moves}", time.as_secs_f64() * 1e3);
    }
    Ok(())
}
