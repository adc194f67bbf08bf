//! The code that lets someone into a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The characters of a code. Those that are easily mistaken for each other, 0, O, 1, I and L, are left out.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// Six random characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; 6]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code has six letters and digits, such as KQ7MZD, and never 0, O, 1, I or L")]
pub struct RoomCodeError;

impl RoomCode {
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rand::random_range(0..ALPHABET.len())]))
    }
}

/// Accepts small letters too.
impl FromStr for RoomCode {
    type Err = RoomCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let characters: [u8; 6] = text.to_ascii_uppercase().as_bytes().try_into().map_err(|_| RoomCodeError)?;
        characters.iter().all(|byte| ALPHABET.contains(byte)).then_some(Self(characters)).ok_or(RoomCodeError)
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
