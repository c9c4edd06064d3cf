//! The relay sends whole states, so what happened is found by comparing two.

use four_engine::rules::{Game, Seat};

use super::{Notice, Ticket};
use crate::protocol::{RoomState, TakeBack};

pub(super) fn between(before: &Ticket, after: &Ticket) -> Vec<Notice> {
    let Some((new, new_game)) = after.room.as_ref().zip(after.shown_game()) else {
        return Vec::new();
    };
    let Some((old, old_game)) = before.room.as_ref().zip(before.shown_game()) else {
        return vec![Notice::Entered];
    };
    let mut notices = Vec::new();
    about_seats(old, new, after.seat, &mut notices);
    about_the_board((old, &old_game), (new, &new_game), &mut notices);
    about_offers(old, new, &mut notices);
    notices
}

/// Whether `new` could have come after `old` without a piece or a result being changed unasked.
pub(super) fn follows(old: &RoomState, new: &RoomState) -> bool {
    let goes_on = new.game.moves().starts_with(old.game.moves())
        && (old.forfeit.is_none() || (old.forfeit, &old.game) == (new.forfeit, &new.game))
        && old.earlier == new.earlier;
    old.settings == new.settings
        && if stretch(old) == stretch(new) { goes_on } else { stretch(old) < stretch(new) }
}

/// Names a stretch of play in which pieces are only added.
fn stretch(room: &RoomState) -> (u32, u32) {
    (room.game_number(), room.take_backs)
}

fn about_seats(old: &RoomState, new: &RoomState, own: Option<Seat>, notices: &mut Vec<Notice>) {
    let has_same_guest = (old.has_guest, old.seating) == (new.has_guest, new.seating);
    if !has_same_guest {
        notices.extend(old.has_guest.then_some(Notice::SeatFreed));
        notices.extend(new.has_guest.then_some(Notice::SeatTaken));
    }
    for seat in Seat::BOTH {
        let is_same_other = Some(seat) != own && (seat == Seat::One || has_same_guest);
        if is_same_other && old.present[seat] != new.present[seat] {
            notices.push(if new.present[seat] { Notice::Came(seat) } else { Notice::Left(seat) });
        }
    }
}

fn about_the_board(
    (old, old_game): (&RoomState, &Game),
    (new, new_game): (&RoomState, &Game),
    notices: &mut Vec<Notice>,
) {
    let pairs = old_game.moves().iter().zip(new_game.moves());
    let mut kept = pairs.take_while(|(was, is)| was == is).count();
    if new.game_number() > old.game_number() {
        notices.push(Notice::NewGame);
        kept = 0;
    } else if stretch(new) > stretch(old) {
        notices.push(Notice::TakenBack);
        // The piece may already have been played again, in the same column.
        let askers =
            Seat::BOTH.into_iter().filter(|&it| old.take_back[it] == Some(TakeBack::Asked));
        let left = askers.filter_map(|asker| old.ply_after_take_back(asker)).max();
        kept = kept.min(left.unwrap_or(kept));
    } else if stretch(new) < stretch(old) || kept < old_game.ply() {
        notices.push(Notice::Corrected);
    }
    for ply in kept..new_game.ply() {
        let seat = new.mover_at(ply);
        // Time-outs are counted back from a seat's latest move on the relay's board.
        let later_moves = new.game.ply().checked_sub(ply + 1).map(|later| later as u32 / 2);
        let timed_out = later_moves.is_some_and(|later| later < new.time_outs[seat]);
        let cell = new_game.until(ply + 1).last_cell();
        notices.extend(cell.map(|cell| Notice::Moved { seat, cell, timed_out }));
    }
    if old.ending().is_none() || stretch(old) != stretch(new) {
        notices.extend(new.ending().map(Notice::Finished));
    }
}

fn about_offers(old: &RoomState, new: &RoomState, notices: &mut Vec<Notice>) {
    let is_same_turn = old.turn() == new.turn();
    if old.rematch != new.rematch || !is_same_turn {
        notices.extend(new.rematch.map(Notice::RematchOffered));
    }
    for seat in Seat::BOTH {
        let [was_asking, is_asking] =
            [old, new].map(|it| it.take_back[seat] == Some(TakeBack::Asked));
        if is_asking && !(was_asking && is_same_turn) {
            notices.push(Notice::TakeBackAsked(seat));
        } else if was_asking && !is_asking && stretch(old) == stretch(new) {
            notices.push(Notice::TakeBackDeclined(seat));
        }
        let remark = new.remarks[seat].filter(|&remark| Some(remark) != old.remarks[seat]);
        notices.extend(remark.map(|remark| Notice::Reacted(seat, remark.reaction)));
    }
}
