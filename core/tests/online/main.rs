//! Online play: real clients and the real referee, joined by a network that the test controls.

mod broken_relay;
mod clock;
mod connection;
mod games;
mod links;
mod seats;
mod world;
