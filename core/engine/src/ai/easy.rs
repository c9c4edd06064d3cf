//! Easy does not search. It plays as a casual person does: it notices most lines that lack one
//! piece, and otherwise adds to its own pieces, toward the middle.

use crate::Rng;
use crate::rules::{Column, Grid, Position, Side, bits};

// How often in a hundred a line is noticed, in the order of `bits::DIRECTIONS`: a stack is the
// easiest to see and a diagonal the hardest, and one's own line is easier than the other side's.
const SEES_WIN: [u32; 4] = [95, 65, 85, 65];
const SEES_BLOCK: [u32; 4] = [88, 45, 72, 45];
/// There is more to watch on the wide board.
const SEES_BLOCK_OF_FIVE: [u32; 4] = [65, 20, 40, 20];

pub(super) fn choose(position: Position, rng: &mut Rng) -> Option<Column> {
    let side = position.side_to_move();
    let sees_block = if position.grid() == Grid::Five { SEES_BLOCK_OF_FIVE } else { SEES_BLOCK };
    noticed_line(position, side, SEES_WIN, rng)
        .or_else(|| noticed_line(position, side.other(), sees_block, rng))
        .or_else(|| by_eye(position, rng))
}

fn noticed_line(position: Position, side: Side, sees: [u32; 4], rng: &mut Rng) -> Option<Column> {
    bits::DIRECTIONS.into_iter().zip(sees).find_map(|(step, percent)| {
        let gaps = bits::completing_along(position.grid(), position.pieces(side), step);
        let gap = bits::cells(gaps & position.playable()).find(|_| rng.chance(percent))?;
        Some(gap.column)
    })
}

fn by_eye(position: Position, rng: &mut Rng) -> Option<Column> {
    let own = position.pieces(position.side_to_move());
    let beside_own =
        bits::DIRECTIONS.into_iter().fold(0, |set, step| set | own << step | own >> step);
    let middle = position.grid().middle().index();
    let tickets: Vec<Column> = bits::cells(position.playable())
        .flat_map(|cell| {
            let centrality = middle - cell.column.index().abs_diff(middle);
            let company = usize::from(beside_own & bits::of_cell(cell) != 0);
            std::iter::repeat_n(cell.column, 2 + centrality + 2 * company)
        })
        .collect();
    rng.pick(&tickets)
}
