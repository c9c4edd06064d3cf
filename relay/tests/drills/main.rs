//! The tests that take long or need PostgreSQL. `cargo xtask test relay` starts a server, names it
//! in `FOUR_TEST_POSTGRES`, and runs them.

mod fault_run;
mod script;
mod two_relays;

use four_testkit::{RelayProcess, fresh_credentials};
use tokio_postgres::{Client, NoTls};

const PROGRAM: &str = env!("CARGO_BIN_EXE_four-relay");

/// An empty database of a test's own.
struct Database {
    name: String,
    url: String,
    /// Connected to another database of the same server.
    admin: Client,
}

impl Database {
    async fn create() -> Self {
        let server = std::env::var("FOUR_TEST_POSTGRES")
            .expect("FOUR_TEST_POSTGRES names a server: run `cargo xtask test relay`");
        let (admin, wire) = tokio_postgres::connect(&server, NoTls).await.unwrap();
        tokio::spawn(wire);
        let name = format!("four_{}", fresh_credentials().0.as_str().to_lowercase());
        admin.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
        Self { name, url, admin }
    }

    /// Two relays, which race to create the schema.
    fn relays(&self) -> [RelayProcess; 2] {
        let start = || RelayProcess::start(&[PROGRAM, "--database", &self.url]).unwrap();
        std::thread::scope(|scope| {
            [start, start].map(|it| scope.spawn(it)).map(|it| it.join().unwrap())
        })
    }
}
