//! Reads and writes `settings.toml`, which people edit too.

use std::{io::ErrorKind, path::Path};

use toml_edit::{DocumentMut, Item, Value};

use super::{
    Notice,
    folders::{lock_folder_of, move_aside},
    settings_fields::{FIELDS, Field},
};
use crate::{
    platform::fs,
    settings::{Binding, Settings},
};

const VERSION: i64 = 2;
/// A file with more lines than this that are not TOML counts as damaged, and not as settings with typing mistakes.
const MOST_BAD_LINES: usize = 20;

/// Reads the settings. A bad value gets its default, a damaged file is moved aside, and each is reported in `notices`.
pub(super) fn load(path: &Path, notices: &mut Vec<Notice>) -> Settings {
    let _lock = lock_folder_of(path, notices);
    let Ok(document) = read(path, notices).map_err(|notice| notices.push(notice)) else { return Settings::default() };
    let (settings, bad_keys) = settings_in(&document);
    if is_newer(&document) {
        notices.push(Notice::Newer(path.into()));
    } else {
        notices.extend(bad_keys.into_iter().map(Notice::BadSetting));
    }
    settings
}

/// Reads the settings as [`load`] does, but takes no lock, moves no file and reports nothing.
pub(super) fn peek(path: &Path) -> Settings {
    let bytes = fs::read(path).unwrap_or_default();
    let document = parse_skipping_bad_lines(&encoding_rs::UTF_8.decode(&bytes).0);
    document.map(|(document, _)| settings_in(&document).0).unwrap_or_default()
}

/// Returns the settings in a document, and the keys that are unknown or have invalid values.
fn settings_in(document: &DocumentMut) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let mut bad_keys = Vec::new();
    for (key, item) in document.iter().filter(|&(key, _)| key != "version") {
        let field = FIELDS.iter().find(|field| field.key == key);
        if field.zip(item.as_value()).and_then(|(field, value)| (field.set)(&mut settings, value)).is_none() {
            bad_keys.push(key.into());
        }
    }
    // A file of version 1 has no key for the replay, and may use its default for something else.
    if !document.contains_key("key_replay") {
        settings.keys.avoid_conflict(Binding::Replay);
    }
    // In a file of version 1, `volume` is the only volume. Whoever turned it down must not get louder music.
    if !document.contains_key("music_volume") {
        settings.music_volume = settings.music_volume.min(settings.volume);
    }
    settings.keep_programs_from_a_child();
    (settings, bad_keys)
}

/// Writes the settings that differ from `before`, and any missing keys, into the file as it is now. This keeps
/// comments, and edits made meanwhile by hand or by another copy of the game.
pub(super) fn save(path: &Path, before: &Settings, now: &Settings) -> Result<Vec<Notice>, Notice> {
    let has_changed = |field: &&Field| (field.get)(before).to_string() != (field.get)(now).to_string();
    if !FIELDS.iter().any(|field| has_changed(&field)) {
        return Ok(Vec::new());
    }
    let mut notices = Vec::new();
    let _lock = lock_folder_of(path, &mut notices);
    let mut document = read(path, &mut notices)?;
    if is_newer(&document) {
        return Err(Notice::Newer(path.into()));
    }
    set_version(&mut document);
    for field in FIELDS {
        let mut value = (field.get)(now);
        match document.get(field.key).and_then(Item::as_value) {
            Some(old) if has_changed(&field) => *value.decor_mut() = old.decor().clone(),
            None if has_changed(&field) || !document.contains_key(field.key) => {
                value.decor_mut().set_suffix(format!("  # {}", field.help))
            }
            _ => continue,
        }
        document[field.key] = value.into();
    }
    fs::save(path, document.to_string().as_bytes()).map_err(|error| Notice::cannot_save(path, error))?;
    notices.retain(|notice| !matches!(notice, Notice::BadSetting(_)));
    Ok(notices)
}

/// Sets the file's version, and keeps any comment on that line.
fn set_version(document: &mut DocumentMut) {
    let mut version = Value::from(VERSION);
    if let Some(old) = document.get("version").and_then(Item::as_value) {
        *version.decor_mut() = old.decor().clone();
    }
    document["version"] = version.into();
}

fn is_newer(document: &DocumentMut) -> bool {
    document.get("version").and_then(Item::as_integer).is_some_and(|version| version > VERSION)
}

/// Parses the file. Returns an empty document if there is no file, or after moving a damaged one aside.
fn read(path: &Path, notices: &mut Vec<Notice>) -> Result<DocumentMut, Notice> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Vec::new(),
        bytes => bytes.map_err(|error| Notice::cannot_save(path, error))?,
    };
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if let Some((document, bad_lines)) = parse_skipping_bad_lines(&text).filter(|_| !is_garbled) {
        notices.extend(bad_lines.into_iter().map(Notice::BadSetting));
        return Ok(document);
    }
    notices.push(Notice::MovedAside(move_aside(path).map_err(|error| Notice::cannot_save(path, error))?));
    Ok(DocumentMut::new())
}

/// Parses TOML after commenting out each invalid line, so that one mistake loses no other setting. Also returns the
/// keys of those lines. Returns `None` if the text does not look like a settings file.
fn parse_skipping_bad_lines(text: &str) -> Option<(DocumentMut, Vec<String>)> {
    let mut text = text.replace("\r\n", "\n");
    let mut bad_lines = Vec::new();
    while bad_lines.len() <= MOST_BAD_LINES {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => {
                return (bad_lines.is_empty() || !document.is_empty() || names_a_setting(&bad_lines))
                    .then_some((document, bad_lines));
            }
            Err(error) => error,
        };
        let line_start = text.get(..error.span()?.start)?.rfind('\n').map_or(0, |newline| newline + 1);
        bad_lines.push(text[line_start..].lines().next()?.split('=').next()?.trim().to_owned());
        text.insert_str(line_start, "# not understood: ");
    }
    None
}

fn names_a_setting(keys: &[String]) -> bool {
    FIELDS.iter().any(|field| keys.iter().any(|key| key == field.key))
}
