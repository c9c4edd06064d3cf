//! The loop that the subcommands share.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use four_engine::rules::{Game, Grid, IllegalMove, MAX_NOTATION_BYTES, NotationError, Position};

/// How the empty board is written where an empty field would go unseen.
const EMPTY_BOARD: &str = "-";

/// Prints `answer` for the game on each line of standard input. A bad line is reported and passed.
pub fn answer_each(grid: Grid, mut answer: impl FnMut(&Game) -> Result<String>) -> ExitCode {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for number in 1u64.. {
        let line = match read_line(&mut input) {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(error) => return fail(format_args!("cannot read line {number}: {error}")),
        };
        match parse(grid, &line).and_then(|game| answer(&game)) {
            Ok(text) => {
                if let Err(error) = writeln!(output, "{text}").and_then(|()| output.flush()) {
                    return after_failed_write(&error, status);
                }
            }
            Err(error) => status = fail(format_args!("line {number}: {error}")),
        }
    }
    status
}

/// The `MOVES` field of an answer.
pub fn moves_field(game: &Game) -> String {
    if game.ply() == 0 { EMPTY_BOARD.to_owned() } else { game.to_string() }
}

/// The position of `game`, for a question that only a game in progress can answer.
pub fn in_progress(game: &Game) -> Result<Position> {
    ensure!(game.outcome().is_none(), IllegalMove::GameOver);
    Ok(game.position())
}

/// A reader that has seen enough, such as `head`, is not an error.
pub fn after_failed_write(error: &io::Error, status_so_far: ExitCode) -> ExitCode {
    match error.kind() {
        ErrorKind::BrokenPipe => status_so_far,
        _ => fail(format_args!("cannot write the answer: {error}")),
    }
}

fn fail(cause: std::fmt::Arguments<'_>) -> ExitCode {
    // If standard error is closed too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "four: {cause}");
    ExitCode::FAILURE
}

/// Reads a line without its ending. Of one that is too long, it keeps only enough to tell so.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let limit = MAX_NOTATION_BYTES + "\r\n".len();
    if input.take(limit as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_some() {
        line.pop_if(|last| *last == b'\r');
    } else if line.len() == limit {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

fn parse(grid: Grid, line: &[u8]) -> Result<Game> {
    ensure!(line.len() <= MAX_NOTATION_BYTES, NotationError::TooLong);
    let text = str::from_utf8(line).context("the text is not UTF-8")?;
    // Read as separators, they would silently join several games into one.
    ensure!(!text.trim().contains('\r'), "lines must end in LF or CRLF, not in CR alone");
    let is_empty_board = text.trim_start_matches('\u{feff}').trim() == EMPTY_BOARD;
    Ok(Game::parse(grid, if is_empty_board { "" } else { text })?)
}
