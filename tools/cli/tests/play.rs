//! `four show`, `four move`, and the line loop that every subcommand shares.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{four, start};
use serde_json::{Value, json};

fn shown(arguments: &str, moves: &str) -> Value {
    serde_json::from_str(&four(arguments, format!("{moves}\n")).out).unwrap()
}

#[test]
fn show_describes_a_game_in_progress_a_win_and_a_draw() {
    assert_eq!(
        four("show", "444444").out.trim_end(),
        r#"{"moves":"444444","status":"playing","winner":null,"open":[1,2,3,5,6,7],"lines":[]}"#
    );
    let won = shown("show", "71212121");
    assert_eq!((&won["status"], &won["winner"]), (&json!("won"), &json!(2)));
    assert_eq!(won["lines"], json!([[[1, 1], [1, 2], [1, 3], [1, 4]]]));
    assert_eq!(won["open"], json!([]));
    assert_eq!(shown("show", "242557612744755647536412737611614163322533")["status"], "draw");
}

#[test]
fn five_selects_the_wide_board() {
    assert_eq!(shown("show --five", "11223344")["status"], "playing");
    assert_eq!(shown("show --five", "556677889")["winner"], 1);
    assert_eq!(four("move --level hard --five", "5566778").status, 0);
    assert_eq!(four("move --five --level medium", "9898989").out, "9898989 9\n");
}

#[test]
fn spaces_commas_crlf_and_a_byte_order_mark_are_fine() {
    let run = four("move --level Medium", "\u{feff}1, 2, 1 2\t1\r\n 12121 ");
    assert_eq!((run.status, run.out.as_str()), (0, "12121 1\n12121 1\n"));
}

#[test]
fn an_empty_line_or_a_dash_is_the_empty_board() {
    let run = four("move --level easy", "\n-\n - \r\n");
    assert_eq!(run.out.lines().filter(|line| line.starts_with("- ")).count(), 3);
    assert_eq!(four("show", "").out, "");
}

#[test]
fn a_bad_line_is_named_and_the_others_are_still_answered() {
    let long = "4 ".repeat(100_000);
    let input = [b"48\n4444444\n4x\n\xff\n", long.as_bytes(), b"\n1212121\n12121211\n12121"];
    let run = four("move --level hard", input.concat());
    assert_eq!((run.status, run.out.as_str()), (1, "12121 1\n"));
    assert_eq!(
        run.err.lines().collect::<Vec<_>>(),
        [
            "four: line 1: move 2: there is no column 8",
            "four: line 2: move 7: column 4 is full",
            "four: line 3: move 2: 'x' is not a column number",
            "four: line 4: the text is not UTF-8",
            "four: line 5: the text is longer than 4096 bytes",
            "four: line 6: the game is already over",
            "four: line 7: move 8: the game is already over",
        ]
    );
}

#[test]
fn games_that_end_in_cr_alone_are_refused_and_not_joined() {
    let run = four("show", "44\r53\r");
    assert_eq!(run.err, "four: line 1: lines must end in LF or CRLF, not in CR alone\n");
}

#[test]
fn a_line_at_the_limit_is_read_and_one_past_it_is_not() {
    for ending in ["\n", "\r\n"] {
        let run = four("show", format!("{:4096}{ending}{:4097}{ending}3{ending}", "1", "2"));
        assert_eq!(run.out.lines().count(), 2);
        assert_eq!(run.err, "four: line 2: the text is longer than 4096 bytes\n");
    }
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_pipe_ends_quietly() {
    let mut child = start("move --level medium");
    let mut input = child.stdin.take().unwrap();
    let mut answer = String::new();
    writeln!(input, "12121").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "12121 1\n");
    while writeln!(input, "4").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_seed_repeats_its_moves_and_another_changes_them() {
    let moves = |seed| four(&format!("move --level easy --seed {seed}"), "1\n2\n3\n4\n5\n6\n").out;
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn perfect_is_refused_on_the_five_board() {
    let run = four("move --level perfect --five", "5\n");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("not solved"), "{}", run.err);
}
