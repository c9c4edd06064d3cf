//! Checks a sample of a book against searches that have no book.

use anyhow::{Result, ensure};
use four_engine::Rng;
use four_engine::solver::{Book, Precision, Solver};
use four_lab::positions::{children, random_game};
use indicatif::ProgressIterator;

/// Earlier positions are backed up from these, and tests check that they agree.
const PLIES: std::ops::Range<u32> = 6..13;

pub fn sample(book: &Book, count: usize, seed: u64) -> Result<()> {
    let mut rng = Rng::new(seed);
    let draw = |_| {
        let ply = PLIES.start + rng.below(PLIES.end - PLIES.start);
        let game = random_game(&mut rng, ply as usize);
        Some((book.score(&game.position())?, game))
    };
    let entries: Vec<_> = (0..count.saturating_mul(1000)).filter_map(draw).take(count).collect();
    ensure!(entries.len() == count, "the book has too few positions to sample");

    let mut solver = Solver::new(256 << 20);
    for (score, game) in entries.into_iter().progress() {
        let position = game.position();
        let found = solver.solve(position, Precision::Strong);
        ensure!(found == score, "the book scores {game} as {score}, and a search as {found}");
        if let Some(listed) = book.best_columns(&position) {
            let scores = solver.analyze(position);
            let columns = children(position).map(|(column, _)| column);
            let best = columns.filter(|column| scores[column.index()] == Some(score));
            ensure!(best.eq(listed), "the book has the wrong best moves after {game}");
        }
    }
    println!("{count} of the book's {} positions were checked, and all are right.", book.len());
    Ok(())
}
