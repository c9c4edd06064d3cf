//! The relay in tests: its drills, against a PostgreSQL server that lives as long as they do, and
//! the programs that the apps play against.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::install;
use crate::shell::{Run, cargo, command, target_dir, which};

pub fn test() -> Result<()> {
    let server = Postgres::start()?;
    cargo("test --locked -p four-relay --features drills --test drills -- --show-output")
        // They mostly wait, so they can all do it at once.
        .env("RUST_TEST_THREADS", "8")
        .env("FOUR_TEST_POSTGRES", format!("postgres://four@127.0.0.1:{}/postgres", server.port))
        .run()
}

/// Builds the relay and the headless friend for an app's online tests, and returns their folder.
pub fn build_opponents() -> Result<PathBuf> {
    cargo("build --locked --package four-relay --bins --examples").run()?;
    Ok(target_dir().join("debug"))
}

/// A throwaway server on a free port of localhost.
struct Postgres {
    programs: PathBuf,
    folder: PathBuf,
    port: u16,
    /// PostgreSQL will not run as root.
    as_nobody: bool,
}

impl Postgres {
    fn start() -> Result<Self> {
        let as_nobody = install::is_root()?;
        let programs = find_programs().map_or_else(|| install_programs(as_nobody), Ok)?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        // Root's own temporary folder may be closed to other users.
        let temporary = if as_nobody { "/tmp".into() } else { env::temp_dir() };
        let folder = temporary.join(format!("four-postgres-{}-{port}", std::process::id()));
        fs::create_dir(&folder)?;
        let server = Self { programs, folder, port, as_nobody };
        if as_nobody {
            command("chown").arg("nobody").arg(&server.folder).read()?;
        }
        eprintln!("Starting PostgreSQL from {} on port {port}.", server.programs.display());
        server
            .tool("initdb")
            .args(["-U", "four", "-A", "trust", "--no-locale", "--no-sync"])
            .read()?;
        let options = format!("-h 127.0.0.1 -p {port} -k ''");
        let mut start = server.tool("pg_ctl");
        start.args(["start", "--wait", "--timeout=300", "--log=log", "-o", &options]);
        start
            .read()
            .with_context(|| fs::read_to_string(server.folder.join("log")).unwrap_or_default())?;
        Ok(server)
    }

    fn tool(&self, name: &str) -> Command {
        let program = self.programs.join(name);
        let mut tool = command(if self.as_nobody { Path::new("setpriv") } else { &program });
        if self.as_nobody {
            tool.args(["--reuid=nobody", "--regid=65534", "--clear-groups"]).arg(program);
        }
        tool.current_dir(&self.folder).env("PGDATA", self.folder.join("data"));
        tool
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        _ = self.tool("pg_ctl").args(["stop", "--wait", "--mode=immediate"]).read();
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// The folder of `initdb` and `pg_ctl`. Debian keeps them off `PATH`.
fn find_programs() -> Option<PathBuf> {
    let on_path =
        which("initdb").and_then(|initdb| Some(initdb.canonicalize().ok()?.parent()?.into()));
    on_path.or_else(|| {
        let versions = fs::read_dir("/usr/lib/postgresql").ok()?.flatten();
        versions
            .map(|version| version.path().join("bin"))
            .filter(|bin| bin.join("initdb").is_file())
            .max()
    })
}

fn install_programs(is_root: bool) -> Result<PathBuf> {
    // What root installs in its own cache, no other user can run.
    if !is_root && let Ok(prefix) = install::conda("postgresql", &["postgresql"]) {
        return Ok(prefix.join("bin"));
    }
    install::apt(&["postgresql"])?;
    find_programs().context("PostgreSQL is installed, but initdb is nowhere to be found")
}
