use std::time::Duration;

use four_core::online::{Command, Notice, Problem, Status, Ticket};
use four_core::protocol::{Link, Refusal, RoomCode};
use four_engine::rules::{Column, Seat};
use four_testkit::{Player, Scratch, play, until};
use rusqlite::Connection;

use crate::{complaint, pair, relay};

#[tokio::test]
async fn a_killed_relay_comes_back_with_every_acknowledged_move_and_no_secret() {
    let mut relay = relay(&[]);
    let mut pair = pair(&relay).await;
    play(&mut pair, "4453").await;
    relay.restart().unwrap();
    let mut newcomer = [Player::visit(pair[0].link())];
    until(&mut newcomer, "the room is back", |all| all[0].is_settled()).await;
    assert_eq!(newcomer[0].moves(), "4453");
    play(&mut pair, "21").await;

    let db = Connection::open(relay.database()).unwrap();
    let record: String = db.query_row("SELECT record FROM rooms", [], |row| row.get(0)).unwrap();
    for player in &pair {
        let ticket = serde_json::to_value(player.client.ticket()).unwrap();
        assert!(!record.contains(ticket["secret"].as_str().unwrap()));
    }
}

#[tokio::test]
async fn while_the_database_fails_a_move_is_refused_and_afterward_it_is_played_once() {
    let relay = relay(&[]);
    let mut pair = pair(&relay).await;
    play(&mut pair, "44").await;
    let db = Connection::open(relay.database()).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();

    assert!(pair[0].try_to(Command::Move(Column::from_index(4))));
    let refused = Notice::Refused(Refusal::Unavailable);
    until(&mut pair, "the move is refused", |all| all[0].notices.contains(&refused)).await;
    assert_eq!([pair[0].moves(), pair[1].moves()], ["44", "44"]);
    assert_eq!(relay.get("/health", &[]).unwrap().status, 503);

    db.execute_batch("ROLLBACK").unwrap();
    until(&mut pair, "it lands", |all| all.iter().all(|it| it.moves() == "445")).await;
    assert_eq!(relay.get("/health", &[]).unwrap().status, 200);
    assert_eq!(pair[0].notices.iter().filter(|&&notice| notice == refused).count(), 1);
}

#[tokio::test]
async fn after_a_backup_is_restored_the_players_go_on_from_its_board() {
    let mut relay = relay(&[]);
    let mut pair = pair(&relay).await;
    play(&mut pair, "44").await;
    let backup = relay.database().with_extension("backup");
    let copy =
        Connection::open(relay.database()).unwrap().execute("VACUUM INTO ?1", [backup.to_str()]);
    copy.unwrap();
    play(&mut pair, "55").await;

    relay.kill();
    for leftover in ["sqlite-wal", "sqlite-shm"] {
        std::fs::remove_file(relay.database().with_extension(leftover)).unwrap();
    }
    std::fs::rename(backup, relay.database()).unwrap();
    relay.restart().unwrap();
    let is_corrected = |it: &Player| it.moves() == "44" && it.notices.contains(&Notice::Corrected);
    until(&mut pair, "both boards are put right", |all| all.iter().all(is_corrected)).await;
    play(&mut pair, "1").await;
}

#[tokio::test]
async fn an_expired_room_is_deleted_and_its_players_are_told() {
    let mut relay = relay(&[]);
    let (mut old, mut recent) = (pair(&relay).await, pair(&relay).await);
    relay.kill();
    let db = Connection::open(relay.database()).unwrap();
    let backdate = "UPDATE rooms SET expires_at = expires_at - ?2,
        record = json_set(record, '$.last_move_at', (record ->> 'last_move_at') - ?2)
        WHERE code = ?1";
    for (room, hours) in [(&old, 7 * 24), (&recent, 7 * 24 - 1)] {
        db.execute(backdate, (room[0].link().code.as_str(), hours * 3_600_000)).unwrap();
    }
    relay.restart().unwrap();

    let told = |it: &Player| it.client.status() == Status::Stopped(Problem::UnknownRoom);
    until(&mut old, "both are told", |all| all.iter().all(told)).await;
    play(&mut recent, "4").await;
    let swept = async {
        while relay.metric("four_rooms_expired_total").unwrap() == 0.0 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), swept).await.unwrap();
    assert_eq!(db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0)), Ok(1));
}

#[tokio::test]
async fn a_game_stored_by_the_first_release_goes_on() {
    let scratch = Scratch::default();
    let file = scratch.path().join("old.sqlite");
    Connection::open(&file)
        .unwrap()
        .execute_batch(include_str!("../fixtures/schema-1.sql"))
        .unwrap();
    let relay = relay(&["--database", file.to_str().unwrap()]);
    let link = Link { relay: relay.address(), code: RoomCode::parse("CDF2HJK3NPQ4").unwrap() };
    let mut pair = ["0", "1"].map(|digit| {
        Player::new(Ticket::visit(link.clone(), digit.repeat(32).try_into().unwrap()))
    });
    until(&mut pair, "both are in", |all| all.iter().all(Player::is_settled)).await;
    assert_eq!([pair[0].client.seat(), pair[1].client.seat()], [Some(Seat::One), Some(Seat::Two)]);
    assert_eq!(
        pair[0].moves(),
        "559",
        "a clock that ran out while the relay was down does not count"
    );
    play(&mut pair, "8").await;
    assert_eq!(pair[1].client.room().unwrap().place_in_match(), Some((2, 4)));
}

#[test]
fn a_database_from_a_later_release_or_another_program_is_left_alone() {
    let scratch = Scratch::default();
    let (later, other) = (scratch.path().join("later.sqlite"), scratch.path().join("notes.txt"));
    Connection::open(&later).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    std::fs::write(&other, "a shopping list").unwrap();
    assert!(complaint(&["--database", later.to_str().unwrap()]).contains("schema is version 99"));
    assert!(complaint(&["--database", other.to_str().unwrap()]).contains("not a database"));
    assert_eq!(std::fs::read_to_string(other).unwrap(), "a shopping list");
}
