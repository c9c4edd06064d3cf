//! Holds many live rooms on one relay, on loopback, and times every move from when it was due until
//! the friend has it. `cargo bench -p four-relay --bench load -- --rooms 1000`. Linux only.

use std::fs;
use std::process::Command as Process;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use four_core::online::{Command, Notice, Status};
use four_core::protocol::{RelayAddress, RoomSettings};
use four_engine::Rng;
use four_testkit::{Player, RelayProcess, seated};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

const ROOMS_OPENED_A_SECOND: u32 = 500;
const WARM_UP: Duration = Duration::from_secs(5);
/// A move that has not arrived after this long counts as lost.
const PATIENCE: Duration = Duration::from_secs(10);
/// What a process has open besides its players' sockets.
const OTHER_FILES: u64 = 20;

#[derive(Parser)]
struct Options {
    /// Live rooms, each with two sockets
    #[arg(long, default_value_t = 1000)]
    rooms: u32,
    /// How long to measure, once all are open
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// The time between a room's moves
    #[arg(long, default_value_t = 5000)]
    move_every_ms: u64,
    /// A postgres:// URL to use in place of a temporary SQLite file
    #[arg(long)]
    database: Option<String>,
    /// Passed by Cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Plan {
    move_every: Duration,
    measure_from: Instant,
    measure_until: Instant,
}

#[derive(Default)]
struct Outcome {
    delays: Vec<Duration>,
    lost: usize,
    reconnections: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let needed = 2 * u64::from(options.rooms) + OTHER_FILES;
    let allowed = rlimit::increase_nofile_limit(needed)?;
    ensure!(allowed >= needed, "that needs {needed} open files, and `ulimit -Hn` allows {allowed}");
    let relay = start_pinned(options.database.as_deref())?;

    let start = Instant::now();
    let opening = Duration::from_secs(1) / ROOMS_OPENED_A_SECOND;
    let measure_from = start + opening * options.rooms + WARM_UP;
    let span = Duration::from_secs(options.seconds);
    let move_every = Duration::from_millis(options.move_every_ms);
    let plan = Plan { move_every, measure_from, measure_until: measure_from + span };
    let mut rooms = JoinSet::new();
    for number in 0..options.rooms {
        sleep_until(start + opening * number).await;
        rooms.spawn(hold_room(relay.address(), Rng::new(number.into()), plan));
    }
    sleep_until(plan.measure_from).await;
    let before = Reading::of(&relay)?;
    sleep_until(plan.measure_until).await;
    let after = Reading::of(&relay)?;
    let sockets = relay.metric("four_connections")?;
    let outcomes = rooms.join_all().await;

    println!("{} rooms, {sockets} sockets, {} s", options.rooms, options.seconds);
    report_moves(&outcomes)?;
    let percent = |seconds: f64| 100.0 * seconds / span.as_secs_f64();
    let commits = after.commits - before.commits;
    println!(
        "relay: {:.0}% of one core, {:.0} MB at most, {:.1} writes and {:.1} ms a commit",
        percent(after.relay_cpu - before.relay_cpu),
        peak_megabytes(relay.id())?,
        (after.writes - before.writes) / commits,
        1e3 * (after.commit_seconds - before.commit_seconds) / commits,
    );
    let load = fs::read_to_string("/proc/loadavg")?;
    let load = load.split(' ').next().unwrap_or_default();
    println!(
        "players: {:.0}% of another; load average {load}",
        percent(after.own_cpu - before.own_cpu)
    );
    Ok(())
}

/// Gives the relay the first core that this process may use, and keeps the last for the players.
fn start_pinned(database: Option<&str>) -> Result<RelayProcess> {
    let cores = status_field("self", "Cpus_allowed_list")?;
    let cores: Vec<&str> = cores.split([',', '-']).collect();
    ensure!(cores.len() > 1, "the relay and the players need a core each");
    let mut command = vec!["taskset", "-c", cores[0], env!("CARGO_BIN_EXE_four-relay")];
    command.extend(["--connections-per-address", "1000000", "--rooms-per-hour", "1000000"]);
    command.extend(database.into_iter().flat_map(|url| ["--database", url]));
    let relay = RelayProcess::start(&command)?;
    let own = ["-cp", cores[cores.len() - 1], &std::process::id().to_string()];
    ensure!(Process::new("taskset").args(own).output()?.status.success(), "taskset failed");
    Ok(relay)
}

