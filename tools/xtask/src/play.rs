//! `cargo xtask play`: the browser game and a relay, on this machine.

use std::net::{IpAddr, Ipv4Addr, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::shell::{Run, command, target_dir};
use crate::web::{self, Profile};

/// A browser keeps saved games by address, so the port stays the same when it can.
const USUAL_PORT: u16 = 4444;

#[derive(clap::Args)]
pub struct Options {
    /// The port to serve on [default: 4444, or the next free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Serve the local network too, and print a QR code for a phone
    #[arg(long)]
    lan: bool,
    /// Only wait for the relay on this port, and then show the way to it
    #[arg(long, hide = true)]
    greet: Option<u16>,
}

pub fn run(options: &Options) -> Result<()> {
    let lan = options.lan.then(lan_address).transpose()?;
    if let Some(port) = options.greet {
        return greet(port, lan, options);
    }
    let host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // Before the build, so that a port in use is not found out minutes later.
    let port = free_port(host, options.port)?;

    let folder = target_dir().join("play");
    fs::create_dir_all(&folder)?;
    let node = web::prepare(Profile::Quick, "--package four-relay")?;
    node.bundle(Profile::Quick, &folder.join("web")).run()?;

    let mut relay = command(web::built("four-relay"));
    relay.args(["--listen", &format!("{host}:{port}")]).stdout(Stdio::null());
    relay.arg("--web").arg(folder.join("web"));
    // A room's link names the port, and two relays cannot share a file.
    relay.arg("--database").arg(folder.join(format!("rooms-{port}.sqlite")));
    if let Some(address) = lan {
        // Links made on localhost must open on a phone too.
        relay.args(["--public-url", &format!("http://{address}:{port}")]);
    }
    // This process is about to become the relay, so a copy of it does the greeting.
    let mut greeter = command(env::current_exe()?);
    greeter.args(env::args_os().skip(1)).args(["--greet", &port.to_string()]).spawn()?;
    hand_over_to(relay)
}

/// With no process left in between, Ctrl-C and every other signal reach the relay itself.
#[cfg(unix)]
fn hand_over_to(mut relay: Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut relay)).context("could not start the relay")
}

#[cfg(not(unix))]
fn hand_over_to(mut relay: Command) -> Result<()> {
    relay.run()
}

fn greet(port: u16, lan: Option<Ipv4Addr>, options: &Options) -> Result<()> {
    let is_listening = |_| {
        thread::sleep(Duration::from_millis(100));
        TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok()
    };
    ensure!((0..200).any(is_listening), "the relay did not start");

    let url = format!("http://localhost:{port}/");
    println!("\nFour in a Row is at {url}");
    if let Some(address) = lan {
        let for_phones = format!("http://{address}:{port}/");
        let code = QrCode::new(&for_phones)?.render::<Dense1x2>().build();
        println!("On a phone on the same network, scan this or open {for_phones}\n");
        // Black on white whatever the terminal's colors, since not every camera reads a negative.
        code.lines().for_each(|line| println!("\x1b[30;107m{line}\x1b[0m"));
    }
    println!("Press Ctrl-C to stop.");
    if !options.no_open && !open_browser(&url) {
        println!("No browser would open here, so open that address yourself.");
    }
    Ok(())
}

fn open_browser(url: &str) -> bool {
    let (program, arguments): (_, &[&str]) = match env::consts::OS {
        "macos" => ("open", &[]),
        "windows" => ("cmd", &["/C", "start"]),
        _ => ("xdg-open", &[]),
    };
    let mut opener = command(program);
    opener.args(arguments).arg(url).stdin(Stdio::null()).stdout(Stdio::null());
    // In a group of its own, a browser started from here outlives Ctrl-C.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut opener, 0);
    opener.stderr(Stdio::null()).status().is_ok_and(|status| status.success())
}

fn free_port(host: Ipv4Addr, wanted: Option<u16>) -> Result<u16> {
    let try_port = |port| anyhow::Ok(TcpListener::bind((host, port))?.local_addr()?.port());
    match wanted {
        Some(port) => try_port(port).with_context(|| format!("cannot serve on port {port}")),
        None => (USUAL_PORT..USUAL_PORT + 20)
            .find_map(|port| try_port(port).ok())
            .context("the usual ports are in use: choose one with --port"),
    }
}

fn lan_address() -> Result<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs()?;
    likeliest_for_a_phone(interfaces.iter().map(if_addrs::Interface::ip))
        .context("--lan needs a network, and this machine is on none")
}

/// Home routers hand out 192.168 or 10, while 172 is most often a container's bridge.
fn likeliest_for_a_phone(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = addresses.filter_map(|address| match address {
        IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => Some(v4),
        _ => None,
    });
    usable.min_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 3,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_sent_to_the_home_network_and_never_to_loopback() {
        let choose = |list: &str| likeliest_for_a_phone(list.split(' ').flat_map(str::parse));
        let home = Ipv4Addr::new(192, 168, 1, 20);
        assert_eq!(choose("127.0.0.1 172.17.0.1 ::1 10.8.0.2 192.168.1.20"), Some(home));
        assert_eq!(choose("127.0.0.1 ::1"), None);
    }

    #[test]
    fn a_port_in_use_is_refused_by_name() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = taken.local_addr().unwrap().port();
        let error = free_port(Ipv4Addr::LOCALHOST, Some(port)).unwrap_err();
        assert_eq!(error.to_string(), format!("cannot serve on port {port}"));
    }
}
