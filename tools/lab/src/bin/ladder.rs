//! Plays each level against the one below, and times Hard's replies in CPU time.

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use cpu_time::ThreadTime;
use four_engine::Rng;
use four_engine::ai::{Level, MoveSearch};
use four_engine::rules::{Column, Grid, Position, Seat, Tally};
use four_engine::solver::Solver;

/// Plays each level against the one below, and fails if a rung of the ladder is missing
#[derive(Parser)]
struct Options {
    /// Games for each pairing; the two take turns at starting
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the whole tournament
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Player {
    /// Wins if it can, blocks if it must, and otherwise plays at random.
    CarefulBeginner,
    Computer(Level),
}

const EASY: Player = Player::Computer(Level::Easy);
const MEDIUM: Player = Player::Computer(Level::Medium);
const HARD: Player = Player::Computer(Level::Hard);
const RUNGS: [[Player; 2]; 3] = [[Player::CarefulBeginner, EASY], [MEDIUM, EASY], [HARD, MEDIUM]];

impl Player {
    fn name(self) -> String {
        match self {
            Self::CarefulBeginner => "A careful beginner".to_owned(),
            Self::Computer(level) => format!("{level:?}"),
        }
    }

    fn choose(self, position: Position, seed: u64) -> Column {
        let Self::Computer(level) = self else {
            let side = position.side_to_move();
            let open: Vec<_> = position.open_columns().collect();
            let urgent =
                position.winning_columns(side).chain(position.winning_columns(side.other()));
            let any = Rng::keyed(seed, position.key()).pick(&open);
            return urgent.chain(any).next().expect("a game in progress has an open column");
        };
        MoveSearch::new(level, position, seed).finish(&mut Solver::new(0))
    }
}

/// Seat one is `players[0]`. Hard's reply times are added to `replies`.
fn play(grid: Grid, players: [Player; 2], options: &Options, replies: &mut Vec<Duration>) -> Tally {
    let mut rng = Rng::new(options.seed);
    let mut tally = Tally::default();
    for starter in Seat::BOTH.into_iter().cycle().take(options.games as usize) {
        let seeds = [rng.next_u64(), rng.next_u64()];
        let mut position = Position::empty(grid);
        while position.outcome().is_none() {
            let seat = Seat::playing(position.side_to_move(), starter) as usize;
            let start = ThreadTime::now();
            let column = players[seat].choose(position, seeds[seat]);
            if players[seat] == HARD {
                replies.push(start.elapsed());
            }
            position = position.after(column).expect("players choose open columns");
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        tally.add(winner.map(|side| Seat::playing(side, starter)));
    }
    tally
}

/// The share that the stronger player took and the share that it must take, in percent. A draw is
/// half a point between levels, and nothing for the beginner, who has to win.
fn share_and_target(grid: Grid, stronger: Player, tally: Tally) -> (u32, u32) {
    let wins = tally.wins[Seat::One];
    let points = (100 * wins + 50 * tally.draws) / tally.games();
    match (stronger, grid) {
        (Player::CarefulBeginner, _) => (100 * wins / tally.games(), 50),
        (_, Grid::Four) => (points, 80),
        (_, Grid::Five) => (points, 65),
    }
}

fn main() -> ExitCode {
    let options = Options::parse();
    let mut status = ExitCode::SUCCESS;
    for grid in [Grid::Four, Grid::Five] {
        let mut replies = Vec::new();
        for players in RUNGS {
            let tally = play(grid, players, &options, &mut replies);
            let (share, target) = share_and_target(grid, players[0], tally);
            let ([stronger, weaker], [won, lost]) = (players.map(Player::name), tally.wins.0);
            println!(
                "{grid:?}: {stronger} against {weaker}: won {won}, drew {}, lost {lost}: \
                 {share}% (at least {target}%)",
                tally.draws
            );
            if share < target {
                status = ExitCode::FAILURE;
            }
        }
        replies.sort();
        let [median, slow, slowest] =
            [50, 99, 100].map(|at| replies[(replies.len() - 1) * at / 100]);
        println!(
            "{grid:?}: Hard's {} replies: median {median:.1?}, 99% within {slow:.1?}, \
             slowest {slowest:.1?}",
            replies.len()
        );
    }
    status
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_beats_the_one_below_and_a_careful_beginner_beats_easy() {
        for grid in [Grid::Four, Grid::Five] {
            for players in RUNGS {
                let options = Options { games: if players[0] == HARD { 4 } else { 200 }, seed: 1 };
                let tally = play(grid, players, &options, &mut Vec::new());
                let (share, target) = share_and_target(grid, players[0], tally);
                assert!(share >= target, "{players:?} on {grid:?}: {tally:?}");
            }
        }
    }
}
