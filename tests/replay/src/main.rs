//! Writes Rust's transcript of each scenario, for a shell to compare its own with.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: four-replay FOLDER")?);
    fs::create_dir_all(&folder)?;
    for (name, json) in four_replay::scenario_files()? {
        let transcript = four_replay::reference_transcript(&json).context(name.clone())?;
        fs::write(folder.join(format!("{name}.txt")), transcript)?;
    }
    Ok(())
}
