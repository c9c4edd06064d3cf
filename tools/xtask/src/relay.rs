use anyhow::{Result, bail};

pub fn test() -> Result<()> {
    bail!("the relay part has no tests yet")
}
