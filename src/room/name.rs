//! The name by which a member of a room is shown to the others.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

const MOST_CHARACTERS: usize = 20;

/// One short line of plain text. Every name that is read from a message is made so. An empty name is shown as a
/// generated one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Self {
        let words: Vec<String> =
            text.split_whitespace().map(|word| word.nfc().filter(|&letter| is_visible(letter)).collect()).collect();
        let line = words.iter().filter(|word| !word.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" ");
        Self(shortened(&line, MOST_CHARACTERS))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns this name with `number` at its end, which tells it apart from an equal one.
    pub(super) fn numbered(&self, number: usize) -> Self {
        let ending = format!(" {number}");
        Self(shortened(&self.0, MOST_CHARACTERS - ending.len()) + &ending)
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

fn shortened(text: &str, most_characters: usize) -> String {
    text.chars().take(most_characters).collect::<String>().trim_end().to_owned()
}

/// Whether `letter` is neither a control character nor one that has no width or changes the direction of the text.
fn is_visible(letter: char) -> bool {
    let is_formatting = matches!(
        letter,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    );
    !letter.is_control() && !is_formatting
}
