use super::*;

/// All that a shell shows, and what it must do, after an event.
#[apply(record)]
pub struct Update {
    /// The stack of screens, never empty. The last is in view.
    pub screens: Vec<Screen>,
    /// A sheet over them.
    pub sheet: Option<Page>,
    /// A dialog over everything.
    pub prompt: Option<Prompt>,
    /// A banner for the sheet, or else for the screen in view. It must not cover a board.
    pub notice: Option<Notice>,
    /// Whether `Event::Back` would close something. If not, going back leaves the app.
    pub can_go_back: bool,
    /// The link to the open room, for a browser's address bar.
    pub link: Option<String>,
    /// What to do.
    pub effects: Vec<Effect>,
}

/// Every screen has one of two layouts, so a new one needs no shell code.
#[apply(variants)]
pub enum Screen {
    /// A game, a review, a puzzle or a lesson.
    Play {
        /// What it shows.
        content: BoardScreen,
    },
    /// The menu, settings, a lobby, a list or something to read.
    Read {
        /// What it shows.
        content: Page,
    },
}

/// A large board, with who is playing above it and the controls below.
#[apply(record)]
pub struct BoardScreen {
    /// Names the screen for as long as it is on the stack.
    pub id: String,
    /// For the top bar.
    pub title: String,
    /// Leaves the screen. The first screen has none.
    pub back: Option<Action>,
    /// Says who the opponent is, and opens Setup. It takes the title's place.
    pub setup: Option<Action>,
    /// Icon buttons at the end of the top bar.
    pub tools: Vec<Action>,
    /// The two players, or none.
    pub players: Vec<PlayerCard>,
    /// A few words between the players, such as the draws or "Game 2 of 4".
    pub standing: Option<String>,
    /// Whose turn it is, or the result.
    pub status: String,
    /// The piece to show beside the status.
    pub status_ink: Option<Ink>,
    /// A sentence or two under the status, such as a hint.
    pub detail: Option<String>,
    /// The countdown of a timed game.
    pub clock: Option<TurnClock>,
    /// Work that is under way.
    pub activity: Option<Busy>,
    /// The board.
    pub board: Board,
    /// Who was winning, move by move.
    pub graph: Option<Graph>,
    /// Up to four buttons under the thumb.
    pub actions: Vec<Action>,
}

/// Something that the player can choose. Choosing it sends `Event::Press`.
#[apply(record)]
pub struct Action {
    /// Unique on its screen, and the same from one update to the next. Its spelling is private.
    pub id: String,
    /// Its words, which are also its accessible name.
    pub label: String,
    /// Its picture.
    pub glyph: Option<Glyph>,
    /// How much it stands out.
    pub emphasis: Emphasis,
    /// Whether it can be chosen now.
    pub enabled: bool,
}

/// How much an action stands out.
#[apply(names)]
pub enum Emphasis {
    /// Not at all.
    Plain,
    /// It is the likely next step.
    Primary,
    /// It throws something away.
    Destructive,
}

/// A picture that each shell draws in its platform's style.
#[apply(names)]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub enum Glyph {
    Back,
    Book,
    Bulb,
    Check,
    Chart,
    Close,
    Copy,
    Flag,
    Gear,
    History,
    Lock,
    Menu,
    Next,
    People,
    Play,
    Plus,
    Previous,
    Puzzle,
    Repeat,
    Share,
    Smile,
    Trash,
    Undo,
}

/// One player's name, piece and score.
#[apply(record)]
pub struct PlayerCard {
    /// As typed: never markup.
    pub name: String,
    /// Their piece.
    pub ink: Ink,
    /// Their wins.
    pub score: String,
    /// A word or two under the name, such as "Away" or a reaction.
    pub note: Option<String>,
    /// Whether it is their turn, or they have won.
    pub active: bool,
    /// The whole card, for a screen reader.
    pub label: String,
}

/// The time left for a move. The session wakes each second to renew it.
#[apply(record)]
pub struct TurnClock {
    /// The whole seconds left.
    pub text: String,
    /// The same, for a screen reader.
    pub label: String,
    /// The length of a turn.
    pub total_ms: i32,
    /// What is left of it as of this update.
    pub remaining_ms: i32,
    /// When it runs out, on the clock that `dispatch` is given. Nothing while it is stopped.
    pub deadline_ms: Option<i64>,
    /// Whether time is nearly up.
    pub urgent: bool,
}

/// Work that is under way.
#[apply(record)]
pub struct Busy {
    /// What is being done.
    pub label: String,
    /// How much of it is done, from 0 to 100, if that is known.
    pub percent: Option<i32>,
}

/// Who was winning after each move. To a screen reader it is one slider over its points.
#[apply(record)]
pub struct Graph {
    /// Its accessible name.
    pub label: String,
    /// Who is winning above the middle line.
    pub upper: Ink,
    /// Who is winning below it.
    pub lower: Ink,
    /// One for the empty board and one for each move.
    pub points: Vec<GraphPoint>,
    /// The index of the point that the board shows.
    pub current: i32,
}

/// One position of a graph.
#[apply(record)]
pub struct GraphPoint {
    /// Send it with `Event::Press` to go there.
    pub id: String,
    /// The slider's spoken value.
    pub label: String,
    /// From -100 (the bottom) to 100 (the top), or nothing while it is unknown.
    pub height: Option<i32>,
    /// Whether this is the move that decided the game.
    pub deciding: bool,
}

/// A question that must be answered before going on.
#[apply(record)]
pub struct Prompt {
    /// The question.
    pub title: String,
    /// What follows from it.
    pub text: String,
    /// Yes.
    pub confirm: Action,
    /// No, which is also what `Event::Back` means.
    pub cancel: Action,
}

/// News that is not about the game, such as a save that failed. It is also announced.
#[apply(record)]
pub struct Notice {
    /// The news.
    pub text: String,
    /// Closes the banner.
    pub dismiss: Action,
}
