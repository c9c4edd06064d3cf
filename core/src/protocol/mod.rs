//! What a client and a relay say to each other, and how a room is named. `docs/protocol.md` is the
//! reference.

mod address;
mod code;
mod link;
mod message;
mod request;
mod state;

pub use address::{AddressError, PlainHttp, RelayAddress};
pub use code::{RoomCode, SeatSecret, credentials};
pub use link::{APP_SCHEME, Link, LinkError, MAX_PASTE_BYTES};
pub use message::{ClientMessage, Goodbye, Hello, RelayMessage, Snapshot, Unreadable};
pub use request::{Action, Reaction, Refusal, Request, Turn};
pub use state::{Ending, Forfeit, Ink, Remark, RoomSettings, RoomState, TakeBack};

/// The version of the protocol. Adding a field or a kind of message does not change it.
pub const VERSION: u32 = 1;

/// The largest frame that either end accepts.
pub const MAX_FRAME_BYTES: usize = 8 * 1024;

/// A client that has sent nothing for this long sends a ping.
pub const PING_EVERY_MS: i64 = 2_500;

/// Either end gives up a connection that has been silent for this long.
pub const DEAD_AFTER_MS: i64 = 9_000;
