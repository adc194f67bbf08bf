//! The length of a match.

use std::{fmt, str::FromStr};

/// The length of a match: best of 1, 3, 5 or 7 rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a match is best of 1, 3, 5 or 7")]
pub struct BestOfError;

impl BestOf {
    pub const ONE: Self = Self(1);
    pub const THREE: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::ONE, Self::THREE, Self(5), Self(7)];

    pub fn wins_needed(self) -> usize {
        usize::from(self.0 / 2 + 1)
    }
}

impl fmt::Display for BestOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for BestOf {
    type Err = BestOfError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u8>().map_err(|_| BestOfError)?.try_into()
    }
}

impl From<BestOf> for u8 {
    fn from(length: BestOf) -> Self {
        length.0
    }
}

impl TryFrom<u8> for BestOf {
    type Error = BestOfError;

    fn try_from(rounds: u8) -> Result<Self, Self::Error> {
        Some(Self(rounds)).filter(|length| Self::ALL.contains(length)).ok_or(BestOfError)
    }
}
