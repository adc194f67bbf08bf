//! The code with which a friend plays the same run: the same seed, from the same starting speed.

use std::fmt;

use data_encoding::BASE32_NOPAD;

use crate::{generate::Seed, setup::Speed};

const PREFIX: &str = "RUSH-";
/// The version of the code's layout. A released layout never changes.
const VERSION: u8 = 1;
/// A code has ten bytes: the version, four for the seed, two for the speed and three for the checksum.
const PAYLOAD_BYTES: usize = 7;
const LETTERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunCode {
    pub seed: Seed,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunCodeError {
    #[error("a run's code is RUSH- and then 16 letters and digits")]
    Missing,
    #[error("the run's code has a typing error")]
    Typo,
    #[error("the run's code is from a newer version of the game")]
    Newer,
}

fn checksum(payload: &[u8]) -> [u8; 3] {
    let [first, second, third, _] = crc32fast::hash(payload).to_be_bytes();
    [first, second, third]
}

impl RunCode {
    /// Reads the first code in `text`, which may be a friend's whole message, in either letter case.
    pub fn find_in(text: &str) -> Result<Self, RunCodeError> {
        let text = text.to_ascii_uppercase();
        // The message may have the prefix in an ordinary word too, such as "rush-hour".
        let word_at_start = |rest: &str| rest.bytes().take_while(u8::is_ascii_alphanumeric).collect::<Vec<u8>>();
        let mut words = text.match_indices(PREFIX).map(|(start, _)| word_at_start(&text[start + PREFIX.len()..]));
        let letters = words.find(|word| word.len() == LETTERS).ok_or(RunCodeError::Missing)?;
        let bytes = BASE32_NOPAD.decode(&letters).map_err(|_| RunCodeError::Typo)?;
        let (payload, check) = bytes.split_at(PAYLOAD_BYTES);
        match *payload {
            _ if check != checksum(payload) => Err(RunCodeError::Typo),
            [VERSION, a, b, c, d, high, low] => {
                let speed = Speed::from_thousandths(u16::from_be_bytes([high, low]).into());
                let is_allowed = (Speed::SLOWEST..=Speed::FASTEST).contains(&speed);
                is_allowed
                    .then_some(Self { seed: Seed(u32::from_be_bytes([a, b, c, d])), speed })
                    .ok_or(RunCodeError::Typo)
            }
            _ => Err(RunCodeError::Newer),
        }
    }
}

impl fmt::Display for RunCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = self.speed.thousandths() as u16;
        let payload = [&[VERSION][..], &self.seed.0.to_be_bytes(), &speed.to_be_bytes()].concat();
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&[&payload[..], &checksum(&payload)].concat()))
    }
}
