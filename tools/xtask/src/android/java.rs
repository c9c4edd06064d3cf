//! Finding a JDK that is new enough.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::install::conda;
use crate::shell::{command, which};

/// The newest Java that this Gradle and Robolectric run on.
const NEWEST: u32 = 25;

/// A Java development kit.
pub struct Jdk {
    pub home: PathBuf,
}

impl Jdk {
    /// The developer's own choice if it is at least `version`, else any that is, else a new one.
    pub fn at_least(version: u32) -> Result<Self> {
        let suits = |home: &PathBuf| version_of(home).is_some_and(|v| v >= version && v <= NEWEST);
        if let Some(home) = installed().into_iter().find(suits) {
            return Ok(Self { home });
        }
        let prefix = conda("openjdk-21", &["openjdk=21"])?;
        let home = [prefix.join("lib/jvm"), prefix.join("Library/lib/jvm")].into_iter().find(suits);
        Ok(Self { home: home.context("set JAVA_HOME to a JDK 21")? })
    }

    /// The path of one of its programs.
    pub fn program(&self, name: &str) -> PathBuf {
        self.home.join(format!("bin/{name}{}", env::consts::EXE_SUFFIX))
    }

    /// Unpacks the entries of a zip file that start with `prefixes` into `folder`.
    pub fn unzip(&self, zip: &Path, prefixes: &[&str], folder: &Path) -> Command {
        let mut jar = command(self.program("jar"));
        jar.current_dir(folder).arg("xf").arg(zip).args(prefixes);
        jar
    }
}

fn installed() -> Vec<PathBuf> {
    let on_path = which("javac").and_then(|javac| javac.canonicalize().ok());
    let mut homes = Vec::from_iter(env::var_os("JAVA_HOME").map(PathBuf::from));
    homes.extend(on_path.and_then(|javac| Some(javac.parent()?.parent()?.to_path_buf())));
    homes.push("/Applications/Android Studio.app/Contents/jbr/Contents/Home".into());
    for (parent, inside) in
        [("/usr/lib/jvm", "."), ("/Library/Java/JavaVirtualMachines", "Contents/Home")]
    {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        homes.extend(entries.filter_map(|entry| entry.path().join(inside).canonicalize().ok()));
    }
    homes
}

/// The major version, if `home` holds a compiler and not just a runtime.
fn version_of(home: &Path) -> Option<u32> {
    if !(Jdk { home: home.into() }).program("javac").is_file() {
        return None;
    }
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
