//! The scenario runner, for the shells' tests. No app is built with it.

use std::sync::Mutex;

use four_core::api::{Boot, Event, SavedDocument, Update};
use four_replay::Step;

use crate::lock;

#[uniffi::remote(Enum)]
pub enum Step {
    Launch { boot: Boot },
    Send { event: Event },
    Advance { now_ms: i64 },
    Think,
}

#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum ScenarioError {
    #[error("{reason}")]
    Failed { reason: String },
}

fn failed(error: impl std::fmt::Display) -> ScenarioError {
    ScenarioError::Failed { reason: format!("{error:#}") }
}

/// One file of `tests/scenarios`, being replayed. It also stands in for the disk.
#[derive(uniffi::Object)]
pub struct Scenario(Mutex<four_replay::Scenario>);

#[uniffi::export]
impl Scenario {
    #[uniffi::constructor]
    pub fn new(json: &str) -> Result<Self, ScenarioError> {
        four_replay::Scenario::new(json).map(|scenario| Self(Mutex::new(scenario))).map_err(failed)
    }

    pub fn next_step(&self) -> Result<Option<Step>, ScenarioError> {
        lock(&self.0).next_step().map_err(failed)
    }

    pub fn observe(&self, update: Update) {
        lock(&self.0).device().observe(update);
    }

    pub fn transcript(&self) -> String {
        lock(&self.0).transcript().to_owned()
    }

    pub fn read(&self) -> Vec<SavedDocument> {
        lock(&self.0).device().disk.read()
    }

    pub fn write(&self, name: String, text: String) -> bool {
        lock(&self.0).device().disk.write(name, text)
    }

    pub fn set_aside(&self, name: &str) -> bool {
        lock(&self.0).device().disk.set_aside(name)
    }

    pub fn erase(&self) -> bool {
        lock(&self.0).device().disk.erase()
    }
}

/// The transcript of a scenario when Rust alone replays it.
#[uniffi::export]
pub fn reference_transcript(json: &str) -> Result<String, ScenarioError> {
    four_replay::reference_transcript(json).map_err(failed)
}
