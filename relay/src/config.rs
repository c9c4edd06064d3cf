use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, value_parser};
use four_core::protocol::{AddressError, PlainHttp, RelayAddress};

use crate::proxy::Network;

/// The server for online rooms of Four in a Row.
#[derive(Clone, Parser)]
#[command(name = "four-relay", version)]
pub struct Config {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, env = "FOUR_LISTEN", default_value = "127.0.0.1:8080", value_name = "IP:PORT")]
    pub(crate) listen: SocketAddr,

    /// A SQLite file, or a postgres:// URL that several relays can share
    #[arg(
        long,
        env = "FOUR_DATABASE",
        hide_env_values = true,
        default_value = "four-relay.sqlite"
    )]
    pub(crate) database: String,

    /// The folder of the built browser game
    #[arg(long, env = "FOUR_WEB", value_name = "FOLDER")]
    pub(crate) web: Option<PathBuf>,

    /// The address that links should name, if not the one that the page was loaded from
    #[arg(long, env = "FOUR_PUBLIC_URL", value_parser = public_url, value_name = "URL")]
    pub(crate) public_url: Option<RelayAddress>,

    /// Proxies whose X-Forwarded-For header is believed, separated by commas
    #[arg(long, env = "FOUR_TRUSTED_PROXY", value_delimiter = ',', value_name = "IP[/BITS]")]
    pub(crate) trusted_proxy: Vec<Network>,

    #[command(flatten, next_help_heading = "Limits")]
    pub(crate) limits: Limits,

    #[command(flatten, next_help_heading = "App links")]
    pub(crate) apps: Apps,
}

#[derive(Debug, Clone, Copy, Args)]
pub struct Limits {
    /// WebSockets in all
    #[arg(long, env = "FOUR_MAX_CONNECTIONS", default_value_t = 50_000, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,

    /// WebSockets from one address; it may also open five times as many a minute
    #[arg(long, env = "FOUR_CONNECTIONS_PER_ADDRESS", default_value_t = 1000, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub connections_per_address: u32,

    /// New rooms from one address in an hour
    #[arg(long, env = "FOUR_ROOMS_PER_HOUR", default_value_t = 1000, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub rooms_per_hour: u32,

    /// Frames a second on one connection, averaged over five seconds
    #[arg(long, env = "FOUR_FRAMES_PER_SECOND", default_value_t = 30, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub frames_per_second: u32,
}

#[derive(Debug, Clone, Args)]
pub struct Apps {
    /// The Android app's package
    #[arg(long, env = "FOUR_ANDROID_PACKAGE", default_value = "app.fourinarow", value_name = "ID")]
    pub android_package: String,

    /// SHA-256 fingerprints of the certificates that sign it, separated by commas
    #[arg(long, env = "FOUR_ANDROID_CERT", value_delimiter = ',', value_name = "AA:BB:...")]
    #[arg(value_parser = fingerprint)]
    pub android_cert: Vec<String>,

    /// The iPhone app's bundle id
    #[arg(long, env = "FOUR_IOS_BUNDLE", default_value = "app.fourinarow", value_name = "ID")]
    pub ios_bundle: String,

    /// The Apple team that signs it
    #[arg(long, env = "FOUR_APPLE_TEAM", value_name = "ID")]
    pub apple_team: Option<String>,
}

fn public_url(text: &str) -> Result<RelayAddress, AddressError> {
    RelayAddress::parse(text, PlainHttp::LocalNetwork)
}

/// Android wants capitals and colons; `apksigner` prints neither.
fn fingerprint(text: &str) -> Result<String, &'static str> {
    let digits = text.trim().replace(':', "").to_ascii_uppercase();
    if digits.len() != 64 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err("a SHA-256 fingerprint has 64 hexadecimal digits");
    }
    Ok((0..64).step_by(2).map(|at| &digits[at..at + 2]).collect::<Vec<_>>().join(":"))
}
