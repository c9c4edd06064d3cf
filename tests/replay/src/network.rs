//! The real referee, behind a network that can be made to misbehave.

use std::collections::BTreeMap;

use four_core::api::{Effect, Event};
use four_core::room::MemoryRelay;
use serde::Deserialize;

use crate::Device;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    #[default]
    Good,
    /// Nothing gets through either way, and nothing says so.
    Silent,
    /// The device's frames arrive, and the answers are lost.
    Deaf,
}

#[derive(Default)]
pub struct Network {
    pub relay: MemoryRelay,
    pub conditions: BTreeMap<usize, Condition>,
    /// The relay's number for each open socket, by device and the device's number for it.
    sockets: BTreeMap<(usize, i32), u64>,
    opened: u64,
}

impl Network {
    /// Does what device number `index` asked, if `effect` concerns the network.
    pub fn carry(&mut self, index: usize, effect: &Effect, device: &mut Device) {
        match *effect {
            _ if self.condition(index) == Condition::Silent => {}
            Effect::Connect { socket, .. } => {
                self.opened += 1;
                self.sockets.insert((index, socket), self.opened);
                device.send(Event::SocketOpened { socket });
            }
            Effect::Send { socket, ref text } => {
                if let Some(&id) = self.sockets.get(&(index, socket)) {
                    self.relay.receive(id, text);
                }
            }
            Effect::Disconnect { socket } => {
                if let Some(id) = self.sockets.remove(&(index, socket)) {
                    self.relay.close(id);
                }
            }
            _ => {}
        }
    }

    /// Hands the devices what the relay has sent.
    pub fn deliver(&mut self, devices: &mut [Device]) {
        for (id, frame) in self.relay.take_sent() {
            let found = self.sockets.iter().find(|(_, open)| **open == id);
            let Some((&(index, socket), _)) = found else { continue };
            if self.condition(index) == Condition::Good {
                let closed = Event::SocketClosed { socket };
                devices[index]
                    .send(frame.map_or(closed, |text| Event::SocketFrame { socket, text }));
            }
        }
    }

    /// The device's process has died.
    pub fn hang_up(&mut self, index: usize) {
        for (_, id) in self.sockets.extract_if(.., |socket, _| socket.0 == index) {
            self.relay.close(id);
        }
    }

    fn condition(&self, index: usize) -> Condition {
        self.conditions.get(&index).copied().unwrap_or_default()
    }
}
