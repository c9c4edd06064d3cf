//! One task for each room in use. It does one thing at a time, and tells nobody anything that is
//! not stored.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use four_core::protocol::{Goodbye, Hello, Refusal, RelayMessage, Request, RoomCode};
use four_core::room::{Answer, Room, SeatKey, Table, VisitorId};
use four_engine::rules::Column;
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use crate::hub::{Bell, Hub};
use crate::limits::Permit;
use crate::store::Unavailable;
use crate::{lock, now_ms};

const RETRY_AFTER_MS: i64 = 1000;
const ATTEMPTS_AGAINST_OTHER_RELAYS: usize = 8;

pub enum Event {
    Enter(VisitorId, Box<Arrival>),
    Request(VisitorId, Request),
    Aim(VisitorId, Option<Column>),
    Leave(VisitorId),
}

pub struct Arrival {
    pub hello: Hello,
    pub permit: Arc<Permit>,
    /// Dropping it ends the connection.
    pub outbox: mpsc::Sender<Box<RelayMessage>>,
}

struct Keeper {
    hub: Arc<Hub>,
    code: RoomCode,
    table: Option<Table>,
    outboxes: HashMap<VisitorId, mpsc::Sender<Box<RelayMessage>>>,
    /// Whether the database may hold a revision that the table does not.
    is_stale: bool,
    /// When to try again, while the database is failing.
    retry_at: Option<i64>,
}

pub async fn run(hub: Arc<Hub>, code: RoomCode, mut inbox: mpsc::Receiver<Event>, bell: Arc<Bell>) {
    let outboxes = HashMap::new();
    let mut keeper = Keeper { hub, code, table: None, outboxes, is_stale: true, retry_at: None };
    let mut departed = 0;
    loop {
        let mut request = None;
        tokio::select! {
            Some(event) = inbox.recv() => match event {
                Event::Enter(id, arrival) => keeper.enter(id, *arrival).await,
                Event::Request(id, asked) => request = Some((id, asked)),
                Event::Aim(id, column) => {
                    keeper.table.iter_mut().for_each(|table| table.aim(id, column));
                }
                Event::Leave(id) => {
                    departed += 1;
                    keeper.outboxes.remove(&id);
                    keeper.table.iter_mut().for_each(|table| table.leave(id));
                }
            },
            () = bell.rung.notified() => {
                keeper.is_stale |= bell.revision.swap(0, Ordering::Relaxed) > keeper.revision();
            }
            () = tokio::time::sleep(keeper.patience()) => {}
        }
        keeper.step(request).await;
        // It stays until the last departure is stored, or other relays would go on showing it.
        let can_close = departed > 0 && keeper.retry_at.is_none();
        if can_close && keeper.hub.try_close(&keeper.code, std::mem::take(&mut departed)) {
            return;
        }
    }
}

impl Keeper {
    fn revision(&self) -> u32 {
        self.table.as_ref().map_or(0, |table| table.room().state().revision)
    }

    fn patience(&self) -> Duration {
        let wake_at = self.retry_at.or(self.table.as_ref().map(Table::wake_at));
        let wait = wake_at.map_or(i64::MAX, |wake_at| wake_at - now_ms());
        // The wall clock can jump while the timer does not.
        Duration::from_millis(wait.clamp(0, 3_600_000) as u64)
    }

    async fn enter(&mut self, id: VisitorId, arrival: Arrival) {
        self.outboxes.insert(id, arrival.outbox);
        if let Err(reason) = self.admit(id, &arrival.hello, &arrival.permit).await {
            self.send(id, RelayMessage::Goodbye { reason });
            self.outboxes.remove(&id);
        }
    }

