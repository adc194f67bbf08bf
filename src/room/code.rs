//! The code that lets someone into a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Six random characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; RoomCode::LENGTH]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code has six letters and digits, such as KQ7MZD, and never 0, O, 1, I or L")]
pub struct RoomCodeError;

impl RoomCode {
    /// The characters of a code. Those that are easily mistaken for each other, 0, O, 1, I and L, are left out.
    pub const ALPHABET: &str = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    pub const LENGTH: usize = 6;

    pub fn random() -> Self {
        let alphabet = Self::ALPHABET.as_bytes();
        Self(std::array::from_fn(|_| alphabet[rand::random_range(0..alphabet.len())]))
    }

    /// Returns the code in two groups of three, which are easier to copy from a screen.
    pub fn spaced(self) -> String {
        let mut text = self.to_string();
        text.insert(Self::LENGTH / 2, ' ');
        text
    }
}

/// Accepts small letters and spaces too.
impl FromStr for RoomCode {
    type Err = RoomCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.replace(' ', "").to_ascii_uppercase();
        let characters = letters.as_bytes().try_into().map_err(|_| RoomCodeError)?;
        letters.chars().all(|letter| Self::ALPHABET.contains(letter)).then_some(Self(characters)).ok_or(RoomCodeError)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = RoomCodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}
