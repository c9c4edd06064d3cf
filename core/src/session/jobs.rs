//! Keeps the thinker on the one task that is wanted.

use super::outbox::Outbox;
use crate::api::{Action, Answer, BoardScreen, Busy, Effect, Glyph, ThinkJob};
use crate::text::Text;
use crate::think::{Finding, Task};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Book {
    NotAskedFor,
    Loading,
    Failed,
    Ready,
}

pub struct Jobs {
    last_id: i32,
    running: Option<Task>,
    book: Book,
    waiting_for_book: bool,
}

impl Jobs {
    pub const RETRY_BOOK: &str = "retry-book";

    pub fn new(has_book: bool) -> Self {
        let book = if has_book { Book::Ready } else { Book::NotAskedFor };
        Self { last_id: 0, running: None, book, waiting_for_book: false }
    }

    pub fn want(&mut self, wanted: Option<Task>, text: Text, out: &mut Outbox) {
        if self.book == Book::NotAskedFor {
            self.book = Book::Loading;
            out.push(Effect::LoadBook);
        }
        let waiting = self.book != Book::Ready && wanted.as_ref().is_some_and(Task::needs_book);
        if waiting && !self.waiting_for_book {
            out.announce(self.book_news(text));
        }
        self.waiting_for_book = waiting;

        let wanted = wanted.filter(|_| !waiting);
        if wanted == self.running {
            return;
        }
        out.push(match wanted.as_ref().and_then(|task| serde_json::to_string(task).ok()) {
            Some(task) => {
                self.last_id = self.last_id.wrapping_add(1);
                Effect::Think { job: ThinkJob { id: self.last_id, task } }
            }
            None => Effect::StopThinking,
        });
        self.running = wanted;
    }

    /// What `answer` says, unless it comes too late to matter.
    pub fn accept(&self, answer: &Answer) -> Option<Finding> {
        self.running.as_ref().filter(|_| answer.job == self.last_id)?;
        serde_json::from_str(&answer.finding).ok()
    }

    pub fn book_loaded(&mut self, ok: bool) {
        if self.book == Book::Loading {
            self.set_book(if ok { Book::Ready } else { Book::Failed });
        }
    }

    pub fn retry_book(&mut self) {
        if self.book == Book::Failed {
            self.set_book(Book::NotAskedFor);
        }
    }

    /// Says so on `screen` if it is waiting for the book.
    pub fn show_wait(&self, screen: &mut BoardScreen, text: Text) {
        if !self.waiting_for_book {
            return;
        }
        if self.book == Book::Failed {
            (screen.activity, screen.detail) = (None, Some(self.book_news(text)));
            screen.actions.truncate(3);
            let retry = Action::new(Self::RETRY_BOOK, text.retry());
            screen.actions.push(retry.glyph(Glyph::Repeat).primary());
        } else {
            screen.activity = Some(Busy { label: self.book_news(text), percent: None });
        }
    }

    fn set_book(&mut self, book: Book) {
        // Any wait that goes on is then announced afresh.
        (self.book, self.waiting_for_book) = (book, false);
    }

    fn book_news(&self, text: Text) -> String {
        if self.book == Book::Failed { text.book_failed() } else { text.book_loading() }
    }
}
