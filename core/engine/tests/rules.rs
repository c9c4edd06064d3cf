//! The rules, against known games and published counts.

use std::collections::HashSet;

use four_engine::rules::{
    Column, Game, Grid, IllegalMove, MAX_NOTATION_BYTES, NotationError, Outcome, Position, Side,
};

fn four(moves: &str) -> Game {
    Game::parse(Grid::Four, moves).unwrap()
}

fn five(moves: &str) -> Game {
    Game::parse(Grid::Five, moves).unwrap()
}

fn column(number: u8) -> Column {
    number.try_into().unwrap()
}

/// Each line as its cells, with the column and row of a cell as one number: 31 is column 3, row 1.
fn lines(game: &Game) -> Vec<Vec<u8>> {
    let lines = game.winning_lines().into_iter();
    lines
        .map(|line| line.iter().map(|it| it.column.number() * 10 + it.row.number()).collect())
        .collect()
}

#[test]
fn the_counts_of_positions_are_those_of_oeis_a212693() {
    let mut positions = HashSet::from([Position::empty(Grid::Four)]);
    let mut counts = vec![positions.len()];
    for _ in 0..10 {
        positions = positions
            .iter()
            .filter(|position| position.outcome().is_none())
            .flat_map(|position| position.open_columns().filter_map(|it| position.after(it)))
            .collect();
        counts.push(positions.len());
    }
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186, 1_662_623]);
}

#[test]
fn a_line_made_by_the_last_piece_is_a_win() {
    let games = [
        four("532737417764552611644572644172266233353115"),
        five("464675584385355261843684149719389358113167699227972272"),
    ];
    for game in games {
        assert_eq!(game.ply(), game.grid().cell_count());
        assert_eq!(game.outcome(), Some(Outcome::Won(Side::Second)));
    }
}

#[test]
fn a_full_grid_with_no_line_is_a_draw() {
    let games = [
        four("242557612744755647536412737611614163322533"),
        five("614411394721162228398135437937553584255247698767969688"),
    ];
    for game in games {
        assert_eq!((game.outcome(), game.turn()), (Some(Outcome::Draw), None));
        assert!(game.winning_lines().is_empty());
    }
}

#[test]
fn a_line_longer_than_needed_wins_and_is_drawn_through_every_piece() {
    assert_eq!(lines(&four("112244553")), [[11, 21, 31, 41, 51]]);
    assert_eq!(lines(&five("11223355664")), [[11, 21, 31, 41, 51, 61]]);
}

#[test]
fn two_lines_made_at_once_are_both_drawn() {
    let game = four("4545435672634");
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::First)));
    assert_eq!(lines(&game), [[41, 42, 43, 44], [44, 53, 62, 71]]);
}

#[test]
fn four_in_a_row_do_not_win_on_the_five_board() {
    assert_eq!(five("11223344").outcome(), None);
}

#[test]
fn lines_at_the_edge_count() {
    assert_eq!(lines(&four("7172717")), [[71, 72, 73, 74]]);
    assert_eq!(lines(&five("556677889")), [[51, 61, 71, 81, 91]]);
}

#[test]
fn a_full_column_takes_no_piece_and_the_turn_is_kept() {
    let mut game = four("444444");
    assert_eq!(game.play(column(4)), Err(IllegalMove::ColumnFull(column(4))));
    assert_eq!(game, four("444444"));
    assert_eq!(game.turn(), Some(Side::First));
}

#[test]
fn nothing_is_played_off_the_board_or_after_the_end() {
    assert_eq!(four("").play(column(8)), Err(IllegalMove::NoSuchColumn(8)));
    assert_eq!(four("1212121").play(column(3)), Err(IllegalMove::GameOver));
}

#[test]
fn going_back_reopens_a_won_game() {
    assert_eq!(four("1212121").until(6), four("121212"));
    assert_eq!(four("44").until(9), four("44"));
}

#[test]
fn separators_between_moves_are_ignored() {
    assert_eq!(four("\u{feff} 4,4; 5\r\n3\u{a0}").to_string(), "4453");
}

#[test]
fn an_impossible_game_names_its_move() {
    let error = |text: &str| Game::parse(Grid::Four, text).unwrap_err();
    assert_eq!(error("4 4 8").to_string(), "move 3: there is no column 8");
    assert_eq!(error("0").to_string(), "move 1: there is no column 0");
    assert_eq!(error("4444444").to_string(), "move 7: column 4 is full");
    assert_eq!(error("12121212").to_string(), "move 8: the game is already over");
    assert_eq!(error("44é").to_string(), "move 3: 'é' is not a column number");
    assert_eq!(error(&" ".repeat(MAX_NOTATION_BYTES + 1)), NotationError::TooLong);
}
