//! One file that holds a whole profile, with which a player moves to another machine. docs/storage.md has its format.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use data_encoding::BASE64;
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use crate::{formats::Message, platform::fs, records::RoundId};

/// The ending of a profile file's name.
pub const PROFILE_EXTENSION: &str = "profile";
const FORMAT: &str = "maze-race-profile";
const VERSION: u64 = 1;
/// The limit on the unpacked file.
const MOST_BYTES: usize = 256 << 20;
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

/// The contents of a profile's files, each in its own stored format.
#[derive(Debug, PartialEq)]
pub(super) struct ProfileFile {
    pub settings: String,
    pub database: Vec<u8>,
    pub replays: Vec<(RoundId, String)>,
    pub runs: Vec<(RoundId, String)>,
}

#[derive(Debug)]
pub enum ProfileFileError {
    Io(io::Error),
    NotAProfile,
    Newer,
    Damaged,
    TooLarge,
}

/// The fields that are read first, since a file of another version may have any shape.
#[derive(Deserialize)]
struct Envelope {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    format: String,
    version: u64,
    settings: String,
    database: String,
    replays: BTreeMap<String, String>,
    runs: BTreeMap<String, String>,
}

impl From<io::Error> for ProfileFileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<ProfileFileError> for Message {
    fn from(error: ProfileFileError) -> Self {
        match error {
            ProfileFileError::Io(cause) => cause.into(),
            ProfileFileError::NotAProfile => Self::new("profile-file-not-one"),
            ProfileFileError::Newer => Self::new("profile-file-newer"),
            ProfileFileError::Damaged => Self::new("profile-file-damaged"),
            ProfileFileError::TooLarge => Self::new("profile-file-too-large").text("limit", MOST_BYTES >> 20),
        }
    }
}

impl ProfileFile {
    /// Returns the file's bytes, unless they would be too many to be read again.
    pub fn encode(self) -> Result<Vec<u8>, ProfileFileError> {
        let by_name = |replays: Vec<(RoundId, String)>| replays.into_iter().map(|(id, text)| (id.to_string(), text));
        let stored = Version1 {
            format: FORMAT.into(),
            version: VERSION,
            settings: self.settings,
            database: BASE64.encode(&self.database),
            replays: by_name(self.replays).collect(),
            runs: by_name(self.runs).collect(),
        };
        let json = serde_json::to_vec(&stored).map_err(io::Error::from)?;
        if json.len() > MOST_BYTES {
            return Err(ProfileFileError::TooLarge);
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(&json)?;
        Ok(packer.finish()?)
    }

    pub fn load(path: &Path) -> Result<Self, ProfileFileError> {
        // Opening a pipe would wait for ever.
        if !fs::is_file(path)? {
            return Err(ProfileFileError::NotAProfile);
        }
        let json = unpack(BufReader::new(fs::open(path)?))?;
        let envelope = serde_json::from_slice::<Envelope>(&json).ok().filter(|envelope| envelope.format == FORMAT);
        match envelope.ok_or(ProfileFileError::NotAProfile)?.version {
            VERSION => serde_json::from_slice(&json).ok().and_then(Version1::read).ok_or(ProfileFileError::Damaged),
            0 => Err(ProfileFileError::Damaged),
            _ => Err(ProfileFileError::Newer),
        }
    }
}

fn unpack(mut packed: impl BufRead) -> Result<Vec<u8>, ProfileFileError> {
    if !packed.fill_buf()?.starts_with(&GZIP_SIGNATURE) {
        return Err(ProfileFileError::NotAProfile);
    }
    let mut json = Vec::new();
    let mut unpacker = GzDecoder::new(packed).take(MOST_BYTES as u64 + 1);
    unpacker.read_to_end(&mut json).map_err(|_| ProfileFileError::Damaged)?;
    if json.len() > MOST_BYTES { Err(ProfileFileError::TooLarge) } else { Ok(json) }
}

impl Version1 {
    fn read(self) -> Option<ProfileFile> {
        // Each name must be an id, so that no text from the file becomes part of a path.
        let by_id = |replays: BTreeMap<String, String>| -> Option<Vec<_>> {
            replays.into_iter().map(|(name, text)| Some((RoundId::from_name(&name)?, text))).collect()
        };
        Some(ProfileFile {
            settings: self.settings,
            database: BASE64.decode(self.database.as_bytes()).ok()?,
            replays: by_id(self.replays)?,
            runs: by_id(self.runs)?,
        })
    }
}
