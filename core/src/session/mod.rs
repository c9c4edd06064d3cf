//! The state machine: it routes an event to the scene in view, then works out what to show and
//! what the shell must do.

mod controls;
mod documents;
mod jobs;
mod layer;
mod outbox;
mod scene;
mod stack;
mod visit;
mod world;

pub use documents::Documents;
pub use layer::{Layer, Navigation};
pub use scene::{Next, Offers, Question, Scene};
pub use world::World;

use self::controls::{Controls, Intent};
use self::jobs::Jobs;
use self::outbox::Outbox;
use self::stack::Stack;
use crate::api::{Action, Boot, Effect, Event, Screen, Update};
use crate::online::Input;
use crate::protocol::MAX_PASTE_BYTES;
use crate::scenes::open_link;

/// Far beyond any real clock, and far enough from the end of `i64` for any sum to fit.
const MAX_TIME_MS: i64 = 1 << 52;

pub struct Machine {
    world: World,
    stack: Stack,
    jobs: Jobs,
    controls: Option<Controls>,
    wake_at: Option<i64>,
}

impl Machine {
    pub fn new(boot: Boot) -> Self {
        let mut world = World::new(boot);
        Self {
            jobs: Jobs::new(!world.in_browser()),
            stack: Stack::new(&mut world),
            world,
            controls: None,
            wake_at: None,
        }
    }

    pub fn dispatch(&mut self, event: Event, now_ms: i64) -> Update {
        self.world.now = now_ms.clamp(self.world.now, MAX_TIME_MS);
        self.handle(event);
        self.settle()
    }

    /// Goes back to the game after a fault, keeping the documents.
    pub fn recover(&mut self) -> Update {
        self.world.leave_room();
        self.stack = Stack::new(&mut self.world);
        self.world.out.warn(self.world.text.something_went_wrong());
        self.settle()
    }

    fn handle(&mut self, event: Event) {
        let world = &mut self.world;
        match event {
            Event::Foreground { today, reduced_motion } => {
                (world.foreground, world.today) = (true, today);
                world.reduced_motion = reduced_motion;
                world.tell_room(Input::Foreground);
                self.jobs.retry_book();
            }
            Event::Background => {
                (world.foreground, world.aim) = (false, None);
                world.tell_room(Input::Background);
                world.docs.retry_failed_writes();
            }
            Event::Back => self.press(Action::BACK),
            Event::Press { id } => self.press(&id),
            Event::Edit { id, text } => self.stack.top().edit(&id, clipped(text), world),
            Event::Aim { column } => self.controls.iter().for_each(|it| it.aim(column, world)),
            Event::Drop { column } => self.control(|it, world| it.tap(column, world)),
            Event::KeyDown { key } => self.control(|it, world| it.key(key, world)),
            Event::Shortcut { character } => self.control(|it, _| it.shortcut(&character)),
            Event::OpenLink { text } => {
                let navigation = open_link(&text, world);
                self.stack.navigate(navigation, world);
            }
            Event::Wake => self.wake_at = None,
            Event::Answered { answer } => {
                if let Some(finding) = self.jobs.accept(&answer) {
                    self.stack.top().found(finding, world);
                }
            }
            Event::Stored { ticket, ok } => {
                world.docs.stored(ticket, ok, world.now, world.text, &mut world.out);
            }
            Event::SavedElsewhere { saved } => world.docs.load(&saved, world.text, &mut world.out),
            Event::BookLoaded { ok } => self.jobs.book_loaded(ok),
            Event::CopiedInstead => world.out.mention(world.text.copied_instead(), world.now),
            Event::SocketOpened { socket } => world.tell_room(Input::Opened(socket)),
            Event::SocketFrame { socket, text } => world.tell_room(Input::Frame(socket, text)),
            Event::SocketClosed { socket } => world.tell_room(Input::Closed(socket)),
        }
    }

    fn control(&mut self, read: impl FnOnce(&Controls, &mut World) -> Option<Intent>) {
        match self.controls.as_ref().and_then(|controls| read(controls, &mut self.world)) {
            Some(Intent::Play(column)) => self.stack.top().play(column, &mut self.world),
            Some(Intent::Press(id)) => self.press(&id),
            None => {}
        }
    }

    fn press(&mut self, id: &str) {
        let navigation = match id {
            Outbox::DISMISS => return self.world.out.dismiss(),
            Jobs::RETRY_BOOK => return self.jobs.retry_book(),
            Action::BACK if !self.can_go_back() => return,
            Action::BACK => self.stack.top().back(&mut self.world),
            _ => self.stack.top().press(id, &mut self.world),
        };
        self.stack.navigate(navigation, &mut self.world);
    }

    fn can_go_back(&mut self) -> bool {
        !self.stack.is_home() || self.stack.top().prompt().is_some()
    }

    /// Compares what is wanted now with what the shell was last asked, and asks for the difference.
    fn settle(&mut self) -> Update {
        let world = &mut self.world;
        self.stack.sync(world);
        world.docs.flush(&mut world.out);
        world.connect_once_saved();

        let task = self.stack.top().task(world).filter(|_| world.foreground);
        self.jobs.want(task, world.text, &mut world.out);

        let notice = world.out.notice(world.now, world.text);
        let wakes = self.stack.layers().map(|layer| layer.wake_at(world));
        let wake_at = wakes.chain([world.out.wake_at()]).flatten().min();
        if wake_at != std::mem::replace(&mut self.wake_at, wake_at) {
            world.out.push(wake_at.map_or(Effect::CancelWake, |at_ms| Effect::WakeAt { at_ms }));
        }

        let (mut screens, mut sheet) = (Vec::new(), None);
        for layer in self.stack.layers() {
            match layer.present(world) {
                Screen::Read { content } if layer.is_sheet() => sheet = Some(content),
                screen => screens.push(screen),
            }
        }
        let prompt = self.stack.top().prompt();
        self.controls = match screens.last_mut() {
            Some(Screen::Play { content }) if sheet.is_none() && prompt.is_none() => {
                self.jobs.show_wait(content, world.text);
                Some(Controls(content.clone()))
            }
            _ => None,
        };
        let link = world.room_link().map(ToString::to_string);
        let effects = world.out.take_effects();
        Update { screens, sheet, prompt, notice, can_go_back: self.can_go_back(), link, effects }
    }
}

#[cfg(test)]
impl Machine {
    pub fn open(&mut self, scene: impl Scene) {
        self.stack.navigate(Navigation::Open(Layer::screen(scene)), &mut self.world);
    }
}

/// `text`, cut to just over the limit: enough for a scene to see that it is too long.
fn clipped(mut text: String) -> String {
    text.truncate(text.ceil_char_boundary(MAX_PASTE_BYTES + 1));
    text
}
