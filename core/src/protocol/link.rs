use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{AddressError, PlainHttp, RelayAddress, RoomCode};

/// The scheme of links that open the app, whichever relay they name.
pub const APP_SCHEME: &str = "fourinarow";

/// Longer text is refused unread.
pub const MAX_PASTE_BYTES: usize = 16 * 1024;

const ROOM_PATH: &str = "/r/";
const PLAIN_MARK: &str = "?plain=1";

/// Why some text leads to no room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum LinkError {
    /// The text is longer than [`MAX_PASTE_BYTES`].
    #[error("the text is longer than {MAX_PASTE_BYTES} bytes")]
    TooLong,
    /// It holds neither a link nor a code.
    #[error("there is no link or room code in the text")]
    NotFound,
    /// It holds a link whose code is cut short or mistyped.
    #[error("the room code in the link is cut short or mistyped")]
    BadCode,
    /// It holds a bare code, and no relay is set.
    #[error("a room code needs a relay, and none is set")]
    NoRelay,
    /// It holds a link to a relay that cannot be used.
    #[error(transparent)]
    Address(#[from] AddressError),
}

/// Where a room is. It is shown as `https://relay.example/r/CDFGHJKMNPQR`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The relay that keeps the room.
    pub relay: RelayAddress,
    /// Which room.
    pub code: RoomCode,
}

impl Link {
    /// The same link in the app's own scheme: `fourinarow://relay.example/r/CDFGHJKMNPQR`, with
    /// `?plain=1` after it if the relay has no TLS.
    pub fn for_app(&self) -> String {
        let mark = if self.relay.is_secure() { "" } else { PLAIN_MARK };
        format!("{APP_SCHEME}://{}{ROOM_PATH}{}{mark}", self.relay.authority(), self.code.as_str())
    }

    /// Finds the first link in `text`, or else a bare code, which names a room on `own_relay`.
    pub fn find(
        text: &str,
        own_relay: Option<&RelayAddress>,
        plain: PlainHttp,
    ) -> Result<Self, LinkError> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(LinkError::TooLong);
        }
        // Mail and social apps wrap a link in one of their own.
        let text = normalized(text).replace("%3a", ":").replace("%2f", "/");
        let mut has_bad_code = false;
        for (at, _) in text.match_indices(ROOM_PATH) {
            match code_at_start(&text[at + ROOM_PATH.len()..]) {
                Some((code, rest)) => {
                    return Ok(Self { relay: relay_of(&text[..at], rest, plain)?, code });
                }
                None => has_bad_code = true,
            }
        }
        if has_bad_code {
            return Err(LinkError::BadCode);
        }
        let code = RoomCode::parse(&text).or_else(|| code_among_words(&text));
        let code = code.ok_or(LinkError::NotFound)?;
        Ok(Self { relay: own_relay.ok_or(LinkError::NoRelay)?.clone(), code })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{ROOM_PATH}{}", self.relay, self.code.as_str())
    }
}

/// `text` in lowercase, with full-width forms made plain and invisible characters dropped.
pub(super) fn normalized(text: &str) -> String {
    let plain = text.chars().filter_map(|found| match found {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(found) - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2018}'..='\u{201f}' => Some('"'),
        _ => Some(found),
    });
    plain.map(|found| found.to_ascii_lowercase()).collect()
}

/// The relay of a link, from the text before its path and the text after its code.
fn relay_of(before: &str, after: &str, plain: PlainHttp) -> Result<RelayAddress, AddressError> {
    let lead = before.trim_end_matches(|it: char| it.is_alphanumeric() || "-.:[]@".contains(it));
    let mut authority = &before[lead.len()..];
    let secure = match lead.strip_suffix("://") {
        Some(scheme) if scheme.ends_with("https") => Some(true),
        Some(scheme) if scheme.ends_with("http") => Some(false),
        Some(scheme) if scheme.ends_with(APP_SCHEME) => Some(!after.starts_with(PLAIN_MARK)),
        Some(_) => return Err(AddressError::Malformed),
        None if lead.ends_with('/') => return Err(AddressError::HasPath),
        None => {
            authority = without_lead_in(authority);
            None
        }
    };
    RelayAddress::new(secure, authority, plain)
}

/// A host that has no scheme, without the words that run into it: `join:relay.example`.
fn without_lead_in(text: &str) -> &str {
    let text = text.rsplit("..").next().unwrap_or(text);
    let is_ipv6 = text.contains(']');
    match text.split_once([':', '[']) {
        Some((_, rest)) if !is_ipv6 && rest.parse::<u32>().is_err() => rest,
        _ => text,
    }
}

/// The code that `text` begins with, and what follows it. Mail may have broken the line inside it.
fn code_at_start(text: &str) -> Option<(RoomCode, &str)> {
    let mut letters = text.char_indices().filter(|(_, it)| !"-\r\n".contains(*it));
    let (last, _) = letters.nth(RoomCode::LENGTH - 1)?;
    let (code, rest) = text.split_at_checked(last + 1)?;
    let runs_on = rest.starts_with(|it: char| it.is_ascii_alphanumeric());
    RoomCode::parse(code).filter(|_| !runs_on).map(|code| (code, rest))
}

/// A code inside a sentence, written whole or in its three groups.
fn code_among_words(text: &str) -> Option<RoomCode> {
    let words: Vec<&str> =
        text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_group = |word: &&str| word.len() == RoomCode::GROUP;
    let grouped = words.windows(3).filter(|run| run.iter().all(is_group));
    let spaced_anyhow = words.split(|word| !RoomCode::could_hold(word));
    let mut candidates = words.chunks(1).chain(grouped).chain(spaced_anyhow);
    candidates.find_map(|run| RoomCode::parse(&run.concat()))
}
