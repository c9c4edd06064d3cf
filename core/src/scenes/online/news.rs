//! What a player hears of each change in the room.

use four_engine::rules::Seat;

use super::view::RoomView;
use crate::api::Cue;
use crate::draw::describe_lines;
use crate::online::{Notice, Status};
use crate::session::World;

/// Says, sounds and animates `notice`. `was_lost` is whether the connection was down before it.
pub fn tell(notice: Notice, was_lost: bool, world: &mut World) {
    let text = world.text;
    match notice {
        Notice::Status(Status::Reconnecting) => world.out.announce(text.reconnecting()),
        Notice::Status(Status::Online) if was_lost => world.out.announce(text.connected()),
        Notice::Status(Status::Stopped(problem)) => world.out.announce(text.problem(problem)),
        Notice::Refused(refusal) => world.out.mention(text.refusal(refusal), world.now),
        Notice::Moved { cell, timed_out, .. } => {
            world.let_fall(cell);
            if timed_out {
                world.out.announce(text.out_of_time());
            }
        }
        Notice::NewGame | Notice::TakenBack | Notice::Corrected => world.still_board(),
        _ => {}
    }
    let Some(view) = RoomView::of(world) else { return };
    let (sentences, cue) = (sentences(notice, &view), cue(notice, &view));
    sentences.into_iter().for_each(|sentence| world.out.announce(sentence));
    cue.into_iter().for_each(|cue| world.cue(cue));
}

fn sentences(notice: Notice, view: &RoomView) -> Vec<String> {
    let text = view.world.text;
    let status = text.spoken(view.status());
    match notice {
        Notice::Entered if view.room.has_guest => vec![status],
        Notice::Entered if view.client.seat().is_some() => vec![text.waiting_for_friend()],
        Notice::Entered => vec![text.youre_invited()],
        Notice::Moved { seat, cell, .. } => {
            let played = text.played(view.name(seat), cell.column, cell.row);
            let is_last = view.game.last_cell() == Some(cell);
            let own_turn = is_last && !view.is_own(seat) && view.room.ending().is_none();
            [played].into_iter().chain(own_turn.then_some(status)).collect()
        }
        Notice::Finished(_) => {
            let lines = describe_lines(&view.game, text);
            [status].into_iter().chain(lines).chain(view.about_ending()).collect()
        }
        Notice::NewGame => vec![text.new_game_begun(), status],
        Notice::TakenBack => vec![text.take_back_done(), status],
        Notice::Corrected => vec![text.board_corrected(), status],
        Notice::SeatTaken if view.is_own(Seat::One) => vec![text.friend_joined(), status],
        Notice::SeatTaken => vec![status],
        Notice::SeatFreed => vec![text.seat_freed()],
        Notice::Came(seat) => vec![text.name_back(view.name(seat))],
        Notice::Left(seat) => vec![text.name_away(view.name(seat))],
        Notice::Reacted(seat, reaction) => {
            vec![text.says(view.name(seat), text.reaction(reaction))]
        }
        Notice::RematchOffered(seat) if view.is_own(seat) => vec![text.rematch_asked()],
        Notice::RematchOffered(seat) => vec![text.rematch_offered(view.name(seat))],
        Notice::TakeBackAsked(seat) if view.is_own(seat) => vec![text.take_back_asked()],
        Notice::TakeBackAsked(seat) => vec![text.take_back_wanted(view.name(seat))],
        Notice::TakeBackDeclined(_) => vec![text.take_back_declined()],
        Notice::Status(_) | Notice::Refused(_) => Vec::new(),
    }
}

fn cue(notice: Notice, view: &RoomView) -> Option<Cue> {
    match notice {
        Notice::Finished(ending) => Some(match ending.winner.zip(view.client.seat()) {
            Some((winner, own)) if winner == own => Cue::Win,
            Some(_) => Cue::Lose,
            None => Cue::Chime,
        }),
        Notice::SeatTaken => Some(Cue::Chime),
        Notice::Reacted(seat, _) | Notice::RematchOffered(seat) | Notice::TakeBackAsked(seat) => {
            (!view.is_own(seat)).then_some(Cue::Chime)
        }
        _ => None,
    }
}
