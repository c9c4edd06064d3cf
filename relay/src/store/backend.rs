use anyhow::{Context, Result};
use four_core::room::RelayId;
use tokio::sync::mpsc;

#[cfg(feature = "postgres")]
use super::postgres::Postgres;
use super::sqlite::Sqlite;
use super::{News, Roster, Row};

pub enum Backend {
    Sqlite(Sqlite),
    #[cfg(feature = "postgres")]
    Postgres(Box<Postgres>),
}

impl Backend {
    pub async fn open(database: &str, news: mpsc::UnboundedSender<News>) -> Result<Self> {
        match database.split_once("://") {
            None => {
                drop(news);
                let sqlite = Sqlite::open(database.as_ref());
                sqlite.map(Self::Sqlite).with_context(|| format!("cannot use the file {database}"))
            }
            #[cfg(feature = "postgres")]
            Some(("postgres" | "postgresql", _)) => {
                let postgres = Postgres::open(database, news).await;
                Ok(Self::Postgres(postgres.context("cannot use the PostgreSQL database")?.into()))
            }
            // The rest of the URL may hold a password.
            Some((scheme, _)) => anyhow::bail!("this build cannot use a {scheme}:// database"),
        }
    }

    pub fn relay_id(&self) -> RelayId {
        match self {
            Self::Sqlite(_) => 0,
            #[cfg(feature = "postgres")]
            Self::Postgres(postgres) => postgres.relay_id(),
        }
    }

    pub async fn load(&self, code: &str) -> Result<Option<String>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.load(code).await,
            #[cfg(feature = "postgres")]
            Self::Postgres(postgres) => postgres.load(code).await,
        }
    }

    /// Writes `rows` in one transaction, and says of each whether it was its room's next revision.
    pub async fn commit(&self, rows: Vec<Row>) -> Result<Vec<bool>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.commit(rows).await,
            #[cfg(feature = "postgres")]
            Self::Postgres(postgres) => postgres.commit(rows).await,
        }
    }

    pub async fn sweep(&self, now: i64) -> Result<u64> {
        match self {
            Self::Sqlite(sqlite) => sqlite.sweep(now).await,
            #[cfg(feature = "postgres")]
            Self::Postgres(postgres) => postgres.sweep(now).await,
        }
    }

    pub async fn heartbeat(&self) -> Result<Roster> {
        match self {
            Self::Sqlite(_) => Ok(Roster { running: [0].into(), newest: RelayId::MAX }),
            #[cfg(feature = "postgres")]
            Self::Postgres(postgres) => postgres.heartbeat().await,
        }
    }
}
