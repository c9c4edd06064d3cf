//! Where rooms are kept. A write is a compare-and-swap on the room's revision.

mod backend;
#[cfg(feature = "postgres")]
mod postgres;
mod sqlite;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use four_core::protocol::RoomCode;
use four_core::room::{RelayId, Room};
use tokio::sync::{mpsc, oneshot};

use crate::metrics::Metrics;
use backend::Backend;

const LARGEST_GROUP: usize = 1000;

/// The database failed. The cause has been logged, and a write may or may not have been stored.
#[derive(Debug, Clone, Copy)]
pub struct Unavailable;

/// What other relays have done.
#[cfg_attr(not(feature = "postgres"), expect(dead_code))]
pub enum News {
    /// This room has reached this revision.
    Stored(RoomCode, u32),
    /// Some news may have been missed.
    Gap,
}

/// Which relays are running.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roster {
    running: BTreeSet<RelayId>,
    newest: RelayId,
}

impl Roster {
    /// A relay that has started since the roster was read counts as running.
    pub fn is_running(&self, relay: RelayId) -> bool {
        relay > self.newest || self.running.contains(&relay)
    }
}

/// The next revision of a room. Revision 1 creates it.
struct Row {
    code: String,
    revision: i64,
    expires_at: i64,
    record: String,
}

type Write = (Row, oneshot::Sender<Result<bool, Unavailable>>);

pub struct Store {
    backend: Backend,
    writes: mpsc::UnboundedSender<Write>,
    is_failing: AtomicBool,
    metrics: Arc<Metrics>,
}

impl Store {
    /// Opens the database and brings its schema up to date.
    pub async fn open(
        database: &str,
        news: mpsc::UnboundedSender<News>,
        metrics: Arc<Metrics>,
    ) -> Result<Arc<Self>> {
        let backend = Backend::open(database, news).await?;
        // Unbounded, but a room waits for one write before it makes another.
        let (writes, mut queue) = mpsc::unbounded_channel();
        let store = Arc::new(Self { backend, writes, is_failing: false.into(), metrics });
        let weak = Arc::downgrade(&store);
        tokio::spawn(async move {
            // Whatever arrives during one commit shares the next.
            let mut group = Vec::new();
            while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
                let Some(store) = weak.upgrade() else { break };
                store.commit(std::mem::take(&mut group)).await;
            }
        });
        Ok(store)
    }

    /// Whether other relays may write to it.
    pub fn is_shared(&self) -> bool {
        !matches!(self.backend, Backend::Sqlite(_))
    }

    /// Whether the last write succeeded.
    pub fn is_healthy(&self) -> bool {
        !self.is_failing.load(Ordering::Relaxed)
    }

    pub fn relay_id(&self) -> RelayId {
        self.backend.relay_id()
    }

    pub async fn load(&self, code: &RoomCode) -> Result<Option<Room>, Unavailable> {
        let record = self.backend.load(code.as_str()).await.map_err(|error| self.fail(&error))?;
        record.map(|record| serde_json::from_str(&record)).transpose().map_err(|error| {
            // The error's own text may quote the record.
            tracing::error!(column = error.column(), "a stored room cannot be read");
            Unavailable
        })
    }

    /// Stores `room` durably and says so, or says that its revision was not the next.
    pub async fn save(&self, code: &RoomCode, room: &Room) -> Result<bool, Unavailable> {
        let row = Row {
            code: code.as_str().to_owned(),
            revision: room.state().revision.into(),
            expires_at: room.expires_at(),
            record: serde_json::to_string(room).map_err(|_| Unavailable)?,
        };
        let (done, outcome) = oneshot::channel();
        self.writes.send((row, done)).map_err(|_| Unavailable)?;
        outcome.await.map_err(|_| Unavailable)?
    }

    /// Deletes the rooms that have expired.
    pub async fn sweep(&self, now: i64) {
        match self.backend.sweep(now).await {
            Ok(rooms) => self.metrics.rooms_expired.add(rooms),
            Err(error) => _ = self.fail(&error),
        }
    }

    /// Tells the other relays that this one is running, and learns which of them are.
    pub async fn heartbeat(&self) -> Result<Roster, Unavailable> {
        let roster = self.backend.heartbeat().await.map_err(|error| self.fail(&error))?;
        if !self.is_healthy() {
            // A relay that is sent no players while it is unhealthy must still find its way back.
            self.commit(Vec::new()).await;
        }
        Ok(roster)
    }

    async fn commit(&self, group: Vec<Write>) {
        let (rows, waiting): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        let started = Instant::now();
        let stored = self.backend.commit(rows).await.map_err(|error| self.fail(&error));
        if let Ok(stored) = &stored {
            let written = stored.iter().filter(|&&is_stored| is_stored).count();
            self.metrics.time_commit(started.elapsed());
            self.metrics.writes.add(written as u64);
            self.metrics.conflicts.add((stored.len() - written) as u64);
            if self.is_failing.swap(false, Ordering::Relaxed) {
                tracing::info!("the database is back");
            }
        }
        for (index, done) in waiting.into_iter().enumerate() {
            _ = done.send(stored.as_ref().map(|stored| stored[index]).map_err(|&error| error));
        }
    }

    /// Counts every failure, and logs the first of a run.
    fn fail(&self, error: &anyhow::Error) -> Unavailable {
        self.metrics.database_errors.add(1);
        if !self.is_failing.swap(true, Ordering::Relaxed) {
            tracing::error!(cause = format!("{error:#}"), "the database is failing");
        }
        Unavailable
    }
}

/// The migrations that a schema at `version` still needs.
fn pending<'a>(migrations: &'a [&'a str], version: i64) -> Result<&'a [&'a str]> {
    let known = migrations.len();
    usize::try_from(version).ok().and_then(|done| migrations.get(done..)).ok_or_else(|| {
        anyhow::anyhow!("its schema is version {version}, and this relay knows only up to {known}")
    })
}
