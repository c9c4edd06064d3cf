use std::collections::HashSet;
use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use four_core::protocol::RoomCode;
use four_core::room::RelayId;
use tokio::sync::{Mutex, mpsc};
use tokio::task::AbortHandle;
use tokio::time::timeout;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{AsyncMessage, Client, Config, NoTls};

use super::{News, Roster, Row};

const MIGRATIONS: &[&str] = &[include_str!("../../migrations/postgres/1.sql")];

const PATIENCE: Duration = Duration::from_secs(5);

/// Rows are locked in the order of their codes, so two relays' groups cannot deadlock.
const COMMIT: &str = "
    WITH batch AS (
        SELECT * FROM unnest($1, $2, $3, $4) AS batch (code, revision, expires_at, record)
    ), locked AS MATERIALIZED (
        SELECT code FROM rooms WHERE code = ANY ($1) ORDER BY code FOR UPDATE
    ), updated AS (
        UPDATE rooms SET (revision, expires_at, record) = (new.revision, new.expires_at, new.record)
        FROM (SELECT * FROM batch JOIN locked USING (code)) AS new
        WHERE rooms.code = new.code AND rooms.revision = new.revision - 1
        RETURNING rooms.code, rooms.revision
    ), inserted AS (
        INSERT INTO rooms SELECT * FROM batch WHERE revision = 1 ORDER BY code
        ON CONFLICT DO NOTHING RETURNING code, revision
    )
    SELECT code, pg_notify('four_rooms', code || ' ' || revision)::text
    FROM (TABLE updated UNION ALL TABLE inserted) AS stored";

const HEARTBEAT: &str = "
    WITH beat AS (
        INSERT INTO relays (id) OVERRIDING SYSTEM VALUE VALUES ($1)
        ON CONFLICT (id) DO UPDATE SET seen_at = now()
    )
    SELECT id, id = $1 OR seen_at > now() - interval '7 seconds' FROM relays";

const SWEEP: &str = "
    WITH forgotten AS (
        DELETE FROM relays
        WHERE seen_at < now() - interval '1 hour' AND id < (SELECT max(id) FROM relays)
    ), expired AS (
        DELETE FROM rooms WHERE expires_at <= $1 RETURNING 1
    )
    SELECT count(*) FROM expired";

pub struct Postgres {
    relay: RelayId,
    writer: Session,
    /// It also listens, and the heartbeat notices when it has died.
    reader: Session,
}

impl Postgres {
    pub async fn open(url: &str, news: mpsc::UnboundedSender<News>) -> Result<Self> {
        let config: Config = url.parse()?;
        let writer = Session { config: config.clone(), news: None, open: Mutex::default() };
        let reader = Session { config, news: Some(news), open: Mutex::default() };
        migrate(&writer.connection().await?.client).await?;
        let rows = reader.query("INSERT INTO relays DEFAULT VALUES RETURNING id", &[]).await?;
        Ok(Self { relay: rows[0].get(0), writer, reader })
    }

    pub fn relay_id(&self) -> RelayId {
        self.relay
    }

    pub async fn load(&self, code: &str) -> Result<Option<String>> {
        let select = "SELECT record FROM rooms WHERE code = $1";
        let rows = self.reader.query(select, &[(&code, Type::TEXT)]).await?;
        Ok(rows.first().map(|row| row.get(0)))
    }

    pub async fn commit(&self, rows: Vec<Row>) -> Result<Vec<bool>> {
        let codes: Vec<_> = rows.iter().map(|row| row.code.as_str()).collect();
        let revisions: Vec<_> = rows.iter().map(|row| row.revision).collect();
        let expiries: Vec<_> = rows.iter().map(|row| row.expires_at).collect();
        let records: Vec<_> = rows.iter().map(|row| row.record.as_str()).collect();
        let columns: [Parameter; 4] = [
            (&codes, Type::TEXT_ARRAY),
            (&revisions, Type::INT8_ARRAY),
            (&expiries, Type::INT8_ARRAY),
            (&records, Type::TEXT_ARRAY),
        ];
        let stored = self.writer.query(COMMIT, &columns).await?;
        let stored: HashSet<&str> = stored.iter().map(|row| row.get(0)).collect();
        Ok(codes.iter().map(|code| stored.contains(code)).collect())
    }

