//! The value of `play --code`, which names either a round or a run of Rush.

use std::str::FromStr;

use crate::{
    rush::{RunCode, RunCodeError},
    setup::ShareCode,
};

#[derive(Clone)]
pub enum Code {
    Round(Box<ShareCode>),
    Run(RunCode),
}

impl FromStr for Code {
    type Err = String;

    /// Finds a code of either kind in `text`, which may be a friend's whole message.
    fn from_str(text: &str) -> Result<Self, String> {
        match (RunCode::find_in(text), text.parse::<ShareCode>()) {
            (Ok(code), _) => Ok(Self::Run(code)),
            (Err(RunCodeError::Missing), Ok(code)) => Ok(Self::Round(Box::new(code))),
            (Err(RunCodeError::Missing), Err(error)) if !text.to_ascii_uppercase().contains("RUSH-") => {
                Err(error.to_string())
            }
            (Err(error), _) => Err(error.to_string()),
        }
    }
}
