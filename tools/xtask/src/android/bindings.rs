//! The Rust library for this computer, and the Kotlin that UniFFI generates from it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::empty_folder;
use crate::shell::{Run, cargo, target_dir};

#[derive(clap::Args)]
pub struct Options {
    /// Where to put `lib` and `kotlin`
    folder: PathBuf,
    /// Include the scenario player
    #[arg(long)]
    scenarios: bool,
    /// Optimize as for the app
    #[arg(long)]
    ship: bool,
}

pub fn generate(options: &Options) -> Result<()> {
    let (profile, built) = if options.ship { ("ship", "ship") } else { ("dev", "debug") };
    let features = if options.scenarios { "--features scenarios" } else { "" };
    cargo(&format!("build --package four-uniffi --profile {profile} {features}")).run()?;

    let name = format!("{DLL_PREFIX}four_uniffi{DLL_SUFFIX}");
    let library = options.folder.join("lib").join(&name);
    empty_folder(&options.folder)?;
    fs::create_dir(options.folder.join("lib"))?;
    fs::copy(target_dir().join(built).join(&name), &library)?;

    let mut bindgen = cargo("run --package four-bindgen -- generate --language kotlin --no-format");
    bindgen.arg("--library").arg(library).arg("--out-dir").arg(options.folder.join("kotlin")).run()
}
