//! The catalog: every word that a player reads or hears.
//!
//! A message has a key, named arguments and an English template. Templates joined by `|` are
//! plural forms, chosen by the argument `count`. A translation is a [`Language`] in [`LANGUAGES`];
//! whatever it lacks is said in English.

use std::fmt::{Display, Write};

macro_rules! messages {
    ($($key:ident $(($($argument:ident),+))? = $($form:literal)|+;)*) => {
        impl $crate::text::Text {
            $(pub fn $key(self $($(, $argument: impl std::fmt::Display)+)?) -> String {
                let arguments: &[(&str, &dyn std::fmt::Display)] =
                    &[$($((stringify!($argument), &$argument)),+)?];
                self.say(stringify!($key), &[$($form),+], arguments)
            })*
        }
    };
}

mod board;
mod coach;
mod coach_games;
mod coach_guide;
mod coach_puzzles;
mod game;
mod help;
mod menu;
mod online;
mod setup;

struct Language {
    /// The part of a locale before any region, such as `en`.
    tag: &'static str,
    /// Which of a message's forms goes with a count.
    plural_form: fn(u64) -> usize,
    /// The forms of each message, by key.
    messages: &'static [(&'static str, &'static [&'static str])],
}

const ENGLISH: Language =
    Language { tag: "en", plural_form: |count| usize::from(count != 1), messages: &[] };

const LANGUAGES: &[Language] = &[ENGLISH];

/// The catalog in one language. It has a method for each message.
#[derive(Clone, Copy)]
pub struct Text(&'static Language);

impl Text {
    /// The closest language to a locale such as `en-US` or `en_GB`.
    pub fn for_locale(locale: &str) -> Self {
        let tag = locale.split(['-', '_']).next().unwrap_or_default();
        Self(LANGUAGES.iter().find(|it| it.tag.eq_ignore_ascii_case(tag)).unwrap_or(&ENGLISH))
    }

    /// "Blue, Red, Blue".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&self.list_separator())
    }

    fn say(self, key: &str, english: &[&str], arguments: &[(&str, &dyn Display)]) -> String {
        let translated = self.0.messages.iter().find(|(name, _)| *name == key);
        let (language, forms) = translated.map_or((&ENGLISH, english), |it| (self.0, it.1));
        let argument = |name: &str| arguments.iter().find(|it| it.0 == name).map(|it| it.1);
        let count = argument("count").and_then(|count| count.to_string().parse().ok());
        let mut rest = forms[count.map_or(0, language.plural_form).min(forms.len() - 1)];

        // One pass, so that braces in a player's name are never taken for a placeholder.
        let mut said = String::new();
        while let Some((before, opened)) = rest.split_once('{') {
            let (name, after) = opened.split_once('}').unwrap_or((opened, ""));
            debug_assert!(argument(name).is_some(), "{key} has no argument {name}");
            let _ = write!(said, "{before}{}", argument(name).unwrap_or(&name));
            rest = after;
        }
        said + rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POLISH: Language = Language {
        tag: "pl",
        plural_form: |count| match (count, count % 10, count % 100) {
            (1, ..) => 0,
            (_, 2..=4, ..12 | 15..) => 1,
            _ => 2,
        },
        messages: &[("draws", &["{count} remis", "{count} remisy", "{count} remisów"])],
    };

    #[test]
    fn a_count_chooses_the_plural_form() {
        let text = Text::for_locale("en_GB");
        assert_eq!([text.draws(0), text.draws(1), text.draws(2)], ["0 draws", "1 draw", "2 draws"]);
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_falls_back_to_english() {
        let text = Text(&POLISH);
        assert_eq!([text.draws(22), text.draws(12)], ["22 remisy", "12 remisów"]);
        assert_eq!(text.wins(2), "2 wins");
    }

    #[test]
    fn braces_in_a_name_stay_as_typed() {
        assert_eq!(Text::for_locale("").name_wins("{name} {"), "{name} { wins!");
    }
}
