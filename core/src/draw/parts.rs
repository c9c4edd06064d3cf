//! Short ways to build the records of a screen.

use crate::api::{
    Action, Board, BoardScreen, Emphasis, Glyph, Item, ItemGroup, Page, Screen, TurnClock,
};
use crate::text::Text;

/// The last seconds of a turn, which tick.
const URGENT_MS: i64 = 3000;

impl Action {
    /// The id of every action that does what `Event::Back` does.
    pub(crate) const BACK: &str = "back";

    pub(crate) fn new(id: impl Into<String>, label: String) -> Self {
        Self { id: id.into(), label, glyph: None, emphasis: Emphasis::Plain, enabled: true }
    }

    pub(crate) fn back(text: Text) -> Self {
        Self::new(Self::BACK, text.back()).glyph(Glyph::Back)
    }

    pub(crate) fn glyph(self, glyph: Glyph) -> Self {
        Self { glyph: Some(glyph), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub(crate) fn destructive(self) -> Self {
        Self { emphasis: Emphasis::Destructive, ..self }
    }
}

impl ItemGroup {
    pub(crate) fn headed(self, heading: String) -> Self {
        Self { heading: Some(heading), ..self }
    }
}

impl Page {
    /// The page as a sheet, which is closed and not gone back from.
    pub(crate) fn closable(self, text: Text) -> Self {
        Self { back: Action::new(Action::BACK, text.close()).glyph(Glyph::Close), ..self }
    }
}

impl TurnClock {
    pub(crate) fn new(total_ms: i64, remaining_ms: i64, deadline: Option<i64>, text: Text) -> Self {
        let remaining_ms = remaining_ms.clamp(0, total_ms);
        let seconds = (remaining_ms + 999) / 1000;
        Self {
            text: seconds.to_string(),
            label: text.seconds_left(seconds),
            total_ms: total_ms as i32,
            remaining_ms: remaining_ms as i32,
            deadline_ms: deadline,
            urgent: deadline.is_some() && remaining_ms <= URGENT_MS,
        }
    }

    /// When a countdown to `deadline` next shows another number.
    pub(crate) fn next_tick(deadline: i64, now: i64) -> i64 {
        deadline - (deadline - now - 1).max(0) / 1000 * 1000
    }
}

impl From<Page> for Screen {
    fn from(content: Page) -> Self {
        Self::Read { content }
    }
}

impl From<BoardScreen> for Screen {
    fn from(content: BoardScreen) -> Self {
        Self::Play { content }
    }
}

pub fn page(id: &str, title: String, groups: Vec<ItemGroup>, text: Text) -> Page {
    Page { id: id.into(), title, back: Action::back(text), groups, actions: Vec::new() }
}

/// A screen with a way back, a status and a board, and nothing else yet.
pub fn board_screen(
    id: &str,
    title: String,
    status: String,
    board: Board,
    text: Text,
) -> BoardScreen {
    BoardScreen {
        id: id.into(),
        title,
        back: Some(Action::back(text)),
        setup: None,
        tools: Vec::new(),
        players: Vec::new(),
        standing: None,
        status,
        status_ink: None,
        detail: None,
        clock: None,
        activity: None,
        board,
        graph: None,
        actions: Vec::new(),
    }
}

pub fn group(items: Vec<Item>) -> ItemGroup {
    ItemGroup { heading: None, items, footnote: None }
}

pub fn paragraphs(texts: impl IntoIterator<Item = String>) -> ItemGroup {
    group(texts.into_iter().map(|text| Item::Paragraph { text }).collect())
}

/// A row that leads to another screen.
pub fn entry(action: Action, detail: Option<String>) -> Item {
    Item::Entry { action, detail, navigates: true }
}
