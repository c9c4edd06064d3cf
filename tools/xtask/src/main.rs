//! `cargo xtask`: sets up, builds and checks every part of the project.

mod android;
mod install;
mod ios;
mod play;
mod relay;
mod rust;
mod shell;
mod web;

use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};

/// Sets up, builds and checks Four in a Row.
///
/// Each command uses the tools that you have, says what it installs, and keeps that in
/// ~/.cache/four-in-a-row (or $FOUR_CACHE).
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the browser game, serve it with a relay, and open it
    Play(play::Options),
    /// Build the release APK, and install it if a phone is attached
    Android(android::Options),
    /// Build the Rust library for iOS and, on a Mac, generate the Xcode project
    Ios(ios::Options),
    /// Build the browser game into a folder for any static host
    Web(web::Options),
    /// Run the formatters, linters, type checks and tests
    Test {
        /// The parts to check [default: all of them]
        parts: Vec<Part>,
    },
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Part {
    Rust,
    Relay,
    Web,
    Android,
    Ios,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play(options) => play::run(&options),
        Task::Android(options) => android::build(&options),
        Task::Ios(options) => ios::build(&options),
        Task::Web(options) => web::build(&options),
        Task::Test { parts } if parts.is_empty() => test(Part::value_variants()),
        Task::Test { parts } => test(&parts),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Checks every part, even after one has failed, and ends with a line for each.
fn test(parts: &[Part]) -> Result<()> {
    let mut summary = Vec::new();
    let mut failures = 0;
    for part in parts {
        eprintln!("\n== {part:?} ==");
        let started = Instant::now();
        let result = match part {
            Part::Rust => rust::test(),
            Part::Relay => relay::test(),
            Part::Web => web::test(),
            Part::Android => android::test(),
            Part::Ios => ios::test(),
        };
        failures += usize::from(result.is_err());
        let verdict = result.map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".into());
        summary.push(format!("{part:?} ({} s): {verdict}", started.elapsed().as_secs()));
    }
    eprintln!("\n{}", summary.join("\n"));
    ensure!(failures == 0, "{failures} of {} parts failed", parts.len());
    Ok(())
}
