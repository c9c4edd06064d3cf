//! Fits the model so that it favors the moves that prove a target cheaply.

use anyhow::{Result, ensure};
use four_engine::Rng;
use four_engine::solver::training::{self, Choice, NETWORK_PLIES};

use crate::model::Model;
use crate::sample::Sample;

const RATE: f32 = 0.12;
/// The last of every so many samples are kept aside, to tell learning from remembering.
const HELD_OUT: usize = 20;

pub fn fit(mut samples: Vec<Sample>, epochs: u32) -> Result<Model> {
    ensure!(samples.len() >= HELD_OUT, "at least {HELD_OUT} samples are needed");
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let mut rng = Rng::new(1);
    let mut model = Model::new(&mut rng);
    for epoch in 0..epochs {
        rng.shuffle(&mut samples);
        let rate = RATE * (2.0 * (epochs - epoch) as f32 / epochs as f32).min(1.0);
        for sample in &samples {
            let Some((choice, costs)) = lesson(sample, rng.chance(50)) else { continue };
            let is_late = sample.position.ply() as i32 >= NETWORK_PLIES - 4;
            for with_network in [true, false].into_iter().filter(|&network| network || is_late) {
                let guess = model.guess(&choice, with_network);
                model.descend(&choice, &guess, &slopes(&guess.ratings, &costs), rate);
            }
        }
        eprintln!("epoch {}: {}", epoch + 1, report(&model, &held_out));
    }
    Ok(model)
}

/// The choice in `sample`, and about how many nodes its proof takes if each move is tried first.
fn lesson(sample: &Sample, mirrored: bool) -> Option<(Choice, Vec<f32>)> {
    let (mut position, mut costs) = (sample.position, sample.costs);
    if mirrored {
        position = position.mirrored();
        costs.reverse();
    }
    let choice = training::choice(&position, sample.target)?;
    let least = costs.into_iter().filter(|&cost| cost > 0).min()? as f32;
    let totals = choice.moves.iter().map(|option| match costs[option.column.index()] as f32 {
        cost if cost > 0.0 => cost,
        wasted => 1.3 * least - wasted,
    });
    let totals = totals.collect();
    Some((choice, totals))
}

/// How the loss grows with each rating. The loss is the expected regret of a move drawn by its
/// rating, with a little cross-entropy so that a good move is never given up for lost.
fn slopes(ratings: &[f32], costs: &[f32]) -> Vec<f32> {
    let least = costs.iter().copied().fold(f32::MAX, f32::min);
    let top = ratings.iter().copied().fold(f32::MIN, f32::max);
    let given = shares(ratings.iter().map(|rating| (rating - top).exp()));
    let wanted = shares(costs.iter().map(|cost| (least / cost).powi(3)));
    let regret = |index: usize| 2.0 * (costs[index] / least).sqrt();
    let expected: f32 = (0..costs.len()).map(|index| given[index] * regret(index)).sum();
    // Early positions are rare among the samples, and a mistake there costs the most.
    let weight = least.powf(0.3) / 2.0;
    let slope = |index: usize| {
        given[index] * (regret(index) - expected) + 0.2 * (given[index] - wanted[index])
    };
    (0..costs.len()).map(|index| weight * slope(index)).collect()
}

fn shares(amounts: impl Iterator<Item = f32>) -> Vec<f32> {
    let amounts: Vec<f32> = amounts.collect();
    let total: f32 = amounts.iter().sum();
    amounts.into_iter().map(|amount| amount / total).collect()
}

/// By stage of the game, how many times dearer the first choice is than the best (geometric mean).
fn report(model: &Model, samples: &[Sample]) -> String {
    let stage = |plies: std::ops::Range<usize>| {
        let (mut count, mut excess) = (0.0, [0.0; 2]);
        let here = samples.iter().filter(|sample| plies.contains(&sample.position.ply()));
        for (choice, costs) in here.filter_map(|sample| lesson(sample, false)) {
            let least = costs.iter().copied().fold(f32::MAX, f32::min);
            count += 1.0;
            for (sum, with_network) in excess.iter_mut().zip([true, false]) {
                let rated = model.guess(&choice, with_network).ratings.into_iter().zip(&costs);
                let first = rated.max_by(|a, b| a.0.total_cmp(&b.0));
                *sum += first.map_or(0.0, |(_, cost)| (cost / least).ln());
            }
        }
        let [network, counts] = excess.map(|sum: f32| (sum / count).exp());
        format!("plies {plies:?} {network:.3} ({counts:.3} by counts alone)")
    };
    [0..16, 16..22, 22..28, 28..42].map(stage).join(", ")
}
