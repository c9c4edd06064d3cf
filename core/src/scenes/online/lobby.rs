//! What a room shows until there is a game to show.

use qrcodegen::{QrCode, QrCodeEcc};

use super::room::Command;
use crate::api::{Busy, Glyph, Item, ItemGroup, Page};
use crate::draw::{BoardView, group, page, paragraphs};
use crate::online::{self, Client, Problem, Status};
use crate::protocol::{Link, RoomState};
use crate::session::{Offers, World};
use crate::text::Text;

pub fn connecting(status: Status, text: Text) -> Page {
    let label =
        if status == Status::Reconnecting { text.cannot_reach() } else { text.connecting() };
    page("lobby", text.friend_online(), vec![waiting(label)], text)
}

pub fn stopped(problem: Problem, text: Text, offers: &mut Offers<Command>) -> Page {
    let retry = offers.action(Command::Retry, text.retry()).glyph(Glyph::Repeat);
    let groups = vec![paragraphs([text.problem(problem)])];
    Page { actions: vec![retry], ..page("lobby", text.friend_online(), groups, text) }
}

/// The host's view of a room with nobody in the other seat.
pub fn hosting(client: &Client, text: Text, offers: &mut Offers<Command>) -> Page {
    let is_lost = client.status() == Status::Reconnecting;
    let label = if is_lost { text.reconnecting() } else { text.waiting_for_friend() };
    let link = ItemGroup {
        footnote: Some(text.lobby_footnote()),
        ..link_group(client.ticket().link(), text)
    };
    let actions = vec![
        offers.action(Command::CopyLink, text.copy_link()).glyph(Glyph::Copy),
        offers.action(Command::ShareLink, text.share_link()).glyph(Glyph::Share).primary(),
    ];
    Page { actions, ..page("lobby", text.invite_a_friend(), vec![waiting(label), link], text) }
}

/// Anybody else's view of it. Looking takes no seat: Play does.
pub fn invited(
    client: &Client,
    room: &RoomState,
    world: &World,
    offers: &mut Offers<Command>,
) -> Page {
    let (text, variants) = (world.text, room.settings.variants);
    let about = [
        Some(text.invitation(variants.grid.line_length())),
        variants.match_length.map(|length| text.invitation_match(length.games())),
        variants.turn_limit.map(|limit| text.invitation_timed(limit.seconds())),
    ];
    let mut about = paragraphs([about.into_iter().flatten().collect::<Vec<_>>().join(" ")]);
    let board = BoardView::still(&room.game, room.ink(room.starter()).into()).draw(text);
    about.items.push(Item::Diagram { board });
    let mut groups = vec![about];
    groups.extend((client.status() == Status::Reconnecting).then(|| waiting(text.reconnecting())));

    let sit = online::Command::Sit;
    let play = offers.action_if(client.can(sit), Command::Do(sit), text.play());
    let in_app = world.in_browser().then(|| offers.action(Command::OpenInApp, text.open_in_app()));
    let actions = in_app.into_iter().chain([play.glyph(Glyph::Play).primary()]).collect();
    Page { actions, ..page("lobby", text.youre_invited(), groups, text) }
}

/// Every form of a room's link.
pub fn link_group(link: &Link, text: Text) -> ItemGroup {
    let qr = QrCode::encode_text(&link.to_string(), QrCodeEcc::Medium).ok().map(|code| {
        let size = code.size();
        let modules = (0..size * size).map(|at| code.get_module(at % size, at / size).into());
        Item::Qr { label: text.room_qr(), size, modules: modules.collect() }
    });
    let written = [
        Item::Code { label: text.link(), text: link.to_string() },
        Item::Code { label: text.room_code(), text: link.code.grouped() },
    ];
    group(qr.into_iter().chain(written).collect())
}

fn waiting(label: String) -> ItemGroup {
    group(vec![Item::Waiting { activity: Busy { label, percent: None } }])
}
