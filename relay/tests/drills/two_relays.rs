use four_core::online::{Command, Input, Notice};
use four_core::protocol::{Reaction, Refusal, RoomSettings};
use four_engine::rules::{Column, Seat, TurnLimit, Variants};
use four_testkit::{Player, RelayProcess, play, seated, until};

use crate::Database;

async fn one_on_each(relays: &[RelayProcess; 2], seconds_a_turn: Option<u32>) -> [Player; 2] {
    let turn_limit = seconds_a_turn.map(|seconds| TurnLimit::try_from(seconds).unwrap());
    let variants = Variants { turn_limit, ..Variants::default() };
    let settings = RoomSettings { variants, ..RoomSettings::default() };
    seated(relays.each_ref().map(RelayProcess::address), settings).await
}

async fn until_host_hears(pair: &mut [Player], notice: Notice) {
    until(pair, &format!("{notice:?}"), |all| all[0].notices.contains(&notice)).await;
    pair[0].notices.clear();
}

#[tokio::test]
async fn friends_on_different_relays_see_each_others_moves_reactions_and_presence() {
    let relays = Database::create().await.relays();
    let mut pair = one_on_each(&relays, None).await;
    play(&mut pair, "1212121").await;
    assert!(pair[1].try_to(Command::React(Reaction::GoodGame)));
    until_host_hears(&mut pair, Notice::Reacted(Seat::Two, Reaction::GoodGame)).await;
    pair[1].handle(Input::Background);
    until_host_hears(&mut pair, Notice::Left(Seat::Two)).await;
    pair[1].handle(Input::Foreground);
    until_host_hears(&mut pair, Notice::Came(Seat::Two)).await;

    assert!(pair[0].try_to(Command::Rematch) && pair[1].try_to(Command::Rematch));
    until(&mut pair, "game 2 begins", |all| all.iter().all(|it| it.moves().is_empty())).await;
    play(&mut pair, "4").await;
    assert_eq!(pair[0].client.room().unwrap().game_number(), 2);
}

#[tokio::test]
async fn each_players_aim_counts_whichever_relay_they_are_on() {
    let relays = Database::create().await.relays();
    let mut pair = one_on_each(&relays, Some(5)).await;
    pair[0].handle(Input::Aim(Column::try_from(1).ok()));
    pair[1].handle(Input::Aim(Column::try_from(7).ok()));
    play(&mut pair, "4").await;
    until(&mut pair, "both run out of time", |all| all[0].moves().len() == 3).await;
    assert_eq!(pair[0].moves(), "471");
}

#[tokio::test]
async fn the_players_of_a_relay_that_dies_are_shown_as_away_and_their_clock_stops() {
    let mut relays = Database::create().await.relays();
    let mut pair = one_on_each(&relays, Some(20)).await;
    play(&mut pair, "4").await;
    pair[0].notices.clear();
    relays[1].kill();
    until_host_hears(&mut pair, Notice::Left(Seat::Two)).await;
    assert_eq!(pair[0].client.deadline(), None);
    relays[1].restart().unwrap();
    until_host_hears(&mut pair, Notice::Came(Seat::Two)).await;
}

#[tokio::test]
async fn while_postgresql_is_away_a_move_is_refused_and_afterward_it_is_played_once() {
    let database = Database::create().await;
    let (relays, Database { name, admin, .. }) = (database.relays(), &database);
    let mut pair = one_on_each(&relays, None).await;
    play(&mut pair, "44").await;
    let allow = |allowed| format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}");
    admin.batch_execute(&allow(false)).await.unwrap();
    let hang_up =
        "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1";
    admin.execute(hang_up, &[name]).await.unwrap();

    assert!(pair[0].try_to(Command::Move(Column::from_index(4))));
    until_host_hears(&mut pair, Notice::Refused(Refusal::Unavailable)).await;
    assert_eq!([pair[0].moves(), pair[1].moves()], ["44", "44"]);
    assert_eq!(relays[0].get("/health", &[]).unwrap().status, 503);

    admin.batch_execute(&allow(true)).await.unwrap();
    until(&mut pair, "it lands", |all| all.iter().all(|it| it.moves() == "445")).await;
    play(&mut pair, "5").await;
    let log = relays[0].log();
    assert!(log.contains("the database is failing") && !log.contains(pair[0].link().code.as_str()));
}

#[tokio::test]
async fn a_relay_deletes_the_rooms_that_have_expired() {
    let database = Database::create().await;
    let mut relays = database.relays();
    let (old, mut recent) = (one_on_each(&relays, None).await, one_on_each(&relays, None).await);
    relays.iter_mut().for_each(RelayProcess::kill);
    let (db, wire) = tokio_postgres::connect(&database.url, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(wire);
    let backdate = "UPDATE rooms SET expires_at = 0 WHERE code = $1";
    db.execute(backdate, &[&old[0].link().code.as_str()]).await.unwrap();
    relays.iter_mut().for_each(|relay| relay.restart().unwrap());
    play(&mut recent, "4").await;
    let swept = async {
        while db.query("SELECT 1 FROM rooms", &[]).await.unwrap().len() != 1 {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(120), swept).await.unwrap();
}
