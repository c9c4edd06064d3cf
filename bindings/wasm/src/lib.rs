//! The bridge to the browser.
//!
//! Values cross as JSON text, in the shapes that `four-wasm-bindgen` declares for TypeScript. Text
//! of the wrong shape throws an `Error` and changes nothing.

#[cfg(feature = "scenarios")]
mod scenario;

use four_core::api;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// The game, on the page's main thread.
#[wasm_bindgen]
pub struct Session(api::Session);

#[wasm_bindgen]
impl Session {
    /// Starts from a `Boot`.
    #[wasm_bindgen(constructor)]
    pub fn new(boot: &str) -> Result<Self, JsError> {
        Ok(Self(api::Session::new(decode(boot)?)))
    }

    /// Takes an `Event` and returns an `Update`.
    pub fn dispatch(&mut self, event: &str, now_ms: f64) -> Result<String, JsError> {
        encode(&self.0.dispatch(decode(event)?, now_ms as i64))
    }
}

/// The search, in a worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(api::Thinker);

#[wasm_bindgen]
impl Thinker {
    /// A thinker with no job and no book.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a `ThinkJob` in place of any other.
    pub fn start(&mut self, job: &str) -> Result<(), JsError> {
        self.0.start(decode(job)?);
        Ok(())
    }

    /// Thinks for a moment and returns a `ThinkStep`.
    pub fn step(&mut self) -> Result<String, JsError> {
        encode(&self.0.step())
    }

    /// Takes the opening book, and says whether it could be read.
    #[wasm_bindgen(js_name = loadBook)]
    pub fn load_book(&mut self, bytes: &[u8]) -> bool {
        self.0.load_book(bytes)
    }
}

/// The documents to read for `Boot.saved`.
#[wasm_bindgen(js_name = documentNames)]
pub fn document_names() -> Vec<String> {
    api::document_names()
}

/// The sound of a `Cue`, as a WAV file.
#[wasm_bindgen(js_name = soundWav)]
pub fn sound_wav(cue: &str) -> Result<Vec<u8>, JsError> {
    Ok(api::sound_wav(decode(cue)?))
}

fn decode<T: DeserializeOwned>(json: &str) -> Result<T, JsError> {
    Ok(serde_json::from_str(json)?)
}

fn encode(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}
