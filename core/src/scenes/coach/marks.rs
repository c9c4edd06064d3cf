//! Pointing at cells, for the eye and for a screen reader.

use four_engine::coach::{Fork, Mistake, Threat, giveaways, line_through, threats};
use four_engine::rules::{Cell, Column, Position, Side};

use crate::api::{Board, ColumnTag, Ink, Mark, MarkKind, Tone};
use crate::text::Text;

/// Draws on the board of `position`. Whatever it draws, it also adds to a column's label.
pub struct Pointer<'a> {
    pub board: &'a mut Board,
    pub position: Position,
    pub first_ink: Ink,
    pub text: Text,
}

/// Marks the cells that each side needs, and on a player's turn the columns that would hand over a win.
pub fn show_coach_marks(
    board: &mut Board,
    position: Position,
    is_players_turn: bool,
    first_ink: Ink,
    text: Text,
) {
    if position.outcome().is_some() {
        return;
    }
    let mut pointer = Pointer { board, position, first_ink, text };
    // From the top down, so that a column's tag is that of its lowest threat.
    let mut all: Vec<Threat> = threats(position).collect();
    all.sort_by_key(|threat| std::cmp::Reverse(threat.cell.row));
    for Threat { cell, side, playable } in all {
        pointer.need(cell, side);
        let parity = if cell.row.is_odd() { text.tag_odd() } else { text.tag_even() };
        pointer.tag(cell.column, (!playable).then_some((parity, Tone::Neutral)));
    }
    let other = pointer.color(position.side_to_move().other());
    for cell in giveaways(position).filter(|_| is_players_turn) {
        pointer.tag(cell.column, Some((text.tag_hands_over(), Tone::Bad)));
        pointer.say(cell.column, text.hands_over(&other));
    }
}

impl Pointer<'_> {
    /// Marks where the best move lands.
    pub fn suggest(&mut self, column: Column) {
        if let Some(cell) = self.position.landing(column) {
            self.board.marks.retain(|mark| mark.spot != cell.into());
            self.mark(cell, self.position.side_to_move(), MarkKind::Suggested);
            self.say(column, self.text.suggested_here());
        }
    }

    /// Marks a cell that `side` needs, and the pieces that it would join.
    pub fn line(&mut self, cell: Cell, side: Side) {
        self.need(cell, side);
        self.involve(line_through(self.position, cell, side), side);
    }

    /// Marks the cells that a fork by `side` would threaten. They are not threats yet, so only the
    /// explanation speaks of them.
    pub fn fork(&mut self, fork: Fork, side: Side) {
        for cell in fork.threats {
            self.mark(cell, side, MarkKind::WaitingThreat);
        }
    }

    /// Marks what is wrong with a move by `mover`.
    pub fn mistake(&mut self, mistake: Mistake, mover: Side) {
        match mistake {
            Mistake::MissedWin(cell) | Mistake::SpoiledThreat(cell) => self.line(cell, mover),
            Mistake::MissedBlock(cell) | Mistake::GaveCellAbove(cell) => {
                self.line(cell, mover.other())
            }
            Mistake::AllowedFork(fork) => self.fork(fork, mover.other()),
            Mistake::MissedFork(fork) => self.fork(fork, mover),
        }
    }

    pub fn tag(&mut self, column: Column, tag: Option<(String, Tone)>) {
        if let Some(shown) = self.board.columns.get_mut(column.index()) {
            shown.tag = tag.map(|(text, tone)| ColumnTag { text, tone });
        }
    }

    pub fn say(&mut self, column: Column, sentence: String) {
        let shown = self.board.columns.get_mut(column.index());
        if let Some(shown) = shown.filter(|shown| !shown.label.contains(&sentence)) {
            shown.label = format!("{} {sentence}", shown.label);
        }
    }

    pub fn need(&mut self, cell: Cell, side: Side) {
        let (text, color) = (self.text, self.color(side));
        let (kind, sentence) = match self.position.landing(cell.column) == Some(cell) {
            true => (MarkKind::Threat, text.needs_now(color, cell.row)),
            false if cell.row.is_odd() => {
                (MarkKind::WaitingThreat, text.needs_odd(color, cell.row))
            }
            false => (MarkKind::WaitingThreat, text.needs_even(color, cell.row)),
        };
        self.mark(cell, side, kind);
        self.say(cell.column, sentence);
    }

    fn involve(&mut self, pieces: Vec<Cell>, side: Side) {
        pieces.into_iter().for_each(|piece| self.mark(piece, side, MarkKind::Involved));
    }

    fn mark(&mut self, cell: Cell, side: Side, kind: MarkKind) {
        let mark = Mark { spot: cell.into(), ink: self.first_ink.of_side(side), kind };
        if !self.board.marks.contains(&mark) {
            self.board.marks.push(mark);
        }
    }

    fn color(&self, side: Side) -> String {
        self.text.ink(self.first_ink.of_side(side))
    }
}
