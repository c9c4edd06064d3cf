use four_engine::rules::{Column, Game, Seat};

use super::line::Line;
use super::{Command, ConnectionId, Input, Notice, Output, Problem, Status, Ticket, notices};
use crate::protocol::{Action, ClientMessage, Hello, Remark, Request, RoomState, VERSION};
use crate::room;

mod receive;

/// One device's part in one room.
#[derive(Debug, Clone)]
pub struct Client {
    ticket: Ticket,
    line: Line,
    deadline: Option<i64>,
    aim: Option<Column>,
    sent_aim: Option<Column>,
    last_request: u32,
    /// The last request that the player has been told the relay could not store.
    last_delayed: u32,
    /// How many connections in a row have ended in nonsense.
    faults: u32,
    in_background: bool,
}

impl Client {
    /// A client that connects at its first input. `seed` spreads its retries, and its connections
    /// are numbered on from `last_connection`.
    pub fn new(mut ticket: Ticket, seed: u64, last_connection: ConnectionId) -> Self {
        ticket.room = ticket.room.filter(RoomState::is_coherent);
        for (request, id) in ticket.pending.iter_mut().zip(1..) {
            request.id = id;
        }
        Self {
            last_request: ticket.pending.len() as u32,
            ticket,
            line: Line::new(seed, last_connection),
            deadline: None,
            aim: None,
            sent_aim: None,
            last_delayed: 0,
            faults: 0,
            in_background: false,
        }
    }

    /// Takes one input, and says what to do about it.
    pub fn handle(&mut self, input: Input, now: i64) -> Vec<Output> {
        let (before, status) = (self.ticket.clone(), self.status());
        self.take(input, now);
        self.keep_up(now);
        let save = self.ticket.is_worth_saving_over(&before).then_some(Output::Save);
        let status = (self.status() != status).then(|| Notice::Status(self.status()));
        let notices = status.into_iter().chain(notices::between(&before, &self.ticket));
        let outputs = save.into_iter().chain(self.line.outputs.drain(..));
        outputs.chain(notices.map(Output::Notice)).collect()
    }

    /// When to send [`Input::Wake`], if nothing else happens first.
    pub fn wake_at(&self) -> Option<i64> {
        self.line.wake_at()
    }

    /// What to save, and the link to share.
    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    /// How the connection stands.
    pub fn status(&self) -> Status {
        self.line.status()
    }

    /// The socket to close when the client is dropped.
    pub fn socket(&self) -> Option<ConnectionId> {
        self.line.socket()
    }

    /// What to give the next client, so that no number is used twice.
    pub fn last_connection(&self) -> ConnectionId {
        self.line.last_id()
    }

    /// The room as the relay last sent it, checked through the rules.
    pub fn room(&self) -> Option<&RoomState> {
        self.ticket.room.as_ref()
    }

