//! What a friend's message or link can stand for: a round, a run of Rush, a challenge, or a level.

use std::{str::FromStr, sync::Arc};

use crate::{
    formats::{self, Message, ReadError},
    rush::{RunCode, RunCodeError},
    setup::{Challenge, ChallengeError, CodeError, Level, ShareCode},
};

#[derive(Clone, Debug)]
pub enum Code {
    Round(Box<ShareCode>),
    Run(RunCode),
    Challenge(Box<Challenge>),
    Level(Arc<Level>),
}

/// Why a text has no code, in the terms of the kind of code that it seems to be meant as.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WrongCode {
    #[error(transparent)]
    Round(#[from] CodeError),
    #[error(transparent)]
    Run(#[from] RunCodeError),
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
    #[error("{0}")]
    Level(Message),
}

impl From<ReadError> for WrongCode {
    fn from(error: ReadError) -> Self {
        Self::Level(error.message())
    }
}

impl FromStr for Code {
    type Err = WrongCode;

    /// Finds a code of any kind in `text`, which may be a friend's whole message.
    fn from_str(text: &str) -> Result<Self, WrongCode> {
        if formats::has_a_level_code(text) {
            return Ok(Self::Level(Arc::new(Level::from_file(formats::read_level_code(text)?)?)));
        }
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
