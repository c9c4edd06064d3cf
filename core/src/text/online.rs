//! The words of Friend online.

use super::Text;
use crate::online::Problem;
use crate::protocol::{AddressError, LinkError, Reaction, Refusal};

messages! {
    friend_online = "Friend online";
    friend_online_detail = "Send a link, or join with one";
    friend = "Friend";
    get_a_link = "Get a link";
    starts_then_alternate = "After the first game you take turns starting.";
    relay_needed =
        "To invite a friend you need a relay: a small server that passes your moves along. Put its \
         address in Settings. You can still join with a friend’s link.";
    join_heading = "Got a link from a friend?";
    link_or_code = "Link or room code";
    paste_here = "Paste it here";
    join = "Join";
    your_rooms = "Your rooms";
    room_named(code) = "Room {code}";
    saved_rooms = "your online seats";

    relay_address = "Relay address";
    relay_example = "https://relay.example";
    relay_footnote = "The server for the rooms that you make. Leave it empty to use the usual one.";
    relay_footnote_none = "The server for the rooms that you make. This game has none built in.";
    save = "Save";
    relay_saved = "The relay address is saved.";

    connecting = "Connecting…";
    connected = "Connected.";
    reconnecting = "Reconnecting…";
    cannot_reach = "The relay is not answering. Still trying…";
    invite_a_friend = "Invite a friend";
    waiting_for_friend = "Waiting for your friend…";
    lobby_footnote = "Your friend needs no account and no app. The room waits for 7 days.";
    link = "Link";
    room_code = "Room code";
    room_qr = "QR code of the link";
    share_link = "Share link";
    copy_link = "Copy link";
    link_copied = "Link copied.";
    copied_instead = "Copied. Paste it into a message to your friend.";
    invitation_message(link) = "Play Four in a Row with me: {link}";
    youre_invited = "You’re invited!";
    invitation(count) = "A friend wants to play. Get {count} in a line to win.";
    invitation_match(count) = "It is a match of {count} games.";
    invitation_timed(count) = "You have {count} seconds for each move.";
    play = "Play";
    open_in_app = "Open in app";

    room = "Room";
    away = "Away";
    watching = "You are watching, because both seats are taken.";
    watchers(count) = "{count} person is watching." | "{count} people are watching.";
    name_away(name) = "{name} is away. The game will wait.";
    name_back(name) = "{name} is here.";
    friend_joined = "Your friend has joined.";
    seat_freed = "The host has freed the guest’s seat.";
    free_seat = "Free the seat";
    free_seat_detail = "If the wrong person took it, or your friend changed devices.";
    free_seat_title = "Free your friend’s seat?";
    free_seat_text = "The next person to tap Play takes it. The game and the score stay.";
    resign = "Resign";
    resign_title = "Give up this game?";
    resign_text = "Your friend will win it.";
    name_won(name) = "{name} wins";
    resigned(name) = "{name} resigned.";
    timed_out(name) = "{name} ran out of time three turns in a row.";
    rematch = "Rematch";
    rematch_asked = "Waiting for your friend to play again…";
    rematch_offered(name) = "{name} wants to play again.";
    take_back = "Take back";
    take_back_asked = "You asked to take back your move…";
    take_back_wanted(name) = "{name} asks to take back a move.";
    take_back_declined = "The move stays.";
    take_back_done = "The move was taken back.";
    allow = "Allow";
    no_thanks = "No thanks";
    board_corrected = "The board has been brought up to date.";
    react = "React";
    says(name, words) = "{name}: {words}";
    reaction_hello = "Hello!";
    reaction_nice_move = "Nice move!";
    reaction_oops = "Oops!";
    reaction_wow = "Wow!";
    reaction_thinking = "Thinking…";
    reaction_good_game = "Good game!";

    unknown_room =
        "This room does not exist, or it has expired. A room lasts 7 days from its last move. Ask \
         your friend for a new link.";
    relay_too_new = "This room needs a newer version of the game. Please update it.";
    relay_too_old = "This room’s relay is too old for this version of the game.";
    room_full = "This room is full.";
    relay_busy = "The relay is too busy. Try again in a little while.";
    relay_broken = "The relay is not working properly. Your saved games are safe.";
    refused_seat_taken = "Somebody else took the seat first.";
    refused_too_soon = "Wait a moment before you react again.";
    refused_unavailable = "The relay could not save that yet. Trying again…";
    refused_too_late = "That came too late: the game had moved on.";

    paste_too_long = "That is too long. Paste just the link.";
    no_link_found = "There is no link or room code in that. A code has 12 letters and digits.";
    bad_code = "The code in that link is cut short or mistyped.";
    code_needs_relay = "A code alone needs a relay in Settings. Paste the whole link instead.";
    address_malformed = "That does not look like a relay’s address, such as https://relay.example.";
    address_has_path = "A relay’s address ends after its name or port.";
    address_not_secure = "That relay’s address must start with https://.";
}

impl Text {
    pub fn reaction(self, reaction: Reaction) -> String {
        match reaction {
            Reaction::Hello => self.reaction_hello(),
            Reaction::NiceMove => self.reaction_nice_move(),
            Reaction::Oops => self.reaction_oops(),
            Reaction::Wow => self.reaction_wow(),
            Reaction::Thinking => self.reaction_thinking(),
            Reaction::GoodGame => self.reaction_good_game(),
        }
    }

    pub fn problem(self, problem: Problem) -> String {
        match problem {
            Problem::UnknownRoom => self.unknown_room(),
            Problem::RelayTooNew => self.relay_too_new(),
            Problem::RelayTooOld => self.relay_too_old(),
            Problem::RoomFull => self.room_full(),
            Problem::RelayBusy => self.relay_busy(),
            Problem::RelayBroken => self.relay_broken(),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::SeatTaken => self.refused_seat_taken(),
            Refusal::TooSoon => self.refused_too_soon(),
            Refusal::Unavailable => self.refused_unavailable(),
            // The client asks only for what its own copy of the rules allows.
            _ => self.refused_too_late(),
        }
    }

    pub fn link_error(self, error: LinkError) -> String {
        match error {
            LinkError::TooLong => self.paste_too_long(),
            LinkError::NotFound => self.no_link_found(),
            LinkError::BadCode => self.bad_code(),
            LinkError::NoRelay => self.code_needs_relay(),
            LinkError::Address(error) => self.address_error(error),
        }
    }

    pub fn address_error(self, error: AddressError) -> String {
        match error {
            AddressError::Empty | AddressError::Malformed => self.address_malformed(),
            AddressError::HasPath => self.address_has_path(),
            AddressError::NotSecure => self.address_not_secure(),
        }
    }
}
