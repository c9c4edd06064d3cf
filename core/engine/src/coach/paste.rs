//! Finding a game in a link or a message.

use thiserror::Error;

use crate::rules::{Game, Grid, MAX_NOTATION_BYTES, NotationError};

const LINK_MARK: &str = "game/";
const FIVE_MARK: &str = "five/";

/// Why some text holds no game.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum PasteError {
    /// It has no column numbers.
    #[error("there are no moves in the text")]
    NoMoves,
    /// Its moves cannot be played.
    #[error(transparent)]
    Impossible(#[from] NotationError),
}

/// How a link to `game` ends: `game/4453`, or `game/five/4453`.
pub fn link_path(game: &Game) -> String {
    let board = if game.grid() == Grid::Five { FIVE_MARK } else { "" };
    format!("{LINK_MARK}{board}{game}")
}

/// Reads the game in a link, which names its board, or else the longest run of numbers in `text`
/// as a game on `grid`.
pub fn find_game(text: &str, grid: Grid) -> Result<Game, PasteError> {
    if text.len() > MAX_NOTATION_BYTES {
        return Err(NotationError::TooLong.into());
    }
    let text = plain(text);
    let (grid, moves) = linked(&text).unwrap_or_else(|| (grid, longest_run(&text, grid)));
    if moves.is_empty() {
        return Err(PasteError::NoMoves);
    }
    Ok(Game::parse(grid, &moves)?)
}

/// Whether `text` has a link to a game, possible or not.
pub fn links_to_game(text: &str) -> bool {
    linked(&plain(text)).is_some()
}

/// Mail and social apps wrap a link in one of their own, which escapes its slashes.
fn plain(text: &str) -> String {
    text.chars().map(plain_form).collect::<String>().replace("%2f", "/")
}

/// Lower case, with the wide digits and commas of East Asian keyboards made narrow.
fn plain_form(found: char) -> char {
    const WIDE_OFFSET: u32 = '０' as u32 - '0' as u32;
    match found {
        '！'..='～' => char::from_u32(found as u32 - WIDE_OFFSET).unwrap_or(found),
        _ => found,
    }
    .to_ascii_lowercase()
}

fn linked(text: &str) -> Option<(Grid, String)> {
    text.split(LINK_MARK).skip(1).find_map(|rest| {
        let (grid, rest) =
            rest.strip_prefix(FIVE_MARK).map_or((Grid::Four, rest), |it| (Grid::Five, it));
        let moves: String = rest.chars().take_while(char::is_ascii_digit).collect();
        (!moves.is_empty()).then_some((grid, moves))
    })
}

/// Of runs that are equally long, a legal one is likelier to be the game, and then the last.
fn longest_run(text: &str, grid: Grid) -> String {
    let is_between_moves = |found: char| {
        found.is_whitespace() || ",;-–—>→、\u{200b}\u{200e}\u{200f}\u{feff}".contains(found)
    };
    let mut runs = Vec::new();
    let mut run = String::new();
    for word in text.split(is_between_moves) {
        // Digits that touch a letter, as in "2nd" or another link, are not moves.
        let core = word.rsplit([':', '=']).next().unwrap_or(word);
        let digits = core.trim_matches(|found: char| !found.is_alphanumeric());
        let is_moves = !word.contains("://") && digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_moves || !word.starts_with(digits) {
            runs.push(std::mem::take(&mut run));
        }
        if is_moves {
            run += digits;
        }
        if !word.ends_with(digits) || digits.is_empty() && !word.is_empty() {
            runs.push(std::mem::take(&mut run));
        }
    }
    runs.push(run);
    let likelihood = |run: &String| (run.len(), Game::parse(grid, run).is_ok());
    runs.into_iter().max_by_key(likelihood).unwrap_or_default()
}
