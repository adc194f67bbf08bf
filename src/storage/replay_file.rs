//! A replay as a file: JSON with a version and a checksum.

use std::{
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    checksum::Checksum,
    claims::{self, FalseClaim},
    names::{Fault, HOLDS_EVERYTHING},
    v1, v2, v3,
};
use crate::{
    formats::Message,
    platform::fs,
    records::{Replay, RunReplay},
};

const FORMAT: &str = "maze-race-replay";
const NEWEST_VERSION: u64 = 3;
const MOST_BYTES: u64 = 32 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReplayError {
    Io(#[from] io::Error),
    TooLarge,
    CutShort,
    NotAReplay,
    Newer,
    Altered(FalseClaim),
    /// The file cannot be parsed or has invalid values. The text is a technical detail, which is in English only.
    Damaged(String),
}

impl ReplayError {
    pub fn message(&self) -> Message {
        match self {
            Self::Io(error) => Message::new("read-failed").phrase("cause", Message::of_io_error(error)),
            Self::TooLarge => Message::new("replay-too-large").text("limit", MOST_BYTES >> 20),
            Self::CutShort => Message::new("replay-cut-short"),
            Self::NotAReplay => Message::new("replay-not-one"),
            Self::Newer => Message::new("replay-newer"),
            Self::Altered(claim) => Message::new("replay-altered").phrase("cause", claim.message()),
            Self::Damaged(detail) => Message::new("replay-damaged").text("detail", detail),
        }
    }
}

/// The fields that wrap a replay. They are read first, since the replay of another version may have any shape.
#[derive(Deserialize)]
pub(super) struct Envelope {
    format: Option<String>,
    version: Option<u64>,
    checksum: Option<u64>,
    challenge: Option<bool>,
    /// Whether the replay is that of a run of Rush. The first two versions have only rounds.
    run: Option<bool>,
    /// The checksum that is computed from the replay as it is parsed.
    replay: Option<Checksum>,
}

/// The replay inside the envelope, as the stored type of one version.
#[derive(Deserialize)]
struct Contents<Stored> {
    replay: Stored,
}

#[derive(Clone)]
pub struct ReplayFile {
    pub replay: Replay,
    /// Whether the replay was sent to be raced rather than watched.
    pub is_a_challenge: bool,
}

/// The contents of a replay file that may be of either kind.
pub enum AnyReplay {
    Round(Box<ReplayFile>),
    Run(Box<RunReplay>),
}

impl AnyReplay {
    /// Reads and validates a file, and does not play it.
    pub fn load(path: &Path) -> Result<Self, ReplayError> {
        Self::decode(&read_bytes(path)?)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let envelope = open_envelope(&text)?;
        if envelope.run == Some(true) && envelope.version >= Some(3) {
            return Ok(Self::Run(Box::new(RunReplay::from_intact_text(&text)?)));
        }
        let file = ReplayFile::from_intact_text(&text, &envelope)?.with_checked_recipe()?;
        Ok(Self::Round(Box::new(file)))
    }
}

impl ReplayFile {
    /// Returns whether a file begins as a replay does, even if the rest is damaged.
    pub fn looks_like_a_replay(bytes: &[u8]) -> bool {
        bytes.starts_with(format!("{{\"format\":\"{FORMAT}\"").as_bytes())
    }

    pub fn load(path: &Path) -> Result<Self, ReplayError> {
        Self::decode(&read_bytes(path)?)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        Self::decode_save(bytes)?.with_checked_recipe()
    }

    fn with_checked_recipe(self) -> Result<Self, ReplayError> {
        claims::check_recipe(&self.replay).map_err(ReplayError::Altered)?;
        Ok(self)
    }

    /// Decodes a replay without the slow check of its recipe. This is for the saves in the player's own database, which
    /// is read at each launch.
    pub(super) fn decode_save(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Self::from_intact_text(&text, &open_envelope(&text)?)
    }

    /// Reads the text of a file whose `envelope` has been checked.
    fn from_intact_text(text: &str, envelope: &Envelope) -> Result<Self, ReplayError> {
        let replay = match envelope.version {
            Some(1) => contents::<v1::Replay>(text)?.read()?,
            Some(2) => contents::<v2::Replay>(text)?.read()?,
            _ => v3::Replay { shared: contents(text)?, additions: contents::<v3::Additions>(text)? }.read()?,
        };
        claims::check(&replay).map_err(ReplayError::Altered)?;
        Ok(Self { replay, is_a_challenge: envelope.challenge == Some(true) })
    }
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, ReplayError> {
        ReplayFile::load(path).map(|file| file.replay)
    }

    /// Returns a file name for the challenge. The name includes the round's id, so it never replaces another run.
    pub fn challenge_name(&self) -> String {
        let time = self.finish().unwrap_or_default().hundredths();
        format!("maze-race-{}s{:02}-{}.replay", time / 100, time % 100, self.about.id)
    }

    pub fn save_as_challenge(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::save(path, &self.encode_with("\"challenge\":true,"))
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        self.encode_with("")
    }

    /// Encodes the replay in the oldest version that can hold it, so that a friend with an earlier release can open it.
    /// `extra_fields` is JSON to add to the envelope, which such a release ignores.
    fn encode_with(&self, extra_fields: &str) -> Vec<u8> {
        if !v3::About::is_needed_for(self.about) {
            if let Some(stored) = v1::Replay::write(self) {
                return wrap_in_envelope(1, extra_fields, &stored);
            }
            if let Some(stored) = v2::Replay::write(self) {
                return wrap_in_envelope(2, extra_fields, &stored);
            }
        }
        wrap_in_envelope(3, extra_fields, &v3::Replay::write(self).expect(HOLDS_EVERYTHING))
    }
}

impl From<Fault> for ReplayError {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault.into())
    }
}

