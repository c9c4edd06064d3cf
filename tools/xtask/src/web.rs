//! Building and checking the browser game.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result};

use crate::install::{CrossRust, apt, conda};
use crate::shell::{Run, cargo, command, root, target_dir, which};

const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest Node.js that Vite runs on.
const OLDEST_NODE: [u32; 2] = [20, 19];

#[derive(clap::Args)]
pub struct Options {}

/// What a build is tuned for.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// A short wait for the build.
    Quick,
    /// A small download.
    Ship,
}

pub fn build(_: &Options) -> Result<()> {
    let folder = web_dir().join("dist");
    let node = prepare(Profile::Ship, "")?;
    node.bundle(Profile::Ship, &folder).run()?;
    println!("The game is in {}. Any static host can serve that folder.", folder.display());
    Ok(())
}

pub fn test() -> Result<()> {
    let chromium = chromium()?;
    let node = prepare(Profile::Ship, "--package four-relay --package four-replay")?;
    node.bundle(Profile::Ship, &web_dir().join("dist")).env_remove("FOUR_RELAY").run()?;
    generate(&compile(Profile::Quick, "scenarios")?, "scenarios")?;
    command(built("four-replay")).arg(web_dir().join("generated/transcripts")).run()?;

    node.npm("run lint").run()?;
    node.npm("run types").run()?;
    node.npm("test").env("CHROMIUM", chromium).env("FOUR_RELAY_PROGRAM", built("four-relay")).run()
}

/// Gets everything ready for [`Node::bundle`], and builds `host_packages` beside it.
pub fn prepare(profile: Profile, host_packages: &str) -> Result<Node> {
    let for_host = "build --locked --no-default-features --package four-wasm-bindgen";
    let (node, module) = thread::scope(|scope| {
        let node = scope.spawn(Node::with_packages);
        let module = scope.spawn(|| compile(profile, ""));
        cargo(&format!("{for_host} {host_packages}")).run()?;
        anyhow::Ok((finish(node)?, finish(module)?))
    })?;
    generate(&module, "game")?;
    Ok(node)
}

/// A program that [`prepare`] has built for this machine.
pub fn built(program: &str) -> PathBuf {
    target_dir().join("debug").join(format!("{program}{}", env::consts::EXE_SUFFIX))
}

fn finish<T>(work: thread::ScopedJoinHandle<Result<T>>) -> Result<T> {
    work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Builds the core for the browser, and returns the module.
fn compile(profile: Profile, features: &str) -> Result<PathBuf> {
    let profile = if profile == Profile::Ship { "ship" } else { "quick" };
    let rust = CrossRust::for_target(TARGET)?;
    let mut build = rust.command("cargo");
    build.args(["build", "--locked", "--package", "four-wasm", "--target", TARGET]);
    build.args(["--profile", profile, &format!("--features={features}")]).run()?;
    Ok(rust.target_dir().join(TARGET).join(profile).join("four_wasm.wasm"))
}

/// Writes a module's glue and types where the TypeScript imports them from.
fn generate(module: &Path, name: &str) -> Result<()> {
    let folder = web_dir().join("generated").join(name);
    command(built("four-wasm-bindgen")).arg(module).arg(folder).run()
}

fn web_dir() -> PathBuf {
    root().join("web")
}

fn chromium() -> Result<PathBuf> {
    let find = || {
        let on_a_mac = Path::new("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
        (env::var_os("CHROMIUM").map(PathBuf::from))
            .or_else(|| {
                ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(which)
            })
            .or_else(|| on_a_mac.exists().then(|| on_a_mac.into()))
    };
    if find().is_none() {
        apt(&["chromium"])?;
    }
    find().context("the tests need Chromium: put it on PATH, or its path in CHROMIUM")
}

/// Node.js, with the packages of `web/package-lock.json` installed.
pub struct Node {
    /// Set when it is conda-forge's and not the one on `PATH`.
    bin: Option<PathBuf>,
}

impl Node {
    /// A command that writes the finished site into `folder`.
    pub fn bundle(&self, profile: Profile, folder: &Path) -> Command {
        let mut vite = self.npm("run --silent build -- --logLevel warn --emptyOutDir --outDir");
        vite.arg(folder);
        if profile == Profile::Quick {
            vite.env("FOUR_QUICK", "1");
        }
        vite
    }

    fn with_packages() -> Result<Self> {
        let is_new_enough = command("node").arg("--version").read().is_ok_and(|version| {
            let numbers = version.trim_start_matches('v').split('.').flat_map(str::parse::<u32>);
            numbers.ge(OLDEST_NODE)
        });
        let install = || conda("nodejs-22", &["nodejs=22"]).map(|prefix| prefix.join("bin"));
        let node = Self { bin: if is_new_enough { None } else { Some(install()?) } };

        let wanted = fs::read(web_dir().join("package-lock.json"))?;
        let installed = web_dir().join("node_modules/.installed-lock");
        if fs::read(&installed).ok().as_ref() != Some(&wanted) {
            node.npm("ci --include=dev --no-audit --no-fund --no-progress").run()?;
            fs::write(installed, wanted)?;
        }
        Ok(node)
    }

    fn npm(&self, arguments: &str) -> Command {
        let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.current_dir(web_dir()).args(arguments.split_whitespace());
        if let Some(bin) = &self.bin {
            let mut path = bin.clone().into_os_string();
            path.push(":");
            path.push(env::var_os("PATH").unwrap_or_default());
            npm.env("PATH", path);
        }
        npm
    }
}
