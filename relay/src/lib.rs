//! The server for online rooms. `docs/hosting.md` is its manual.
//!
//! ```text
//! server --> site      the browser game, app links, health and metrics
//!        \-> socket    one task for each WebSocket
//!              \-> keeper    one task for each room in use, which runs the core's referee
//!                    \-> store     SQLite or PostgreSQL, written in groups
//! ```

mod config;
mod hub;
mod keeper;
mod limits;
mod metrics;
mod proxy;
mod server;
mod site;
mod socket;
mod store;

pub use config::Config;
pub use server::Relay;

/// Milliseconds since 1970, which is how rooms keep time.
fn now_ms() -> i64 {
    let since = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    since.as_millis() as i64
}

/// Nothing under these locks is left half-changed by a panic, so a poisoned one is still good.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
