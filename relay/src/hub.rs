//! What all of a relay's tasks share, and the way from a room's code to its keeper.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use four_core::protocol::RoomCode;
use four_core::room::VisitorId;
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::sleep;

use crate::config::Config;
use crate::keeper::{self, Event};
use crate::limits::Gate;
use crate::metrics::Metrics;
use crate::store::{News, Roster, Store};
use crate::{lock, now_ms};

const HEARTBEAT_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);
const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct Hub {
    pub config: Config,
    pub store: Arc<Store>,
    pub gate: Arc<Gate>,
    pub metrics: Arc<Metrics>,
    pub roster: Mutex<Roster>,
    pub is_stopping: watch::Sender<bool>,
    rooms: Mutex<HashMap<RoomCode, Door>>,
    last_visitor: AtomicU64,
}

struct Door {
    inbox: mpsc::Sender<Event>,
    bell: Arc<Bell>,
    /// How many visitors have been given the inbox and have not yet sent `Leave` through it.
    visitors: usize,
}

/// Tells a keeper, without ever waiting for it, to look at the database or the roster again.
#[derive(Default)]
pub struct Bell {
    pub rung: Notify,
    /// The latest revision that some relay is known to have stored.
    pub revision: AtomicU32,
}

impl Bell {
    fn ring(&self, revision: u32) {
        self.revision.fetch_max(revision, Ordering::Relaxed);
        self.rung.notify_one();
    }
}

impl Hub {
    /// Opens the database, and starts the chores that last as long as the relay.
    pub async fn start(config: Config) -> anyhow::Result<Arc<Self>> {
        let metrics = Arc::<Metrics>::default();
        let (reporter, news) = mpsc::unbounded_channel();
        let store = Store::open(&config.database, reporter, Arc::clone(&metrics)).await?;
        let hub = Arc::new(Self {
            gate: Gate::new(config.limits),
            roster: Mutex::new(store.heartbeat().await.unwrap_or_default()),
            config,
            store,
            metrics,
            is_stopping: watch::Sender::new(false),
            rooms: Mutex::default(),
            last_visitor: AtomicU64::new(0),
        });
        tokio::spawn(Arc::clone(&hub).spread(news));
        tokio::spawn(Arc::clone(&hub).keep_roster());
        tokio::spawn(Arc::clone(&hub).every(SWEEP_EVERY, |hub| async move {
            hub.store.sweep(now_ms()).await;
        }));
        tokio::spawn(Arc::clone(&hub).every(TIDY_EVERY, |hub| async move { hub.gate.tidy() }));
        Ok(hub)
    }

    /// The inbox of a room's keeper, which is started if need be. The visitor owes it a `Leave`.
    pub fn visit(self: &Arc<Self>, code: &RoomCode) -> (VisitorId, mpsc::Sender<Event>) {
        let mut rooms = lock(&self.rooms);
        if rooms.get(code).is_none_or(|door| door.inbox.is_closed()) {
            let (inbox, events) = mpsc::channel(32);
            let bell = Arc::<Bell>::default();
            tokio::spawn(keeper::run(Arc::clone(self), code.clone(), events, Arc::clone(&bell)));
            rooms.insert(code.clone(), Door { inbox, bell, visitors: 0 });
        }
        let door = rooms.get_mut(code).expect("it was just put there");
        door.visitors += 1;
        (self.last_visitor.fetch_add(1, Ordering::Relaxed), door.inbox.clone())
    }

    /// Counts `departed` visitors out, and closes the room if they were the last.
    pub fn try_close(&self, code: &RoomCode, departed: usize) -> bool {
        let mut rooms = lock(&self.rooms);
        let Some(door) = rooms.get_mut(code) else { return true };
        door.visitors -= departed;
        door.visitors == 0 && rooms.remove(code).is_some()
    }

    pub fn open_rooms(&self) -> usize {
        lock(&self.rooms).len()
    }

    fn ring_all(&self, revision: u32) {
        lock(&self.rooms).values().for_each(|door| door.bell.ring(revision));
    }

    async fn spread(self: Arc<Self>, mut news: mpsc::UnboundedReceiver<News>) {
        while let Some(news) = news.recv().await {
            match news {
                News::Stored(code, revision) => {
                    lock(&self.rooms).get(&code).inspect(|door| door.bell.ring(revision));
                }
                News::Gap => self.ring_all(u32::MAX),
            }
        }
    }

    async fn keep_roster(self: Arc<Self>) {
        // After an outage every relay looks stopped until it has had time for a heartbeat.
        let mut beats_to_wait = 0;
        loop {
            sleep(HEARTBEAT_EVERY).await;
            match self.store.heartbeat().await {
                Err(_) => beats_to_wait = 2,
                Ok(_) if beats_to_wait > 0 => beats_to_wait -= 1,
                Ok(roster) if roster != *lock(&self.roster) => {
                    *lock(&self.roster) = roster;
                    self.ring_all(0);
                }
                Ok(_) => {}
            }
        }
    }

    async fn every<F: Future>(self: Arc<Self>, pause: Duration, chore: impl Fn(Arc<Self>) -> F) {
        loop {
            chore(Arc::clone(&self)).await;
            sleep(pause).await;
        }
    }
}
