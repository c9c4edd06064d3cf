//! What the player is told and the shell is asked, gathered over one event.

use crate::api::{Action, Effect, Glyph, Notice};
use crate::text::Text;

const BRIEF_NOTICE_MS: i64 = 3000;

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    to_say: Vec<String>,
    /// News that stays until it is dismissed.
    warnings: Vec<String>,
    /// News that goes by itself, and when.
    brief: Option<(String, i64)>,
}

impl Outbox {
    pub const DISMISS: &str = "dismiss";

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Has the screen reader say a sentence.
    pub fn announce(&mut self, sentence: String) {
        self.to_say.push(sentence);
    }

    /// Shows and says something that must not be missed.
    pub fn warn(&mut self, sentence: String) {
        if !self.warnings.contains(&sentence) {
            self.announce(sentence.clone());
            self.warnings.push(sentence);
        }
    }

    /// Shows and says something for a moment.
    pub fn mention(&mut self, sentence: String, now: i64) {
        self.announce(sentence.clone());
        self.brief = Some((sentence, now + BRIEF_NOTICE_MS));
    }

    pub fn dismiss(&mut self) {
        if self.brief.take().is_none() {
            self.clear_warnings();
        }
    }

    pub fn clear_warnings(&mut self) {
        self.warnings.clear();
    }

    pub fn notice(&mut self, now: i64, text: Text) -> Option<Notice> {
        self.brief.take_if(|(_, until)| *until <= now);
        let warnings = || (!self.warnings.is_empty()).then(|| self.warnings.join(" "));
        let news = self.brief.clone().map(|(sentence, _)| sentence).or_else(warnings)?;
        let dismiss = Action::new(Self::DISMISS, text.dismiss()).glyph(Glyph::Close);
        Some(Notice { text: news, dismiss })
    }

    pub fn wake_at(&self) -> Option<i64> {
        self.brief.as_ref().map(|&(_, until)| until)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        if !self.to_say.is_empty() {
            let text = std::mem::take(&mut self.to_say).join(" ");
            self.push(Effect::Announce { text });
        }
        std::mem::take(&mut self.effects)
    }
}
