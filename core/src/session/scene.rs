//! What it takes to be a screen.

use std::fmt::Debug;

use four_engine::rules::Column;

use super::World;
use super::layer::{AnyLayer, Layer};
use crate::api::{Action, ChoiceOption, Item, Screen};
use crate::think::{Finding, Task};

/// One screen's state and behavior. Only the scene in view gets input and the thinker.
pub trait Scene: Send + 'static {
    /// What its actions do. Each command's `Debug` form is its action's id.
    type Command: Copy + Debug + Send;

    /// Draws the scene. Only the commands put on offer here can be pressed.
    fn present(&self, world: &World, offers: &mut Offers<Self::Command>) -> Screen;

    fn press(&mut self, command: Self::Command, world: &mut World) -> Next<Self::Command>;

    /// The text of the field that was offered as `field` has changed.
    fn edit(&mut self, _field: Self::Command, _text: String, _world: &mut World) {}

    /// The player chose a column that the board showed as enabled.
    fn play(&mut self, _column: Column, _world: &mut World) {}

    /// Runs after every event, on every scene of the stack: the place to act on time passing.
    fn sync(&mut self, _in_view: bool, _world: &mut World) {}

    /// When `sync` next has something to do.
    fn wake_at(&self, _world: &World) -> Option<i64> {
        None
    }

    /// What the thinker should be working on. Any change stops or replaces its job.
    fn task(&self, _world: &World) -> Option<Task> {
        None
    }

    /// Something that the current `task` found.
    fn found(&mut self, _finding: Finding, _world: &mut World) {}

    /// The player went back.
    fn leave(&mut self, _world: &mut World) -> Next<Self::Command> {
        Next::Close
    }

    /// Whether what it shows has ceased to exist, so that it must close.
    fn is_stale(&self, _world: &World) -> bool {
        false
    }
}

/// Where a command leads.
pub enum Next<C> {
    Stay,
    /// Closes this scene.
    Close,
    /// Closes every scene but the first.
    Home,
    /// Opens a scene over this one, or in place of this one if it is a sheet.
    Open(Box<dyn AnyLayer>),
    /// Asks first, and presses the command if the player agrees.
    Ask(Question, C),
}

impl<C> Next<C> {
    pub fn open(scene: impl Scene) -> Self {
        Self::Open(Layer::screen(scene))
    }

    /// Opens a scene that presents a page, as a sheet.
    pub fn sheet(scene: impl Scene) -> Self {
        Self::Open(Layer::sheet(scene))
    }
}

/// The words of a prompt about something that cannot be undone.
pub struct Question {
    pub title: String,
    pub text: String,
    pub confirm: String,
    pub cancel: String,
}

/// The commands that the player can reach from what is on screen.
pub struct Offers<C>(Vec<(String, C)>);

impl<C> Default for Offers<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Copy + Debug> Offers<C> {
    /// Offers `command`, and returns the id that presses it.
    pub fn id(&mut self, command: C) -> String {
        let id = format!("{command:?}");
        self.0.push((id.clone(), command));
        id
    }

    pub fn action(&mut self, command: C, label: String) -> Action {
        Action::new(self.id(command), label)
    }

    /// An action that is shown either way, but can be pressed only if `enabled`.
    pub fn action_if(&mut self, enabled: bool, command: C, label: String) -> Action {
        let action = Action { enabled, ..self.action(command, label) };
        if !enabled {
            self.0.pop();
        }
        action
    }

    pub fn flip(&mut self, command: C, label: String, detail: Option<String>, on: bool) -> Item {
        Item::Flip { action: self.action(command, label), detail, on }
    }

    pub fn option(&mut self, command: C, label: String, selected: bool) -> ChoiceOption {
        ChoiceOption { action: self.action(command, label), ink: None, selected }
    }

    pub(super) fn find(&self, id: &str) -> Option<C> {
        self.0.iter().find(|(offered, _)| offered == id).map(|&(_, command)| command)
    }
}
