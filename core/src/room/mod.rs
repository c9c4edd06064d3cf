//! The referee that a relay runs: a [`Room`] is what is stored, and a [`Table`] is a room with the
//! connections that one relay has to it. Times are in milliseconds since 1970.

mod memory;
mod record;
mod referee;
mod table;

pub use memory::MemoryRelay;
pub use record::{LIFETIME_MS, RelayId, Room, SeatKey};
pub use referee::apply;
pub use table::{Answer, MAX_WATCHERS, Proposal, Table, VisitorId};
