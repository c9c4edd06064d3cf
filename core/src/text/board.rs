//! What a screen reader says of the board.

use super::Text;
use crate::api::Ink;

messages! {
    list_separator = ", ";
    blue = "Blue";
    red = "Red";
    empty = "empty";
    board(columns, rows) = "Board, {columns} columns by {rows} rows";
    column_empty(column) = "Column {column}, empty. Next piece lands in row 1.";
    column_open(column, pieces, row) =
        "Column {column}, from the bottom: {pieces}. Next piece lands in row {row}.";
    column_full(column, pieces) = "Column {column}, full. From the bottom: {pieces}.";
    row_empty(row) = "Row {row}, empty.";
    row_holding(row, cells) = "Row {row}, from the left: {cells}.";
    played(name, column, row) = "{name} played column {column}, row {row}.";
    line_across(count, row, from, to) = "{count} across row {row}, columns {from} to {to}.";
    line_up(count, column, from, to) = "{count} up column {column}, rows {from} to {to}.";
    line_diagonal(count, from_column, from_row, to_column, to_row) =
        "{count} on a diagonal, from column {from_column}, row {from_row} to column {to_column}, \
         row {to_row}.";
    sentence(words) = "{words}.";
}

impl Text {
    pub fn ink(self, ink: Ink) -> String {
        match ink {
            Ink::Blue => self.blue(),
            Ink::Red => self.red(),
        }
    }

    /// A status such as "Your turn", ended so that a screen reader pauses after it.
    pub fn spoken(self, words: String) -> String {
        if words.ends_with(['.', '!', '?', '…']) { words } else { self.sentence(words) }
    }
}
