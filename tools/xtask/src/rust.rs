//! The checks on the Rust workspace.

use anyhow::Result;

use crate::shell::{Run, cargo};

pub fn test() -> Result<()> {
    cargo("fmt --all --check").run()?;
    cargo("clippy --locked --workspace --all-targets --all-features -- -D warnings").run()?;
    cargo("test --locked --workspace").run()
}
