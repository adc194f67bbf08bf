//! A short challenge: a share code and a run on its maze, in one word that fits in a link. The layout is in
//! docs/storage.md.

use std::fmt;

use data_encoding::BASE32_NOPAD;

use super::{Run, ShareCode};

/// The character between the code and the run.
const SEPARATOR: char = '~';
/// The version of the layout. A released layout never changes.
const VERSION: u8 = 1;
/// A longer run is sent as a file, because chat programs cut long links.
const MOST_LETTERS: usize = 1500;

/// A maze and a run on it. The run's time is only a claim until the run has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub code: ShareCode,
    pub run: Run,
    letters: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("the challenge is cut off or damaged; the part before the ~ is the code of its maze alone")]
    Damaged,
    #[error("the challenge comes from a newer version of Maze Race")]
    Newer,
}

impl Challenge {
    /// Returns `None` if the run is too long for a link, or had a handicap.
    pub fn new(code: ShareCode, run: &Run) -> Option<Self> {
        let mut bytes = [vec![VERSION], run.pack()?].concat();
        bytes.extend(checksum(&code, &bytes));
        Self::read(code, &BASE32_NOPAD.encode(&bytes)).ok()
    }

    /// Reads the run that follows `code` in `text`, which may be a friend's whole message. Returns `None` if the code
    /// stands alone.
    pub fn find_in(text: &str, code: &ShareCode) -> Option<Result<Self, ChallengeError>> {
        let text = text.to_ascii_uppercase().replace("%7E", "~");
        let (_, rest) = text.split_once(&format!("{code}{SEPARATOR}"))?;
        let letters: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        Some(Self::read(code.clone(), &letters))
    }

    fn read(code: ShareCode, letters: &str) -> Result<Self, ChallengeError> {
        let bytes = BASE32_NOPAD.decode(letters.as_bytes()).map_err(|_| ChallengeError::Damaged)?;
        let (payload, check) = bytes.split_last_chunk().ok_or(ChallengeError::Damaged)?;
        match payload {
            _ if *check != checksum(&code, payload) => Err(ChallengeError::Damaged),
            [VERSION, packed @ ..]
                if letters.len() <= MOST_LETTERS && code.round.seated().terms().has_one_best_route =>
            {
                let run = Run::unpack(packed).ok_or(ChallengeError::Damaged)?;
                Ok(Self { code, run, letters: letters.to_ascii_lowercase() })
            }
            [] | [0..=VERSION, ..] => Err(ChallengeError::Damaged),
            _ => Err(ChallengeError::Newer),
        }
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{SEPARATOR}{}", self.code, self.letters)
    }
}

/// The checksum covers the code too, so that a run cannot be put behind another maze by mistake.
fn checksum(code: &ShareCode, payload: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[code.to_string().as_bytes(), payload].concat()).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        generate::Seed,
        maze::Direction::West,
        setup::{Intent, Log, MatchOptions, Mode, Movement, Rules, Speed, Ticks, packed_run::INTENTS},
    };

    fn code(mode: Mode, seed: u32) -> ShareCode {
        ShareCode::of(&MatchOptions { mode, ..MatchOptions::default() }.setup().solo_round(Seed(seed))).unwrap()
    }

    fn run_of(log: Vec<(Ticks, Intent)>) -> Run {
        let movement = Movement { auto_run: true, ..Movement::default() };
        Run { rules: Rules::V2, movement, log: Arc::new(Log(log)), finish: Ticks(1234) }
    }

    fn taps(count: u32) -> Run {
        let mut dice = crate::generate::Dice::new(Seed(1));
        let mut now = Ticks(360);
        let mut entry = |_| {
            now = now + Ticks(dice.below(40) as u32);
            (now, INTENTS[dice.below(8)].unwrap())
        };
        run_of((0..2 * count).map(&mut entry).collect())
    }

    #[test]
    fn a_challenge_is_read_back_from_a_link_in_a_message() {
        let run = run_of([0, 255, 255, 1300].map(|tick| (Ticks(tick), Intent::Press(West))).into());
        let challenge = Challenge::new(code(Mode::Race, 1), &run).unwrap();
        assert_eq!(challenge.run, run);
        let message = format!("I ran https://localhost/maze/#{challenge}. Can you beat that?");
        for text in [message.clone(), message.to_lowercase(), message.replace('~', "%7E")] {
            assert_eq!(Challenge::find_in(&text, &text.parse().unwrap()), Some(Ok(challenge.clone())));
        }
        assert_eq!(Challenge::find_in(&format!("{} ~ fun", challenge.code), &challenge.code), None);
    }

    #[test]
    fn a_challenge_that_is_cut_off_or_behind_another_code_is_refused() {
        let challenge = Challenge::new(code(Mode::Race, 1), &taps(20)).unwrap();
        let text = challenge.to_string();
        for length in text.len() - challenge.letters.len()..text.len() {
            assert_eq!(Challenge::find_in(&text[..length], &challenge.code), Some(Err(ChallengeError::Damaged)));
        }
        let other = code(Mode::Race, 2);
        assert_eq!(
            Challenge::find_in(&format!("{other}~{}", challenge.letters), &other),
            Some(Err(ChallengeError::Damaged))
        );
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        let code = code(Mode::Race, 1);
        let bytes = [&[VERSION + 1][..], &checksum(&code, &[VERSION + 1])].concat();
        assert_eq!(Challenge::read(code, &BASE32_NOPAD.encode(&bytes)), Err(ChallengeError::Newer));
    }

    #[test]
    fn only_a_short_run_with_no_handicap_in_a_race_or_a_duel_has_a_challenge() {
        let length = |mode, run: &Run| Challenge::new(code(mode, 1), run).map(|challenge| challenge.to_string().len());
        assert!(length(Mode::Duel, &taps(60)).unwrap() < 400);
        assert_eq!(length(Mode::Race, &taps(1000)), None);
        assert_eq!(length(Mode::Chase, &taps(5)), None);
        assert_eq!(length(Mode::Race, &Run { finish: Run::LONGEST_PACKED + Ticks(1), ..taps(5) }), None);
        let slowed = Movement { speed: Speed::JOG, ..Movement::default() };
        assert_eq!(length(Mode::Race, &Run { movement: slowed, ..taps(5) }), None);
    }
}