/// Reads a file, unless it is too large to be a replay.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReplayError> {
    let mut bytes = Vec::new();
    fs::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES { Err(ReplayError::TooLarge) } else { Ok(bytes) }
}

/// Returns the bytes of a replay file: the stored replay in its envelope, with its checksum.
pub(super) fn wrap_in_envelope(version: u64, extra_fields: &str, stored: &impl Serialize) -> Vec<u8> {
    let replay = serde_json::to_string(stored).expect("it has no map, and memory takes any write");
    let Checksum(checksum) = serde_json::from_str(&replay).expect("it was just written as JSON");
    format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{version},{extra_fields}\"checksum\":{checksum},\"replay\":{replay}}}\n"
    )
    .into()
}

/// Parses the envelope, and checks its format, version and checksum.
pub(super) fn open_envelope(text: &str) -> Result<Envelope, ReplayError> {
    let envelope: Envelope = serde_json::from_str(text).map_err(|error| match error {
        error if error.is_eof() => ReplayError::CutShort,
        error if text.contains(FORMAT) => ReplayError::Damaged(error.to_string()),
        _ => ReplayError::NotAReplay,
    })?;
    let is_intact =
        envelope.replay.as_ref().is_some_and(|&Checksum(checksum)| envelope.checksum == Some(checksum.into()));
    match (envelope.format.as_deref(), envelope.version) {
        (Some(FORMAT), Some(1..=NEWEST_VERSION)) if is_intact => Ok(envelope),
        (Some(FORMAT), Some(version)) if version > NEWEST_VERSION => Err(ReplayError::Newer),
        (Some(FORMAT), _) => Err(ReplayError::Altered(FalseClaim::Checksum)),
        _ => Err(ReplayError::NotAReplay),
    }
}

pub(super) fn contents<Stored: DeserializeOwned>(text: &str) -> Result<Stored, ReplayError> {
    let contents: Contents<Stored> =
        serde_json::from_str(text).map_err(|error| ReplayError::Damaged(error.to_string()))?;
    Ok(contents.replay)
}

/// Edits the JSON of a replay file and gives it a correct checksum again.
#[cfg(test)]
pub(super) fn forge(bytes: &[u8], change: impl FnOnce(&mut serde_json::Value)) -> Vec<u8> {
    let mut file: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    change(&mut file["replay"]);
    file.sort_all_objects();
    file["checksum"] = crc32fast::hash(file["replay"].to_string().as_bytes()).into();
    file.to_string().into()
}
