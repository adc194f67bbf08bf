//! What the player is told about a code that cannot be read.

use super::Words;
use crate::{
    code::WrongCode,
    rush::RunCodeError,
    setup::{ChallengeError, CodeError},
};

impl Words {
    pub fn wrong_code(&self, wrong: WrongCode) -> String {
        self.get(match wrong {
            WrongCode::Level(cause) => return self.about_file(&cause),
            WrongCode::Round(CodeError::Length) => "code-length",
            WrongCode::Round(CodeError::Typo) | WrongCode::Run(RunCodeError::Typo | RunCodeError::Missing) => {
                "code-typo"
            }
            WrongCode::Challenge(ChallengeError::Damaged) => "challenge-cut-off",
            WrongCode::Round(CodeError::Newer)
            | WrongCode::Run(RunCodeError::Newer)
            | WrongCode::Challenge(ChallengeError::Newer) => "code-newer",
        })
    }
}
