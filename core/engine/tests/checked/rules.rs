//! The bitboards, against the rule sheet carried out on a plain array.

use four_engine::Rng;
use four_engine::rules::{Cell, Game, Grid, Outcome, Side, bits};

use crate::plain::{Plain, all_lines};

fn set_of(cells: &[Cell]) -> u64 {
    cells.iter().fold(0, |set, &cell| set | bits::of_cell(cell))
}

#[test]
fn the_69_lines_win_and_no_other_four_cells_do() {
    let lines: Vec<u64> = all_lines(Grid::Four).iter().map(|line| set_of(line)).collect();
    assert_eq!(lines.len(), 69);
    let cells: Vec<u64> = bits::cells(bits::whole(Grid::Four)).map(bits::of_cell).collect();
    let mut winners = Vec::new();
    for d in 0..cells.len() {
        for c in 0..d {
            for b in 0..c {
                let sets = cells[..b].iter().map(|a| a | cells[b] | cells[c] | cells[d]);
                winners.extend(sets.filter(|&set| bits::has_line(Grid::Four, set)));
            }
        }
    }
    assert_eq!(winners.len(), 69);
    assert!(winners.iter().all(|set| lines.contains(set)));
}

#[test]
fn every_line_of_the_five_board_wins_and_needs_all_its_pieces() {
    for line in all_lines(Grid::Five) {
        assert!(bits::has_line(Grid::Five, set_of(&line)));
        for gap in line.iter().map(|&cell| bits::of_cell(cell)) {
            assert!(!bits::has_line(Grid::Five, set_of(&line) ^ gap));
            assert_ne!(bits::completing(Grid::Five, set_of(&line) ^ gap) & gap, 0);
        }
    }
}

#[test]
fn random_games_go_as_they_do_on_a_plain_array() {
    let mut rng = Rng::new(3);
    for grid in [Grid::Four, Grid::Five].repeat(100) {
        let (mut game, mut plain) = (Game::new(grid), Plain::new(grid));
        while game.outcome().is_none() {
            let open: Vec<_> = game.position().open_columns().collect();
            assert_eq!(open, plain.open_columns(), "{game}");
            for side in Side::BOTH {
                assert_eq!(game.position().threats(side), set_of(&plain.threats(side)), "{game}");
            }
            let (side, column) = (plain.turn, rng.pick(&open).unwrap());
            let landed = plain.landing(column).unwrap();
            let won = plain.completes(landed, side);
            plain = plain.after(column);
            assert_eq!(game.play(column), Ok(landed), "{game}");
            assert_eq!(game.position().piece_at(landed), Some(side), "{game}");
            let full = plain.open_columns().is_empty();
            let outcome = won.then_some(Outcome::Won(side)).or(full.then_some(Outcome::Draw));
            assert_eq!(game.outcome(), outcome, "{game}");
        }
        let made = all_lines(grid).into_iter().filter(|line| plain.owner(line).is_some());
        let drawn = game.winning_lines().concat();
        assert_eq!(set_of(&drawn), set_of(&made.flatten().collect::<Vec<_>>()), "{game}");
    }
}
