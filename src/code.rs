//! What a friend's message or link can stand for: a round, a run of Rush, or a challenge.

use std::str::FromStr;

use crate::{
    rush::{RunCode, RunCodeError},
    setup::{Challenge, ChallengeError, CodeError, ShareCode},
};

#[derive(Clone, Debug)]
pub enum Code {
    Round(Box<ShareCode>),
    Run(RunCode),
    Challenge(Box<Challenge>),
}

/// Why a text has no code, in the terms of the kind of code that it seems to be meant as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WrongCode {
    #[error(transparent)]
    Round(#[from] CodeError),
    #[error(transparent)]
    Run(#[from] RunCodeError),
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
}

impl FromStr for Code {
    type Err = WrongCode;

    /// Finds a code of any kind in `text`, which may be a friend's whole message.
    fn from_str(text: &str) -> Result<Self, WrongCode> {
        match (RunCode::find_in(text), text.parse::<ShareCode>()) {
            (Ok(code), _) => Ok(Self::Run(code)),
            (Err(RunCodeError::Missing), Ok(code)) => match Challenge::find_in(text, &code) {
                Some(challenge) => Ok(Self::Challenge(Box::new(challenge?))),
                None => Ok(Self::Round(Box::new(code))),
            },
            (Err(RunCodeError::Missing), Err(error)) if !text.to_ascii_uppercase().contains("RUSH-") => {
                Err(error.into())
            }
            (Err(error), _) => Err(error.into()),
        }
    }
}
