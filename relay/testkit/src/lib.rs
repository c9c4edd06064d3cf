//! Headless players over the real client, and a relay as a process, for the relay's tests, its
//! benchmark and its `friend` example.

mod player;
mod process;
mod raw;
mod wire;

pub use player::{Player, fresh_credentials, play, seated, until};
pub use process::{RelayProcess, Response, Scratch};
pub use raw::RawSocket;
pub use wire::{FaultCounts, Faults};
