//! A player's end of an online game. Times are the shell's monotonic milliseconds.
//!
//! The owner saves a [`Ticket`], makes a [`Client`] of it, and feeds it [`Input`]s, beginning with
//! [`Input::Wake`]. After each it performs the [`Output`]s in order, and asks
//! [`Client::wake_at`] when to send the next `Wake`.

mod client;
mod events;
mod line;
mod notices;
mod ticket;

pub use client::Client;
pub use events::{Command, ConnectionId, Input, Notice, Output, Problem, Status};
pub use ticket::Ticket;
