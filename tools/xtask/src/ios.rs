use anyhow::{Result, bail};

pub fn test() -> Result<()> {
    bail!("the ios part has no tests yet")
}

#[derive(clap::Args)]
pub struct Options {}

pub fn build(_: &Options) -> Result<()> {
    bail!("the ios part cannot be built yet")
}
