//! Times exact scores on one thread, from an empty table, and checks them.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cpu_time::ThreadTime;
use four_engine::Rng;
use four_engine::rules::{Game, Grid};
use four_engine::solver::{Book, Instructions, Precision, Solver};
use four_lab::positions::random_game;

/// Times the solver. Built with `--features peer`, it races the connect-four-ai crate.
#[derive(Parser)]
struct Options {
    /// A file with MOVES on each line, and optionally the score that they must get
    #[arg(conflicts_with_all = ["seed", "ply"])]
    file: Option<PathBuf>,
    /// Without a file, which random positions to use
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many pieces they have
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u8).range(..42))]
    ply: u8,
    /// How many positions [default: the whole file, or 200]
    #[arg(long)]
    count: Option<usize>,
    /// Uses the opening book
    #[arg(long)]
    book: bool,
    /// Times every build of the search that this processor can run, not only the fastest
    #[arg(long)]
    every_build: bool,
}

/// Gives a game's score, the nodes searched and the processor time, from an empty table.
type Solve = Box<dyn FnMut(&Game) -> Result<(i8, u64, Duration)>>;

fn own(instructions: Instructions, with_book: bool) -> (String, Solve) {
    let mut solver = Solver::new(Solver::DEFAULT_TABLE_BYTES);
    solver.set_instructions(instructions);
    if with_book {
        solver.set_book(Book::built_in());
    }
    let solve = move |game: &Game| {
        solver.clear();
        let (nodes, start) = (solver.nodes(), ThreadTime::now());
        let score = solver.solve(game.position(), Precision::Strong);
        Ok((score.value(), solver.nodes() - nodes, start.elapsed()))
    };
    (format!("four ({})", instructions.name()), Box::new(solve))
}

#[cfg(feature = "peer")]
fn peer() -> (String, Solve) {
    let mut solver = connect_four_ai::Solver::empty();
    let solve = move |game: &Game| {
        let position = connect_four_ai::Position::from_moves(&game.to_string())
            .map_err(|error| anyhow::anyhow!("the peer cannot read {game}: {error:?}"))?;
        solver.reset();
        let start = ThreadTime::now();
        let score = solver.solve(&position);
        Ok((score, solver.explored_positions as u64, start.elapsed()))
    };
    ("connect-four-ai".to_owned(), Box::new(solve))
}

fn cases(options: &Options) -> Result<Vec<(Game, Option<i8>)>> {
    let Some(path) = &options.file else {
        let mut rng = Rng::new(options.seed);
        let case = |_| (random_game(&mut rng, options.ply.into()), None);
        return Ok((0..options.count.unwrap_or(200)).map(case).collect());
    };
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("reading {name}"))?;
    let case = |line: &str| -> Result<_> {
        let mut fields = line.split_whitespace();
        let game = Game::parse(Grid::Four, fields.next().unwrap_or(""))?;
        Ok((game, fields.next().map(str::parse).transpose()?))
    };
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let lines = lines.take(options.count.unwrap_or(usize::MAX));
    lines.map(|(line, at)| case(line).with_context(|| format!("{name}, line {at}"))).collect()
}

fn main() -> Result<()> {
    let options = Options::parse();
    let cases = cases(&options)?;
    ensure!(!cases.is_empty(), "there are no positions");
    let builds = Instructions::available().into_iter().rev();
    let builds = builds.take(if options.every_build { usize::MAX } else { 1 });
    let solvers = builds.map(|instructions| own(instructions, options.book));
    #[cfg(feature = "peer")]
    let solvers = solvers.chain([peer()]);
    let mut racers: Vec<_> =
        solvers.map(|(name, solve)| (name, solve, 0, Duration::ZERO)).collect();

    // They take turns, so that a busy spell on the machine slows them all alike.
    for (game, mut expected) in cases.iter().cloned() {
        for (name, solve, all_nodes, all_time) in &mut racers {
            let (score, nodes, time) = solve(&game)?;
            let expected = *expected.get_or_insert(score);
            ensure!(score == expected, "{name} scores {game} as {score}, not {expected}");
            *all_nodes += nodes;
            *all_time += time;
        }
    }

    let (count, own_time) = (cases.len(), racers[0].3);
    let checked = cases.iter().filter(|(_, score)| score.is_some()).count();
    println!("{count} positions; {checked} came with a score, and all of those match");
    println!("{:16} {:>10} {:>12} {:>7}", "solver", "mean ms", "mean nodes", "ratio");
    for (name, _, nodes, time) in racers {
        let (millis, ratio) = (time.as_secs_f64() * 1e3, time.div_duration_f64(own_time));
        let (millis, nodes) = (millis / count as f64, nodes / count as u64);
        println!("{name:16} {millis:10.4} {nodes:12} {ratio:7.2}");
    }
    Ok(())
}
