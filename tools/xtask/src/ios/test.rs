//! `cargo xtask test ios`.

use std::path::Path;

use anyhow::Result;

use super::swift::Swift;
use super::{library, package_dir, scratch_dir, stand_in};
use crate::install::conda;
use crate::relay;
use crate::shell::{Run, command, which};

/// All the Swift that is not generated.
const WRITTEN: [&str; 4] = ["ios/Package.swift", "ios/Sources", "ios/Tests", "ios/App"];

pub fn test() -> Result<()> {
    lint_workflows()?;
    let swift = Swift::find()?;
    let lint = ["format", "lint", "--strict", "--recursive", "--parallel"];
    swift.command("swift", &[])?.args(lint).args(WRITTEN).run()?;
    let build = scratch_dir().join("swift");
    test_store(&swift, &build)?;
    if cfg!(target_os = "macos") {
        eprintln!("On a Mac, `cargo xtask ios --ui-test` checks the views against the real SDK.");
        return Ok(());
    }
    stand_in::check_views(&swift, &build.join("debug"))
}

fn lint_workflows() -> Result<()> {
    let actionlint = match which("actionlint") {
        Some(own) => own,
        None => conda("actionlint", &["actionlint"])?.join("bin/actionlint"),
    };
    command(actionlint).arg(".github/workflows/ci.yml").run()
}

fn test_store(swift: &Swift, build: &Path) -> Result<()> {
    let library = library::for_tests()?;
    library::generate_bindings(&library, &package_dir().join("Generated/Tests"))?;
    let programs = relay::build_opponents()?;
    let folder = library.parent().unwrap_or(&library);
    let variables = [("FOUR_TEST_LIBRARY", folder), ("FOUR_TEST_PROGRAMS", &programs)];
    let mut test = swift.command("swift", &variables)?;
    test.args(["test", "--package-path", "ios", "--scratch-path"]).arg(build);
    // SwiftPM does not see a change in a library that it did not build, so it must link again.
    for product in std::fs::read_dir(build.join("debug")).into_iter().flatten().flatten() {
        if product.path().extension().is_some_and(|end| end == "xctest") {
            command("rm").arg("-rf").arg(product.path()).read()?;
        }
    }
    if cfg!(target_os = "linux") {
        // Swift 6.0's Observation library names a symbol that no library has, and never uses it.
        test.args(["-Xlinker", "--allow-shlib-undefined"]);
    }
    test.run()
}
