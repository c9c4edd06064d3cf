use std::collections::BTreeMap;

use super::{Room, SeatKey, Table, VisitorId};
use crate::protocol::{ClientMessage, DEAD_AFTER_MS, Goodbye, Hello, RelayMessage};
use crate::protocol::{Request, RoomCode, RoomState};

/// A relay for tests: the real referee, with no sockets or storage, and time that moves by hand.
///
/// A connection begins with its first frame. The caller numbers connections, each differently.
#[derive(Debug, Default)]
pub struct MemoryRelay {
    now: i64,
    tables: BTreeMap<RoomCode, Table>,
    /// The room of each connection, and when it last spoke.
    connections: BTreeMap<VisitorId, (RoomCode, i64)>,
    sent: Vec<(VisitorId, Option<String>)>,
}

impl MemoryRelay {
    /// Takes a frame from a client.
    pub fn receive(&mut self, id: VisitorId, frame: &str) {
        let code = self.connections.get_mut(&id).map(|(code, heard_at)| {
            *heard_at = self.now;
            code.clone()
        });
        match (ClientMessage::decode(frame), code) {
            (Err(cause), _) => self.dismiss(id, cause.into()),
            (Ok(Some(ClientMessage::Hello(hello))), None) => self.enter(id, hello),
            (Ok(None | Some(ClientMessage::Hello(_))), _) => {}
            (Ok(_), None) => self.dismiss(id, Goodbye::Unavailable),
            (Ok(Some(ClientMessage::Ping)), _) => self.send(id, &RelayMessage::Pong),
            (Ok(Some(ClientMessage::Request(request))), Some(code)) => {
                self.step(&code, Some((id, request)));
            }
            (Ok(Some(ClientMessage::Aim { column })), Some(code)) => {
                self.tables.entry(code).and_modify(|table| table.aim(id, column));
            }
        }
    }

    /// Notes that a client has closed its connection.
    pub fn close(&mut self, id: VisitorId) {
        if let Some((code, _)) = self.connections.remove(&id) {
            self.tables.entry(code.clone()).and_modify(|table| table.leave(id));
            self.step(&code, None);
        }
    }

    /// When [`advance_to`](Self::advance_to) next has something to do.
    pub fn wake_at(&self) -> Option<i64> {
        let silences = self.connections.values().map(|(_, heard_at)| heard_at + DEAD_AFTER_MS);
        self.tables.values().map(Table::wake_at).chain(silences).min()
    }

    /// Lets time pass: clocks run out, silent connections are dropped and rooms expire.
    pub fn advance_to(&mut self, now: i64) {
        while let Some(due) = self.wake_at().filter(|&due| due <= now) {
            self.now = self.now.max(due);
            self.tables.retain(|_, table| table.room().expires_at() > due);
            for (id, (code, heard_at)) in self.connections.clone() {
                if !self.tables.contains_key(&code) {
                    self.dismiss(id, Goodbye::UnknownRoom);
                } else if heard_at + DEAD_AFTER_MS <= due {
                    self.hang_up(id);
                }
            }
            for code in self.tables.keys().cloned().collect::<Vec<_>>() {
                self.step(&code, None);
            }
        }
        self.now = self.now.max(now);
    }

    /// What the relay has sent since the last call, in order: a frame, or `None` for hanging up.
    pub fn take_sent(&mut self) -> Vec<(VisitorId, Option<String>)> {
        std::mem::take(&mut self.sent)
    }

    /// The true state of a room.
    pub fn room(&self, code: &RoomCode) -> Option<&RoomState> {
        self.tables.get(code).map(|table| table.room().state())
    }

    fn enter(&mut self, id: VisitorId, hello: Hello) {
        let key = SeatKey::from(&hello.secret);
        if let Some(settings) = hello.create {
            let room = Room::new(settings, key.clone(), self.now);
            self.tables.entry(hello.room.clone()).or_insert(Table::new(0, room));
        }
        let table = self.tables.get_mut(&hello.room).ok_or(Goodbye::UnknownRoom);
        match table.and_then(|table| table.enter(id, key)) {
            Ok(()) => {
                self.connections.insert(id, (hello.room.clone(), self.now));
                self.step(&hello.room, None);
            }
            Err(reason) => self.dismiss(id, reason),
        }
    }

    fn step(&mut self, code: &RoomCode, request: Option<(VisitorId, Request)>) {
        let Some(table) = self.tables.get_mut(code) else { return };
        let proposal = table.propose(request, self.now, |_| false);
        if let Some(room) = proposal.room {
            table.adopt(room);
        }
        for (id, message) in table.messages(proposal.answer, self.now) {
            self.send(id, &message);
        }
    }

    fn send(&mut self, id: VisitorId, message: &RelayMessage) {
        self.sent.push((id, Some(message.encode())));
    }

    fn dismiss(&mut self, id: VisitorId, reason: Goodbye) {
        self.send(id, &RelayMessage::Goodbye { reason });
        self.hang_up(id);
    }

    fn hang_up(&mut self, id: VisitorId) {
        self.sent.push((id, None));
        self.close(id);
    }
}
