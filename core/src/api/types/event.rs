use super::*;

/// What a session starts from.
#[apply(record)]
pub struct Boot {
    /// Each of the `document_names` that exists or could not be read. Missing ones are left out.
    pub saved: Vec<SavedDocument>,
    /// 32 bytes from the system's secure generator. Seeds and seat secrets come from them.
    pub entropy: Vec<u8>,
    /// The player's language, such as `en-US`.
    pub locale: String,
    /// The relay that this build uses for Friend online, if it has one.
    pub relay: Option<String>,
    /// Whether a relay on the local network may use plain HTTP.
    pub plain_http: bool,
    /// In a browser, the game's own address. A page fetches the opening book, and can hand a room
    /// to the app.
    pub page: Option<String>,
}

/// A stored document, as the shell found it.
#[apply(record)]
pub struct SavedDocument {
    /// One of the `document_names`.
    pub name: String,
    /// Its content, or nothing if reading failed. The session never writes over such a document.
    pub bytes: Option<Vec<u8>>,
}

/// A day on the player's calendar.
#[apply(record)]
pub struct CalendarDay {
    /// Such as 2026.
    pub year: i32,
    /// From 1 to 12.
    pub month: i32,
    /// From 1 to 31.
    pub day: i32,
}

/// A key that is not a character.
#[apply(names)]
pub enum BoardKey {
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Space, when no button has the focus.
    Confirm,
}

/// Something that happened. Any event is safe at any time: one that makes no sense is ignored.
#[apply(variants)]
pub enum Event {
    /// The app is in view. It is the first event of a session, and follows each `Background`.
    Foreground {
        /// The local date.
        today: CalendarDay,
        /// Whether the system asks for less motion.
        reduced_motion: bool,
    },
    /// The app is out of view. A rotation or a change of theme is not this.
    Background,
    /// The system's back gesture, Escape, or a sheet or dialog swiped away.
    Back,
    /// The player chose an action, a switch, an option or a point of a graph.
    Press {
        /// Its `id`.
        id: String,
    },
    /// The text in a field changed.
    Edit {
        /// The field's `id`.
        id: String,
        /// All of its text.
        text: String,
    },
    /// A finger or pointer moved to another column, or left the board.
    Aim {
        /// The column's number.
        column: Option<i32>,
    },
    /// A finger lifted over a column, or a screen reader activated one.
    Drop {
        /// The column's number.
        column: i32,
    },
    /// A key went down over a board. Auto-repeat is sent only for the arrows.
    KeyDown {
        /// Which key.
        key: BoardKey,
    },
    /// A letter or digit was typed over a board, with no Control, Alt or Command.
    Shortcut {
        /// What was typed.
        character: String,
    },
    /// The app was opened with a link, or text was shared to it.
    OpenLink {
        /// The link or text, untouched.
        text: String,
    },
    /// The time that `Effect::WakeAt` named has come.
    Wake,
    /// The thinker found something.
    Answered {
        /// What `Thinker::step` returned.
        answer: Answer,
    },
    /// A `Save`, `SetAside` or `Erase` effect has finished.
    Stored {
        /// The effect's `ticket`.
        ticket: i32,
        /// Whether it worked.
        ok: bool,
    },
    /// Another window changed the stored documents.
    SavedElsewhere {
        /// All of them, as for `Boot`.
        saved: Vec<SavedDocument>,
    },
    /// A `LoadBook` effect has finished.
    BookLoaded {
        /// Whether the thinker now has the book.
        ok: bool,
    },
    /// There was no share sheet, so the text of a `Share` effect was copied.
    CopiedInstead,
    /// A socket is open.
    SocketOpened {
        /// Its number in `Effect::Connect`.
        socket: i32,
    },
    /// A text frame arrived.
    SocketFrame {
        /// Its number in `Effect::Connect`.
        socket: i32,
        /// The frame.
        text: String,
    },
    /// A socket closed, failed or could not be opened.
    SocketClosed {
        /// Its number in `Effect::Connect`.
        socket: i32,
    },
}
