//! The Android app. Gradle builds it, and calls back here for the parts that are Rust.

mod apk;
mod bindings;
mod gradle;
mod java;
mod libraries;
mod sdk;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::gradle::Gradle;
use crate::relay;
use crate::shell::{Run, command, remove_folder, root, which};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    /// Build the debug APK, which accepts a plain-HTTP relay on the local network
    #[arg(long)]
    debug: bool,
    #[command(subcommand)]
    step: Option<Step>,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Run Gradle with the SDK and JDKs that xtask finds or installs
    Gradle {
        /// Gradle's tasks and options
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    #[command(hide = true)]
    Bindings(bindings::Options),
    #[command(hide = true)]
    Libraries(libraries::Options),
}

pub fn build(options: &Options) -> Result<()> {
    match &options.step {
        Some(Step::Gradle { arguments }) => Gradle::find()?.command().args(arguments).run(),
        Some(Step::Bindings(options)) => bindings::generate(options),
        Some(Step::Libraries(options)) => libraries::build(options),
        None => build_and_install(options.debug),
    }
}

pub fn test() -> Result<()> {
    let gradle = Gradle::find()?;
    let programs = relay::build_opponents()?;
    let checks =
        "ktlintCheck :store:test :app:testDebugUnitTest :app:checkApiLevels :app:lintDebug";
    let mut run = gradle.command();
    run.env("FOUR_PROGRAMS", programs).env_remove("FOUR_RELAY");
    run.arg("--continue").args(checks.split(' ')).arg(":app:assembleRelease").run()?;
    apk::check(&apk_path("release"), &gradle.sdk)
}

fn build_and_install(debug: bool) -> Result<()> {
    let gradle = Gradle::find()?;
    gradle
        .command()
        .arg(if debug { ":app:assembleDebug" } else { ":app:assembleRelease" })
        .run()?;
    let apk = apk_path(if debug { "debug" } else { "release" });
    if !debug {
        apk::check(&apk, &gradle.sdk)?;
    }
    let installed = install(&apk, &gradle.sdk);
    println!("{}", apk.display());
    installed
}

fn apk_path(variant: &str) -> PathBuf {
    root().join(format!("android/app/build/outputs/apk/{variant}/app-{variant}.apk"))
}

/// Installs and opens the app on each attached phone.
fn install(apk: &Path, sdk: &Path) -> Result<()> {
    let in_sdk = sdk.join(format!("platform-tools/adb{}", std::env::consts::EXE_SUFFIX));
    let Some(adb) = in_sdk.is_file().then_some(in_sdk).or_else(|| which("adb")) else {
        eprintln!("There is no adb here, so copy the APK to a phone to install it.");
        return Ok(());
    };
    let listing = command(&adb).arg("devices").read()?;
    let phones: Vec<_> = listing.lines().filter_map(|line| line.strip_suffix("\tdevice")).collect();
    if phones.is_empty() {
        eprintln!("No phone is attached with USB debugging allowed, so nothing was installed.");
    }
    for phone in phones {
        command(&adb).args(["-s", phone, "install", "-r"]).arg(apk).run()?;
        let start = ["shell", "am", "start", "-n", "app.fourinarow/.MainActivity"];
        command(&adb).args(["-s", phone]).args(start).run()?;
    }
    Ok(())
}

/// Removes whatever an earlier build left in `folder`.
fn empty_folder(folder: &Path) -> Result<()> {
    remove_folder(folder)?;
    Ok(std::fs::create_dir_all(folder)?)
}
