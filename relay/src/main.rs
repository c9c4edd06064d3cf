//! The `four-relay` command.

use std::process::ExitCode;

use clap::Parser;
use four_relay::{Config, Relay};

#[tokio::main]
async fn main() -> ExitCode {
    let config = Config::parse();
    let logs = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    logs.with_max_level(tracing::Level::INFO).with_writer(std::io::stderr).init();
    match run(config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("four-relay: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(config: Config) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let relay = Relay::start(config).await?;
    println!("listening on http://{}", relay.address()?);
    relay.serve_until(stop).await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { drop(interrupt.recv().await) })
}
