//! A scene on the stack, with its own command type hidden.

use four_engine::rules::Column;

use super::{Next, Offers, Question, Scene, World};
use crate::api::{Action, Prompt, Screen};
use crate::think::{Finding, Task};

const CONFIRM: &str = "confirm";

/// A change to the stack.
pub enum Navigation {
    Stay,
    Close,
    Home,
    Open(Box<dyn AnyLayer>),
    /// Closes every scene but the first, then opens this one.
    OpenOverHome(Box<dyn AnyLayer>),
}

/// [`Scene`], for a scene of any type.
pub trait AnyLayer: Send {
    fn is_sheet(&self) -> bool;
    fn prompt(&self) -> Option<Prompt>;
    fn present(&mut self, world: &World) -> Screen;
    fn press(&mut self, id: &str, world: &mut World) -> Navigation;
    fn back(&mut self, world: &mut World) -> Navigation;
    fn edit(&mut self, id: &str, text: String, world: &mut World);
    fn play(&mut self, column: Column, world: &mut World);
    fn sync(&mut self, on_top: bool, world: &mut World);
    fn wake_at(&self, world: &World) -> Option<i64>;
    fn task(&self, world: &World) -> Option<Task>;
    fn found(&mut self, finding: Finding, world: &mut World);
    fn is_stale(&self, world: &World) -> bool;
}

pub struct Layer<S: Scene> {
    scene: S,
    is_sheet: bool,
    offers: Offers<S::Command>,
    asking: Option<(Question, S::Command)>,
}

impl<S: Scene> Layer<S> {
    pub fn screen(scene: S) -> Box<dyn AnyLayer> {
        Box::new(Self { scene, is_sheet: false, offers: Offers::default(), asking: None })
    }

    pub fn sheet(scene: S) -> Box<dyn AnyLayer> {
        Box::new(Self { scene, is_sheet: true, offers: Offers::default(), asking: None })
    }

    fn follow(&mut self, next: Next<S::Command>) -> Navigation {
        match next {
            Next::Stay => Navigation::Stay,
            Next::Close => Navigation::Close,
            Next::Home => Navigation::Home,
            Next::Open(layer) => Navigation::Open(layer),
            Next::Ask(question, command) => {
                self.asking = Some((question, command));
                Navigation::Stay
            }
        }
    }
}

impl<S: Scene> AnyLayer for Layer<S> {
    fn is_sheet(&self) -> bool {
        self.is_sheet
    }

    fn prompt(&self) -> Option<Prompt> {
        self.asking.as_ref().map(|(question, _)| Prompt {
            title: question.title.clone(),
            text: question.text.clone(),
            confirm: Action::new(CONFIRM, question.confirm.clone()).destructive(),
            cancel: Action::new(Action::BACK, question.cancel.clone()),
        })
    }

    fn present(&mut self, world: &World) -> Screen {
        self.offers = Offers::default();
        self.scene.present(world, &mut self.offers)
    }

    fn press(&mut self, id: &str, world: &mut World) -> Navigation {
        let command = match self.asking {
            Some(_) => self.asking.take_if(|_| id == CONFIRM).map(|(_, command)| command),
            None => self.offers.find(id),
        };
        let next = command.map_or(Next::Stay, |command| self.scene.press(command, world));
        self.follow(next)
    }

    fn back(&mut self, world: &mut World) -> Navigation {
        let next = if self.asking.take().is_some() { Next::Stay } else { self.scene.leave(world) };
        self.follow(next)
    }

    fn edit(&mut self, id: &str, text: String, world: &mut World) {
        if let Some(field) = self.offers.find(id).filter(|_| self.asking.is_none()) {
            self.scene.edit(field, text, world);
        }
    }

    fn play(&mut self, column: Column, world: &mut World) {
        self.scene.play(column, world);
    }

    fn sync(&mut self, on_top: bool, world: &mut World) {
        self.scene.sync(on_top && world.foreground && self.asking.is_none(), world);
    }

    fn wake_at(&self, world: &World) -> Option<i64> {
        self.scene.wake_at(world)
    }

    fn task(&self, world: &World) -> Option<Task> {
        self.scene.task(world)
    }

    fn found(&mut self, finding: Finding, world: &mut World) {
        self.scene.found(finding, world);
    }

    fn is_stale(&self, world: &World) -> bool {
        self.scene.is_stale(world)
    }
}
