//! Finding a game in what people paste.

use four_engine::coach::{PasteError, find_game, link_path};
use four_engine::rules::{Game, Grid};

fn found(text: &str) -> String {
    find_game(text, Grid::Four).map_or_else(|error| error.to_string(), |game| game.to_string())
}

#[test]
fn moves_are_found_however_they_are_written() {
    for text in [
        "4453",
        " 4 4 5 3 ",
        "4, 4, 5, 3.",
        "4\r\n4\r\n5\r\n3\r\n",
        "44 53",
        "4-4-5-3",
        "4 -> 4 -> 5 -> 3",
        "[4,4,5,3]",
        "“4453”",
        "\u{feff}4\u{a0}4\u{200b}53",
        "４，４，５，３",
        "Look at this one: 4453!",
        "Moves:4453",
        "https://mail.example/?to=https%3A%2F%2Fexample.org%2F%23game%2F4453&id=77777",
        "Game 2: 4 4 5 3 (my 3rd try, 25/12)",
        "In 2099 I played 4453. 7 was better",
        "I won 2 games. 4453 was the best, see http://10.0.0.12:8080/r/123456",
    ] {
        assert_eq!(found(text), "4453", "{text:?}");
    }
}

#[test]
fn a_link_names_its_board_and_outranks_the_words_around_it() {
    for grid in [Grid::Four, Grid::Five] {
        let game = Game::parse(grid, "4453").unwrap();
        let message =
            format!("Our game/match 1234567 (https://example.org:8080/#{}).", link_path(&game));
        assert_eq!(find_game(&message, Grid::Four), Ok(game.clone()));
        assert_eq!(find_game(&message.to_uppercase(), Grid::Five), Ok(game));
    }
}

#[test]
fn an_impossible_game_names_its_move() {
    assert_eq!(found("Try 4 4 4 4 4 4 4 please"), "move 7: column 4 is full");
    assert_eq!(found("4485"), "move 3: there is no column 8");
    assert_eq!(found("fourinarow://game/12121212"), "move 8: the game is already over");
    assert_eq!(found(&"4 ".repeat(5000)), "the text is longer than 4096 bytes");
}

#[test]
fn text_without_moves_says_so() {
    for text in ["", "hello", "2nd", "https://example.org/r/1234", "game/"] {
        assert_eq!(find_game(text, Grid::Four), Err(PasteError::NoMoves), "{text:?}");
    }
}