async fn hold_room(relay: RelayAddress, mut rng: Rng, plan: Plan) -> Outcome {
    let mut pair = Box::pin(seated([relay.clone(), relay], RoomSettings::default())).await;
    let mut outcome = Outcome::default();
    let mut due = Instant::now() + plan.move_every * rng.below(10_000) / 10_000;
    while due < plan.measure_until {
        run_until(&mut pair, due, |_| false).await;
        let Some(room) = pair[0].client.room() else { break };
        let (turn, open) = (room.turn(), room.game.position().open_columns().collect::<Vec<_>>());
        let command = rng.pick(&open).map(Command::Move);
        let has_moved = command.is_some_and(|it| pair.iter_mut().any(|player| player.try_to(it)));
        let has_arrived = |it: &Player| it.client.room().is_some_and(|room| room.turn() > turn);
        let arrived = has_moved
            && run_until(&mut pair, due + PATIENCE, |pair| pair.iter().all(has_arrived)).await;
        match arrived {
            _ if due < plan.measure_from => {}
            true => outcome.delays.push(due.elapsed()),
            false => outcome.lost += 1,
        }
        for player in &mut pair {
            player.try_to(Command::Rematch);
            let lapses =
                player.notices.drain(..).filter(|&it| it == Notice::Status(Status::Reconnecting));
            outcome.reconnections += lapses.count();
        }
        due += plan.move_every;
    }
    // Leaving is a write too, and must not disturb the last moves of the others.
    run_until(&mut pair, plan.measure_until + Duration::from_secs(2), |_| false).await;
    outcome
}

async fn run_until(
    pair: &mut [Player; 2],
    end: Instant,
    holds: impl Fn(&[Player]) -> bool,
) -> bool {
    let mut end = std::pin::pin!(sleep_until(end));
    while !holds(pair) {
        let [host, guest] = pair;
        tokio::select! {
            () = host.step() => {}
            () = guest.step() => {}
            () = &mut end => return false,
        }
    }
    true
}

fn report_moves(outcomes: &[Outcome]) -> Result<()> {
    let mut delays: Vec<Duration> = outcomes.iter().flat_map(|it| it.delays.clone()).collect();
    ensure!(!delays.is_empty(), "no move arrived");
    let lost: usize = outcomes.iter().map(|it| it.lost).sum();
    delays.extend(std::iter::repeat_n(PATIENCE, lost));
    delays.sort();
    let at = |per_mille: usize| delays[(delays.len() - 1) * per_mille / 1000].as_secs_f64() * 1e3;
    let prompt = delays.partition_point(|&delay| delay <= Duration::from_millis(50));
    println!(
        "{} moves, {:.2}% within 50 ms: median {:.1} ms, 99% {:.1} ms, worst {:.1} ms",
        delays.len(),
        100.0 * prompt as f64 / delays.len() as f64,
        at(500),
        at(990),
        at(1000),
    );
    let reconnections: usize = outcomes.iter().map(|it| it.reconnections).sum();
    println!("{lost} moves lost, {reconnections} reconnections");
    Ok(())
}

struct Reading {
    relay_cpu: f64,
    own_cpu: f64,
    writes: f64,
    commits: f64,
    commit_seconds: f64,
}

impl Reading {
    fn of(relay: &RelayProcess) -> Result<Self> {
        Ok(Self {
            relay_cpu: cpu_seconds(relay.id())?,
            own_cpu: cpu_seconds(std::process::id())?,
            writes: relay.metric("four_writes_total")?,
            commits: relay.metric("four_commit_seconds_count")?,
            commit_seconds: relay.metric("four_commit_seconds_sum")?,
        })
    }
}

/// User and system time, which are the 14th and 15th fields, in hundredths of a second.
fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    stat.split(' ').skip(13).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / 100.0)).sum()
}

fn peak_megabytes(process: u32) -> Result<f64> {
    let peak = status_field(&process.to_string(), "VmHWM")?;
    Ok(peak.trim_end_matches(" kB").parse::<f64>()? * 1024.0 / 1e6)
}

fn status_field(process: &str, name: &str) -> Result<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    Ok(value.with_context(|| format!("this system does not report {name}"))?.trim().to_owned())
}
