//! Walks down the trees that prove scores, and searches every move on the way from an empty table.

use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Error, ensure};
use four_engine::Rng;
use four_engine::rules::{Column, Game, Grid, Position};
use four_engine::solver::{AtLeast, Precision, Score, Solve, Solver, training};
use four_lab::positions::random_game;

/// Of the moves of a position where all fail, about this many are followed.
const BRANCHING: f64 = 2.2;
/// A position that takes more nodes than this to solve is passed over.
const MAX_ROOT_NODES: u64 = 1_000_000;
/// Nothing is learned from a search smaller than this.
const MIN_NODES: u64 = 8;

/// A position where some move reaches the target. It is written `MOVES TARGET` and seven costs.
pub struct Sample {
    pub position: Position,
    pub target: Score,
    /// The nodes that each column took: negative if it failed or was given up, 0 if not tried.
    pub costs: [i32; 7],
}

impl FromStr for Sample {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let mut fields = line.split(' ');
        let position = Game::parse(Grid::Four, fields.next().unwrap_or(""))?.position();
        let target = Score::new(fields.next().context("there is no target")?.parse()?);
        let costs: Vec<i32> = fields.map(str::parse).collect::<Result<_, _>>()?;
        ensure!(costs.iter().any(|&cost| cost > 0), "no move reaches the target");
        Ok(Self {
            position,
            target,
            costs: costs.try_into().ok().context("seven costs are needed")?,
        })
    }
}

/// Writes samples until `budget` nodes are spent.
pub fn write(out: &mut impl Write, seed: u64, budget: u64, from_ply: u32) -> io::Result<()> {
    let solvers = [13, 16, 19, 22, 24].map(|bits| (1 << bits, Solver::new(1 << bits)));
    let mut walker = Walker { out, rng: Rng::new(seed), solvers };
    let mut warm = Solver::new(Solver::DEFAULT_TABLE_BYTES);
    while warm.nodes() + walker.solvers.iter().map(|(_, cold)| cold.nodes()).sum::<u64>() < budget {
        // Early positions cost the most, so fewer of them are drawn.
        let ply = from_ply + (0..2).map(|_| walker.rng.below(13)).max().unwrap_or(0);
        let game = random_game(&mut walker.rng, ply as usize);
        let mut solve = Solve::new(game.position(), Precision::Strong);
        let Some(score) = solve.search(&mut warm, MAX_ROOT_NODES) else { continue };
        // The two questions that pin the score, and an easier one.
        for offset in [0, 1, walker.rng.below(12) as i8 - 5] {
            let target = Score::new(score.value() + offset);
            if let (Some(holds), nodes) = walker.measure(game.position(), target, MAX_ROOT_NODES) {
                walker.walk(&game, target, holds, nodes)?;
            }
        }
    }
    Ok(())
}

struct Walker<'a, W> {
    out: &'a mut W,
    rng: Rng,
    /// By the size of their tables, since a small one is quicker to empty.
    solvers: [(usize, Solver); 5],
}

impl<W: Write> Walker<'_, W> {
    fn measure(&mut self, position: Position, target: Score, limit: u64) -> (Option<bool>, u64) {
        let roomy = self.solvers.iter().position(|&(bytes, _)| bytes as u64 >= limit * 4);
        let solver = &mut self.solvers[roomy.unwrap_or(4)].1;
        solver.clear();
        let before = solver.nodes();
        (AtLeast::new(position, target).search(solver, limit), solver.nodes() - before)
    }

    /// `nodes` is what it took to find whether `target` `holds`.
    fn walk(&mut self, game: &Game, target: Score, holds: bool, nodes: u64) -> io::Result<()> {
        let choice = training::choice(&game.position(), target).filter(|_| nodes >= MIN_NODES);
        let Some(choice) = choice else { return Ok(()) };
        let reply = Score::new(1 - target.value());
        let mut costs = [0; 7];
        let mut onward: Vec<(u64, Column)> = Vec::new();
        let mut limit = 3 * nodes + 20;
        for column in choice.moves.iter().map(|option| option.column) {
            let Some(child) = game.position().after(column) else { continue };
            let (answer, cost) = match choice.moves.len() {
                1 => (Some(!holds), nodes - 1),
                _ => self.measure(child, reply, limit),
            };
            let works = answer == Some(false);
            costs[column.index()] = cost.max(1) as i32 * if works { 1 } else { -1 };
            if works {
                limit = limit.min(4 * cost + 20);
            }
            if answer == Some(!holds) {
                onward.push((cost, column));
            }
        }
        if holds && choice.moves.len() > 1 && !onward.is_empty() {
            writeln!(self.out, "{game} {target} {}", costs.map(|cost| cost.to_string()).join(" "))?;
        }
        if holds {
            // Mostly the cheapest proof, but a search also strays into the next best.
            onward.sort();
            let strays = onward.len() > 1 && self.rng.chance(30);
            onward = onward.into_iter().skip(strays.into()).take(1).collect();
        }
        let total: u64 = onward.iter().map(|(cost, _)| cost).sum();
        for (cost, column) in onward {
            let mut next = game.clone();
            let percent = 100.0 * BRANCHING * cost as f64 / total as f64;
            if self.rng.chance(percent as u32) && next.play(column).is_ok() {
                self.walk(&next, reply, !holds, cost)?;
            }
        }
        Ok(())
    }
}
