//! Learns the solver's move order: `sample` measures what each move costs to search, and `learn`
//! fits the weights to those costs.

mod learn;
mod model;
mod sample;

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

/// Learns the solver's move order.
#[derive(Parser)]
enum Command {
    /// Prints positions from real searches, with what each of their moves costs.
    Sample {
        /// Which random games the searches start from.
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// How many millions of nodes to spend.
        #[arg(long, default_value_t = 1000)]
        meganodes: u64,
        /// The fewest pieces in a position that a search starts from.
        #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(0..30))]
        from_ply: u32,
    },
    /// Fits the weights to files of samples.
    Learn {
        /// What `sample` printed.
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// How many times to go through them.
        #[arg(long, default_value_t = 4)]
        epochs: u32,
        /// Where the weights go.
        #[arg(long, default_value = "core/engine/assets/order.bin")]
        out: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Sample { seed, meganodes, from_ply } => {
            let mut out = BufWriter::new(std::io::stdout().lock());
            sample::write(&mut out, seed, meganodes.saturating_mul(1_000_000), from_ply)?;
            Ok(out.flush()?)
        }
        Command::Learn { samples, epochs, out } => {
            let mut all = Vec::new();
            for path in samples {
                let name = path.display();
                let text =
                    std::fs::read_to_string(&path).with_context(|| format!("reading {name}"))?;
                for (line, number) in text.lines().zip(1..) {
                    all.push(line.parse().with_context(|| format!("{name}, line {number}"))?);
                }
            }
            let weights = learn::fit(all, epochs)?.to_bytes();
            std::fs::write(&out, weights).with_context(|| format!("writing {}", out.display()))
        }
    }
}