    /// On a connection of its own and with no time limit, since it reads the whole table.
    pub async fn sweep(&self, now: i64) -> Result<u64> {
        let sweeper = timeout(PATIENCE, self.writer.connect()).await??;
        let rows = sweeper.client.query_typed(SWEEP, &[(&now, Type::INT8)]).await.map_err(plain)?;
        Ok(rows[0].get::<_, i64>(0) as u64)
    }

    pub async fn heartbeat(&self) -> Result<Roster> {
        let rows = self.reader.query(HEARTBEAT, &[(&self.relay, Type::INT8)]).await?;
        let running = rows.iter().filter(|row| row.get(1)).map(|row| row.get(0)).collect();
        Ok(Roster { running, newest: rows.iter().map(|row| row.get(0)).max().unwrap_or(0) })
    }
}

/// Relays that start together take turns, and the later ones find nothing to do.
async fn migrate(client: &Client) -> Result<()> {
    const BEGIN: &str = "BEGIN; SELECT pg_advisory_xact_lock(hashtext('four-relay'));
        CREATE TABLE IF NOT EXISTS migrations (version bigint PRIMARY KEY)";
    client.batch_execute(BEGIN).await?;
    let done = client.query_one("SELECT coalesce(max(version), 0) FROM migrations", &[]).await?;
    let done: i64 = done.get(0);
    for (migration, version) in super::pending(MIGRATIONS, done)?.iter().zip(done + 1..) {
        client.batch_execute(migration).await?;
        client.execute("INSERT INTO migrations VALUES ($1)", &[&version]).await?;
    }
    Ok(client.batch_execute("COMMIT").await?)
}

type Parameter<'a> = (&'a (dyn ToSql + Sync), Type);

/// A connection that is made again when it is next needed.
struct Session {
    config: Config,
    news: Option<mpsc::UnboundedSender<News>>,
    open: Mutex<Option<Arc<Connection>>>,
}

struct Connection {
    client: Client,
    driver: AbortHandle,
}

impl Session {
    async fn query(&self, sql: &str, values: &[Parameter<'_>]) -> Result<Vec<tokio_postgres::Row>> {
        let connection = self.connection().await?;
        match timeout(PATIENCE, connection.client.query_typed(sql, values)).await {
            Ok(rows) => rows.map_err(plain),
            Err(_) => {
                connection.driver.abort();
                Err(anyhow!("no answer in {PATIENCE:?}"))
            }
        }
    }

    async fn connection(&self) -> Result<Arc<Connection>> {
        let connection = async {
            let mut open = self.open.lock().await;
            Ok(Arc::clone(match open.take().filter(|it| !it.client.is_closed()) {
                Some(connection) => open.insert(connection),
                None => open.insert(Arc::new(self.connect().await?)),
            }))
        };
        timeout(PATIENCE, connection).await.map_err(|_| anyhow!("no connection in {PATIENCE:?}"))?
    }

    async fn connect(&self) -> Result<Connection> {
        let (client, mut wire) = self.config.connect(NoTls).await?;
        let news = self.news.clone();
        let driver = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|context| wire.poll_message(context)).await {
                if let (AsyncMessage::Notification(note), Some(news)) = (message, &news) {
                    _ = news.send(read_news(note.payload()).unwrap_or(News::Gap));
                }
            }
        });
        if let Some(news) = &self.news {
            client.batch_execute("LISTEN four_rooms").await?;
            _ = news.send(News::Gap);
        }
        Ok(Connection { client, driver: driver.abort_handle() })
    }
}

fn read_news(payload: &str) -> Option<News> {
    let (code, revision) = payload.split_once(' ')?;
    Some(News::Stored(RoomCode::parse(code)?, revision.parse().ok()?))
}

/// Leaves out the server's detail line, which may quote a row.
fn plain(error: tokio_postgres::Error) -> anyhow::Error {
    match error.as_db_error() {
        Some(refusal) => anyhow!("{} ({})", refusal.message(), refusal.code().code()),
        None => error.into(),
    }
}
