use serde::{Deserialize, Serialize};

use crate::api::Ink;

/// The choices that hold for every game.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Settings {
    pub sounds: bool,
    pub haptics: bool,
    pub coach_marks: bool,
    pub opening_ink: Ink,
    /// A relay to use in place of the built-in one.
    pub relay: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sounds: true,
            haptics: true,
            coach_marks: false,
            opening_ink: Ink::Blue,
            relay: None,
        }
    }
}