    async fn admit(&mut self, id: VisitorId, hello: &Hello, from: &Permit) -> Result<(), Goodbye> {
        // The visitor may come from another relay, with news that has not reached this one.
        self.is_stale |= self.hub.store.is_shared();
        self.refresh().await.map_err(|_| Goodbye::Unavailable)?;
        let key = SeatKey::from(&hello.secret);
        let table = match (&mut self.table, hello.create) {
            (Some(table), _) => table,
            (None, None) => return Err(Goodbye::UnknownRoom),
            (None, Some(_)) if !self.hub.store.is_healthy() => return Err(Goodbye::Unavailable),
            (None, Some(_)) if !from.spend_room() => return Err(Goodbye::TooManyRooms),
            (vacant, Some(settings)) => {
                let room = Room::new(settings, key.clone(), now_ms());
                vacant.insert(Table::new(self.hub.store.relay_id(), room))
            }
        };
        table.enter(id, key)
    }

    async fn refresh(&mut self) -> Result<(), Unavailable> {
        if self.is_stale {
            let was_stored = self.revision() > 0;
            match (self.hub.store.load(&self.code).await?, &mut self.table) {
                (Some(room), Some(table)) => table.adopt(room),
                (Some(room), None) => {
                    self.table = Some(Table::new(self.hub.store.relay_id(), room))
                }
                (None, _) if was_stored => self.dismiss_all(Goodbye::UnknownRoom),
                (None, _) => {}
            }
            self.is_stale = false;
        }
        if self.table.as_ref().is_some_and(|table| table.room().expires_at() <= now_ms()) {
            self.dismiss_all(Goodbye::UnknownRoom);
        }
        Ok(())
    }

    async fn step(&mut self, request: Option<(VisitorId, Request)>) {
        if self.table.is_none() {
            return;
        }
        let outcome = if self.retry_at.is_some_and(|retry_at| now_ms() < retry_at) {
            Err(Unavailable)
        } else {
            let outcome = self.settle(request).await;
            self.retry_at = outcome.is_err().then(|| now_ms() + RETRY_AFTER_MS);
            self.is_stale |= outcome.is_err();
            outcome
        };
        if self.revision() == 0 {
            return self.dismiss_all(Goodbye::Unavailable);
        }
        let Some(table) = &mut self.table else { return };
        let verdict = Err(Refusal::Unavailable);
        let refusal = request.map(|(visitor, Request { id, .. })| Answer { visitor, id, verdict });
        let messages = table.messages(outcome.unwrap_or(refusal), now_ms());
        if outcome.is_err() {
            table.interrupt();
        }
        for (id, message) in messages {
            self.send(id, message);
        }
    }

    /// Stores what follows from the request, starting over whenever another relay gets in first.
    async fn settle(
        &mut self,
        request: Option<(VisitorId, Request)>,
    ) -> Result<Option<Answer>, Unavailable> {
        for _ in 0..ATTEMPTS_AGAINST_OTHER_RELAYS {
            self.refresh().await?;
            let Some(table) = &mut self.table else { return Ok(None) };
            let is_running = |relay| lock(&self.hub.roster).is_running(relay);
            let proposal = table.propose(request, now_ms(), is_running);
            let Some(room) = proposal.room else { return Ok(proposal.answer) };
            if self.hub.store.save(&self.code, &room).await? {
                let (old, new) = (table.room().state(), room.state());
                self.hub.metrics.moves.add((new.game.ply() > old.game.ply()).into());
                self.hub.metrics.rooms_created.add((old.revision == 0).into());
                table.adopt(room);
                return Ok(proposal.answer);
            }
            self.is_stale = true;
        }
        Err(Unavailable)
    }

    /// Never waits: a client that has fallen behind is dropped, and catches up when it returns.
    fn send(&mut self, id: VisitorId, message: RelayMessage) {
        let sent = self.outboxes.get(&id).map(|outbox| outbox.try_send(Box::new(message)));
        if let Some(Err(TrySendError::Full(_))) = sent {
            self.hub.metrics.slow_clients.add(1);
            self.outboxes.remove(&id);
        }
    }

    fn dismiss_all(&mut self, reason: Goodbye) {
        // Only those at the table: somebody who is just arriving is answered by `enter`.
        for id in self.table.take().iter().flat_map(Table::visitors) {
            self.send(id, RelayMessage::Goodbye { reason });
            self.outboxes.remove(&id);
        }
        self.retry_at = None;
    }
}