    /// The player's seat, or `None` for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.ticket.seat
    }

    /// The game to draw: the relay's, and the player's own move while that is on its way.
    pub fn game(&self) -> Option<Game> {
        self.ticket.shown_game()
    }

    /// When the turn on screen runs out, while its clock runs.
    pub fn deadline(&self) -> Option<i64> {
        let has_moved = self.ticket.pending.iter().any(|it| matches!(it.action, Action::Move(_)));
        self.deadline.filter(|_| self.status() == Status::Online && !has_moved)
    }

    /// Whether the relay has yet to answer something that the player did.
    pub fn is_waiting(&self) -> bool {
        !self.ticket.pending.is_empty()
    }

    /// Whether `command` would do anything now. What is done offline is sent on reconnecting.
    pub fn can(&self, command: Command) -> bool {
        self.request_for(command).is_some()
    }

    fn take(&mut self, input: Input, now: i64) {
        match input {
            Input::Opened(id) | Input::Frame(id, _) | Input::Closed(id)
                if self.socket() != Some(id) => {}
            Input::Opened(_) if self.line.is_opening() => self.greet(now),
            Input::Frame(_, frame) if !self.line.is_opening() => self.receive(&frame, now),
            Input::Opened(_) | Input::Frame(..) | Input::Wake => {}
            Input::Closed(_) => self.line.lose(now),
            Input::Background => self.in_background = true,
            Input::Foreground => {
                self.in_background = false;
                self.line.hurry(now);
            }
            Input::Retry => {
                self.faults = 0;
                self.line.forget_problem();
                self.line.hurry(now);
            }
            Input::Command(command) => self.ask(command, now),
            Input::Aim(column) => self.aim = column,
        }
    }

    fn greet(&mut self, now: i64) {
        let Ticket { link, secret, create, .. } = self.ticket.clone();
        let hello = Hello { version: VERSION, room: link.code, secret, create };
        self.line.greet(&ClientMessage::Hello(hello), now);
        self.sent_aim = None;
    }

    fn ask(&mut self, command: Command, now: i64) {
        let Some(request) = self.request_for(command) else { return };
        self.last_request = request.id;
        self.ticket.pending.push(request);
        if self.status() == Status::Online {
            self.line.send(&ClientMessage::Request(request), now);
        }
    }

    /// Tries `command` on the room as it will be once the relay has caught up.
    fn request_for(&self, command: Command) -> Option<Request> {
        let mut room = self.ticket.room.clone()?;
        let seat = self.seat();
        for earlier in &self.ticket.pending {
            let is_reaction = matches!(earlier.action, Action::React(_));
            let has_applied = room::apply(&mut room, seat, earlier.at, earlier.action).is_ok();
            // Reactions do not pile up while the connection is down.
            if has_applied && is_reaction && matches!(command, Command::React(_)) {
                return None;
            }
        }
        let action = match command {
            Command::Sit => Action::Sit(room.seating),
            Command::FreeSeat => Action::FreeSeat(room.seating),
            // A move is made on the board that the player sees.
            Command::Move(_) if room.turn() != self.room()?.turn() => return None,
            Command::Move(column) => Action::Move(column),
            Command::Resign => Action::Resign,
            Command::Rematch => Action::Rematch,
            Command::AskTakeBack => Action::AskTakeBack,
            Command::AnswerTakeBack(allowed) => Action::AnswerTakeBack(allowed),
            Command::React(reaction) => {
                let last = room.remarks[seat?].map_or(0, |remark| remark.number);
                Action::React(Remark { number: last.checked_add(1)?, reaction })
            }
        };
        let (at, before) = (room.turn(), room.clone());
        room::apply(&mut room, seat, at, action).ok()?;
        let matters = room != before && !matches!(self.status(), Status::Stopped(_));
        matters.then_some(Request { id: self.last_request.wrapping_add(1), at, action })
    }

    fn keep_up(&mut self, now: i64) {
        let owes_the_relay = self.is_waiting() || self.ticket.create.is_some();
        let is_hopeless = self.socket().is_none() && self.line.has_tried_hard();
        if self.in_background && (!owes_the_relay || is_hopeless) {
            self.line.rest();
        }
        if self.line.wake(|| self.ticket.link.relay.socket_url(), now) {
            self.line.send(&ClientMessage::Ping, now);
            self.resend(now);
        }
        let is_timed = self.deadline().is_some();
        let is_mover = self.room().and_then(RoomState::to_move) == self.seat();
        if is_timed && is_mover && self.aim != self.sent_aim {
            self.sent_aim = self.aim;
            self.line.send(&ClientMessage::Aim { column: self.aim }, now);
        }
    }

    fn resend(&mut self, now: i64) {
        for &request in &self.ticket.pending {
            self.line.send(&ClientMessage::Request(request), now);
        }
    }

    fn distrust(&mut self, now: i64) {
        const FAULTS_THAT_STOP: u32 = 3;
        self.faults += 1;
        if self.faults < FAULTS_THAT_STOP {
            self.line.lose(now);
        } else {
            self.line.stop(Problem::RelayBroken);
        }
    }
}
