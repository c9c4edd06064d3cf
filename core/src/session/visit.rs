//! The session's side of an online room: it owns the client, its socket and its saved ticket.

use super::World;
use crate::api::Effect;
use crate::online::{Client, Input, Notice, Output, Problem, Status, Ticket};
use crate::protocol::{Link, PlainHttp, RelayAddress, RoomSettings, SeatSecret, credentials};

pub struct Visit {
    pub client: Client,
    /// What has happened, for the room's scene to tell.
    pub news: Vec<Notice>,
    /// A connection that waits for the ticket to be saved, lest a kill lose the seat.
    held: Option<Effect>,
}

impl World {
    pub fn plain_http(&self) -> PlainHttp {
        if self.allows_plain_http { PlainHttp::LocalNetwork } else { PlainHttp::Localhost }
    }

    /// The relay on which this device makes rooms and looks for bare codes.
    pub fn relay(&self) -> Option<RelayAddress> {
        let chosen = self.settings().relay.as_ref().or(self.built_in_relay.as_ref())?;
        RelayAddress::parse(chosen, self.plain_http()).ok()
    }

    pub fn host_room(&mut self, relay: RelayAddress, settings: RoomSettings) {
        let (code, secret) = credentials(&self.secret(), 0);
        self.enter(Ticket::host(Link { relay, code }, secret, settings));
    }

    /// Goes to a room, in the seat that this device had there, if any.
    pub fn visit_room(&mut self, link: Link) {
        if self.room_link() != Some(&link) {
            let saved = self.docs.rooms.ticket(&link).cloned();
            let ticket = saved.unwrap_or_else(|| Ticket::visit(link, self.seat_secret()));
            self.enter(ticket);
        }
    }

    /// Hangs up. The seat is kept for as long as the room lasts.
    pub fn leave_room(&mut self) {
        let Some(Visit { client, .. }) = self.visit.take() else { return };
        client.socket().into_iter().for_each(|socket| self.out.push(Effect::Disconnect { socket }));
        self.last_socket = client.last_connection();
        let rooms = self.docs.rooms.edit();
        rooms.open = None;
        if client.status() == Status::Stopped(Problem::UnknownRoom) {
            rooms.forget(client.ticket().link());
        }
    }

    pub fn room_link(&self) -> Option<&Link> {
        self.visit.as_ref().map(|visit| visit.client.ticket().link())
    }

    pub fn tell_room(&mut self, input: Input) {
        let Some(visit) = &mut self.visit else { return };
        for output in visit.client.handle(input, self.now) {
            match output {
                Output::Save => self.docs.rooms.edit().keep(visit.client.ticket().clone()),
                Output::Connect(socket, url) => visit.held = Some(Effect::Connect { socket, url }),
                Output::Send(socket, text) => self.out.push(Effect::Send { socket, text }),
                Output::Disconnect(socket) => {
                    visit.held = None;
                    self.out.push(Effect::Disconnect { socket });
                }
                Output::Notice(notice) => visit.news.push(notice),
            }
        }
    }

    pub(super) fn connect_once_saved(&mut self) {
        let visit = self.visit.as_mut().filter(|_| !self.docs.rooms.is_being_written());
        visit.and_then(|visit| visit.held.take()).into_iter().for_each(|it| self.out.push(it));
    }

    fn seat_secret(&mut self) -> SeatSecret {
        credentials(&self.secret(), 0).1
    }

    fn enter(&mut self, ticket: Ticket) {
        self.leave_room();
        let rooms = self.docs.rooms.edit();
        rooms.open = Some(ticket.link().clone());
        rooms.keep(ticket.clone());
        let client = Client::new(ticket, self.random(), self.last_socket);
        self.visit = Some(Visit { client, news: Vec::new(), held: None });
    }
}
