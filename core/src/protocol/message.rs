use four_engine::rules::{Column, Seat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{MAX_FRAME_BYTES, Refusal, Request, VERSION};
use super::{RoomCode, RoomSettings, RoomState, SeatSecret};

/// A frame from a client.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first frame of every connection.
    Hello(Hello),
    /// Asks for a pong.
    Ping,
    /// Asks something of the referee.
    Request(Request),
    /// Says where the piece should drop if the clock runs out.
    Aim {
        /// The column being aimed at, if any.
        column: Option<Column>,
    },
}

/// Enters a room. It takes no seat, except the host's in a room that it creates.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's [`VERSION`].
    pub version: u32,
    /// Which room.
    pub room: RoomCode,
    /// The secret of the seat that the client has, or may take.
    pub secret: SeatSecret,
    /// Creates the room if it does not exist.
    pub create: Option<RoomSettings>,
}

/// A frame from a relay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RelayMessage {
    /// The whole room, as it is stored.
    Room(Snapshot),
    /// Answers a ping.
    Pong,
    /// A request was not carried out.
    Refused {
        /// Which request.
        id: u32,
        /// Why not.
        reason: Refusal,
    },
    /// The last frame of a connection.
    Goodbye {
        /// Why it ends.
        reason: Goodbye,
    },
}

/// A room as one visitor sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The [`VERSION`] that the relay is speaking.
    pub version: u32,
    /// The room.
    pub state: RoomState,
    /// The visitor's seat, or `None` for a spectator.
    pub seat: Option<Seat>,
    /// The time left for this move, while the clock runs.
    pub clock_ms: Option<u32>,
    /// The visitor's request that has just been carried out and stored.
    pub ack: Option<u32>,
}

/// Why a relay ends a connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goodbye {
    /// There is no such room, or it has expired.
    UnknownRoom,
    /// The relay no longer speaks the client's version.
    ClientTooOld,
    /// The relay does not speak it yet.
    ClientTooNew,
    /// The room has as many spectators as it may.
    RoomFull,
    /// The client's address has created as many rooms as it may for now.
    TooManyRooms,
    /// The client's address, or the relay, has as many connections as it may.
    TooManyConnections,
    /// The client sent frames faster than it may.
    TooFast,
    /// The client sent a frame of more than [`MAX_FRAME_BYTES`].
    TooLarge,
    /// The client sent something that is not this protocol.
    BadMessage,
    /// The relay is stopping or cannot reach its database, or the reason is one that this version
    /// does not know. The client tries again.
    #[serde(other)]
    Unavailable,
}

/// Why a frame cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    /// It is longer than [`MAX_FRAME_BYTES`].
    TooLarge,
    /// It is not this protocol, or it breaks the rules of the game.
    Malformed,
    /// It is written in an earlier version.
    Older,
    /// It is written in a later version.
    Newer,
}

impl ClientMessage {
    /// Its text frame.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads a frame. A kind of message that this version does not know gives `None`.
    pub fn decode(frame: &str) -> Result<Option<Self>, Unreadable> {
        #[derive(Deserialize)]
        struct Aim {
            column: Option<Column>,
        }
        Ok(Some(match kind_of(frame)?.as_str() {
            "hello" => Self::Hello(read(frame)?),
            "ping" => Self::Ping,
            "request" => Self::Request(read(frame)?),
            "aim" => Self::Aim { column: read::<Aim>(frame)?.column },
            _ => return Ok(None),
        }))
    }
}

impl RelayMessage {
    /// Its text frame.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads a frame, and checks any room in it through the rules. A kind of message that this
    /// version does not know gives `None`.
    pub fn decode(frame: &str) -> Result<Option<Self>, Unreadable> {
        #[derive(Deserialize)]
        struct Refused {
            id: u32,
            reason: Refusal,
        }
        #[derive(Deserialize)]
        struct Parting {
            reason: Goodbye,
        }
        Ok(Some(match kind_of(frame)?.as_str() {
            "room" => Self::Room(read::<Snapshot>(frame)?.checked()?),
            "pong" => Self::Pong,
            "refused" => read(frame).map(|Refused { id, reason }| Self::Refused { id, reason })?,
            "goodbye" => Self::Goodbye { reason: read::<Parting>(frame)?.reason },
            _ => return Ok(None),
        }))
    }
}

impl Snapshot {
    fn checked(self) -> Result<Self, Unreadable> {
        let limit = self.state.settings.variants.turn_limit;
        let clock_fits = self.clock_ms.is_none_or(|left| {
            limit.is_some_and(|limit| i64::from(left) <= limit.millis())
                && self.state.ending().is_none()
        });
        let seat_exists = self.seat != Some(Seat::Two) || self.state.has_guest;
        let holds = self.state.is_coherent() && clock_fits && seat_exists;
        holds.then_some(self).ok_or(Unreadable::Malformed)
    }
}

/// Reads the two fields that mean the same in every version, before anything that may not.
fn kind_of(frame: &str) -> Result<String, Unreadable> {
    #[derive(Deserialize)]
    struct Envelope {
        r#type: String,
        version: Option<u32>,
    }
    if frame.len() > MAX_FRAME_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let envelope: Envelope = read(frame)?;
    match envelope.version.unwrap_or(VERSION).cmp(&VERSION) {
        std::cmp::Ordering::Less => Err(Unreadable::Older),
        std::cmp::Ordering::Equal => Ok(envelope.r#type),
        std::cmp::Ordering::Greater => Err(Unreadable::Newer),
    }
}

fn read<T: DeserializeOwned>(frame: &str) -> Result<T, Unreadable> {
    serde_json::from_str(frame).map_err(|_| Unreadable::Malformed)
}

impl From<Unreadable> for Goodbye {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::TooLarge => Self::TooLarge,
            Unreadable::Malformed => Self::BadMessage,
            Unreadable::Older => Self::ClientTooOld,
            Unreadable::Newer => Self::ClientTooNew,
        }
    }
}
