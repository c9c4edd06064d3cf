//! Runs the real binary.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_four"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn four(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The write fails if the options are refused before any input is read.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
