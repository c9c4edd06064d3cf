use super::*;

/// A scrolling list of grouped items, as a screen or a sheet.
#[apply(record)]
pub struct Page {
    /// Names the page for as long as it is open.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// Leaves the page, as `Event::Back` does.
    pub back: Action,
    /// From the top.
    pub groups: Vec<ItemGroup>,
    /// Up to two buttons that stay at the bottom.
    pub actions: Vec<Action>,
}

/// Items that belong together.
#[apply(record)]
pub struct ItemGroup {
    /// Above them.
    pub heading: Option<String>,
    /// From the top.
    pub items: Vec<Item>,
    /// Small print below them.
    pub footnote: Option<String>,
}

/// One row of a page.
#[apply(variants)]
pub enum Item {
    /// Something to read.
    Paragraph {
        /// Plain text.
        text: String,
    },
    /// A row that is a button.
    Entry {
        /// What it does.
        action: Action,
        /// A second line.
        detail: Option<String>,
        /// Whether it leads to another screen, and so has a chevron where those are the custom.
        navigates: bool,
    },
    /// A switch. Flipping it sends `Event::Press`.
    Flip {
        /// Its id and words.
        action: Action,
        /// A second line.
        detail: Option<String>,
        /// Whether it is on.
        on: bool,
    },
    /// A choice among two to four short options: side by side where they fit, stacked if not.
    Choice {
        /// What is being chosen.
        label: String,
        /// The options.
        options: Vec<ChoiceOption>,
        /// Says more about the selected one.
        detail: Option<String>,
    },
    /// A text box.
    Input {
        /// What it holds.
        field: InputField,
    },
    /// A number at the end of a row, set like a player's score. The two are read out as one.
    Tally {
        /// What was counted.
        label: String,
        /// How many.
        score: String,
    },
    /// A link or code to pass on, selectable and set in large fixed-width type.
    Code {
        /// What it is.
        label: String,
        /// The link or code.
        text: String,
    },
    /// A QR code, dark on white in either theme, with a margin of four modules.
    Qr {
        /// Its accessible name.
        label: String,
        /// How many modules wide and high it is.
        size: i32,
        /// Row by row from the top left: 1 for dark, 0 for light.
        modules: Vec<u8>,
    },
    /// A small board to look at. Its `label` describes it whole.
    Diagram {
        /// What it shows.
        board: Board,
    },
    /// Work that is under way.
    Waiting {
        /// What and how far.
        activity: Busy,
    },
}

/// One option of a choice.
#[apply(record)]
pub struct ChoiceOption {
    /// Selects it.
    pub action: Action,
    /// A piece to show beside its words.
    pub ink: Option<Ink>,
    /// Whether it is the current one.
    pub selected: bool,
}

/// A text box of one line. Each change sends `Event::Edit`.
#[apply(record)]
pub struct InputField {
    /// Unique on its page.
    pub id: String,
    /// Its accessible name, shown above it.
    pub label: String,
    /// What it holds. While the box has the focus, the shell's own copy of the text rules.
    pub text: String,
    /// Shown while it is empty.
    pub placeholder: String,
    /// Whether it takes a person's name. Otherwise turn off capitals and autocorrection.
    pub is_name: bool,
    /// What is wrong with the text.
    pub problem: Option<String>,
    /// A button beside it, which Enter also presses.
    pub submit: Option<Action>,
}
