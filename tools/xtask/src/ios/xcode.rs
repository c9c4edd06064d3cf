//! The steps that need a Mac.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{library, package_dir, scratch_dir};
use crate::shell::{Run, command, remove_folder, which};

/// Apple silicon's and Intel's.
const SIMULATOR_TARGETS: [&str; 2] = ["aarch64-apple-ios-sim", "x86_64-apple-ios"];

/// Fails early if Xcode is missing, and installs XcodeGen with Homebrew if that is.
pub fn require() -> Result<()> {
    command("xcrun").args(["--sdk", "iphoneos", "--show-sdk-path"]).read().context(
        "install Xcode 16 or later, then run `sudo xcode-select --switch /Applications/Xcode.app`",
    )?;
    if which("xcodegen").is_none() {
        ensure!(which("brew").is_some(), "install XcodeGen, or Homebrew so that I can");
        eprintln!("Installing XcodeGen with Homebrew.");
        command("brew").args(["install", "xcodegen"]).run()?;
    }
    Ok(())
}

/// Packs the device's library and the simulators', with the C module that is in `generated`.
pub fn create_xcframework(device: &Path, generated: &Path) -> Result<()> {
    let folder = scratch_dir().join("simulators");
    fs::create_dir_all(&folder)?;
    let simulators = folder.join(library::FILE);
    let mut lipo = command("xcrun");
    lipo.args(["lipo", "-create"]);
    for target in SIMULATOR_TARGETS {
        lipo.arg(library::for_target(target)?);
    }
    lipo.arg("-output").arg(&simulators).run()?;

    let framework = generated.join("FourCoreFFI.xcframework");
    // `xcodebuild` refuses to write over its earlier output.
    remove_folder(&framework)?;
    let mut create = command("xcodebuild");
    create.arg("-create-xcframework");
    for library in [device, &simulators] {
        create.arg("-library").arg(library).arg("-headers").arg(generated.join("FourCoreFFI"));
    }
    create.arg("-output").arg(framework).run()
}

pub fn generate_project(settings: &[(&str, String)]) -> Result<PathBuf> {
    let app = package_dir().join("App");
    command("xcodegen").arg("generate").current_dir(&app).envs(settings.iter().cloned()).run()?;
    Ok(app.join("FourInARow.xcodeproj"))
}

pub fn run_ui_test(project: &Path) -> Result<()> {
    let devices = command("xcrun").args(["simctl", "list", "devices", "available"]).read()?;
    let sdk = command("xcrun").args(["--sdk", "iphonesimulator", "--show-sdk-version"]).read()?;
    let phone = simulated_iphone(&devices, &sdk)
        .context("there is no iPhone simulator: run `xcodebuild -downloadPlatform iOS`")?;
    let results = scratch_dir().join("UITests.xcresult");
    remove_folder(&results)?;
    let mut test = command("xcodebuild");
    test.args(["test", "-scheme", "FourInARow", "-project"]).arg(project);
    test.arg("-destination").arg(format!("platform=iOS Simulator,id={phone}"));
    test.arg("-derivedDataPath").arg(scratch_dir().join("DerivedData"));
    test.arg("-resultBundlePath").arg(&results).run()?;
    println!("The screenshots are in {}", results.display());
    Ok(())
}

/// The id of an iPhone in `simctl`'s list: one that runs the SDK's iOS, or else the last listed.
fn simulated_iphone<'a>(devices: &'a str, sdk: &str) -> Option<&'a str> {
    let id = |line: &'a str| {
        let fields = line.trim().strip_prefix("iPhone")?.split(['(', ')']);
        fields.into_iter().find(|field| field.len() == 36 && field.matches('-').count() == 4)
    };
    let matching = devices.split_once(&format!("-- iOS {sdk} --"));
    let preferred = matching.and_then(|(_, rest)| rest.lines().find_map(id));
    preferred.or_else(|| devices.lines().rev().find_map(id))
}

#[cfg(test)]
mod tests {
    use super::simulated_iphone;

    const DEVICES: &str = "== Devices ==
-- iOS 18.2 --
    iPad (10th generation) (00000000-0000-0000-0000-00000000000A) (Shutdown)
    iPhone SE (3rd generation) (00000000-0000-0000-0000-00000000000B) (Shutdown)
-- iOS 26.0 --
    iPhone 17 (00000000-0000-0000-0000-00000000000C) (Booted)";

    #[test]
    fn the_simulator_is_an_iphone_that_suits_the_sdk() {
        assert!(simulated_iphone(DEVICES, "18.2").is_some_and(|id| id.ends_with("0B")));
        assert!(simulated_iphone(DEVICES, "26.1").is_some_and(|id| id.ends_with("0C")));
        assert_eq!(simulated_iphone("== Devices ==", "18.2"), None);
    }
}
