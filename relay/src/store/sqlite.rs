use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::Mutex;

use super::Row;

const MIGRATIONS: &[&str] = &[include_str!("../../migrations/sqlite/1.sql")];

const INSERT: &str = "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING";
const UPDATE: &str = "UPDATE rooms SET revision = ?2, expires_at = ?3, record = ?4
    WHERE code = ?1 AND revision = ?2 - 1";

pub struct Sqlite {
    writer: Arc<Mutex<Connection>>,
    /// So that entering a room does not wait for the disk to finish a commit.
    reader: Arc<Mutex<Connection>>,
    /// Two relays on one file would not hear of each other's moves.
    _claim: File,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let claim = File::create(path.with_added_extension("lock"))?;
        match claim.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another relay is using it"),
            other => other?,
        }
        let mut writer = connect(path)?;
        migrate(&mut writer)?;
        let [writer, reader] = [writer, connect(path)?].map(|it| Arc::new(Mutex::new(it)));
        Ok(Self { writer, reader, _claim: claim })
    }

    pub async fn load(&self, code: &str) -> Result<Option<String>> {
        let code = code.to_owned();
        run(&self.reader, move |db| {
            let mut select = db.prepare_cached("SELECT record FROM rooms WHERE code = ?1")?;
            select.query_row([code], |row| row.get(0)).optional()
        })
        .await
    }

    pub async fn commit(&self, rows: Vec<Row>) -> Result<Vec<bool>> {
        run(&self.writer, move |db| {
            let group = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let write = |Row { code, revision, expires_at, record }| {
                let mut write =
                    group.prepare_cached(if revision == 1 { INSERT } else { UPDATE })?;
                Ok(write.execute(params![code, revision, expires_at, record])? == 1)
            };
            let stored = rows.into_iter().map(write).collect::<rusqlite::Result<_>>()?;
            group.commit().map(|()| stored)
        })
        .await
    }

    /// Searches without the writer, then deletes a few at a time so that moves get in between.
    pub async fn sweep(&self, now: i64) -> Result<u64> {
        let expired: Vec<i64> = run(&self.reader, move |db| {
            let mut select = db.prepare("SELECT rowid FROM rooms WHERE expires_at <= ?1")?;
            select.query_map([now], |row| row.get(0))?.collect()
        })
        .await?;
        let mut deleted = 0;
        for some in expired.chunks(200) {
            const DELETE: &str = "DELETE FROM rooms
                WHERE rowid IN (SELECT value FROM json_each(?1)) AND expires_at <= ?2";
            let ids = serde_json::to_string(some)?;
            deleted += run(&self.writer, move |db| db.execute(DELETE, params![ids, now])).await?;
        }
        Ok(deleted as u64)
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let db = Connection::open(path)?;
    db.busy_timeout(Duration::from_secs(1))?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    // An acknowledged move survives a power cut, and not only a crash.
    db.pragma_update(None, "synchronous", "FULL")?;
    const CACHE_KIB: i32 = 32 * 1024;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    Ok(db)
}

fn migrate(db: &mut Connection) -> Result<()> {
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for migration in super::pending(MIGRATIONS, version)? {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(change.commit()?)
}

async fn run<T: Send + 'static>(
    db: &Arc<Mutex<Connection>>,
    job: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T> {
    // Waiting here, and not on the pool, keeps a rush of visitors from starting a thread each.
    let mut db = Arc::clone(db).lock_owned().await;
    Ok(tokio::task::spawn_blocking(move || job(&mut db)).await??)
}
