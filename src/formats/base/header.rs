//! The keys of a level other than its map. Unknown keys are kept too, so that editing a level loses none of them.

use std::{collections::BTreeMap, fmt::Display};

use serde::{Deserialize, de::DeserializeOwned};
use toml::{Spanned, Value};

use super::{error::ReadError, level_error::LevelError, place::Place};

/// The place that is reported for a key that is missing.
const TOP: Place = Place { line: 1, column: 1 };

/// The keys of a TOML table, each with its position in the source.
type SpannedTable = BTreeMap<Spanned<String>, Value>;

/// The top-level keys of a level file or a pack, each with its place in the file and its value. Two headers are equal if
/// their keys and values are, wherever those stood.
#[derive(Clone, Debug, Default)]
pub(crate) struct LevelHeader {
    keys: BTreeMap<String, (Place, Value)>,
}

/// A TOML text, with the offset at which each of its lines begins.
struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, line_starts: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect() }
    }

    fn place_of(&self, byte: usize) -> Place {
        let line = self.line_starts.partition_point(|&start| start <= byte);
        let before = self.text.get(self.line_starts[line - 1]..byte).unwrap_or_default();
        Place { line, column: before.chars().count() + 1 }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        toml::from_str(self.text).map_err(|error| {
            LevelError::Syntax(error.message().into()).at(self.place_of(error.span().unwrap_or_default().start))
        })
    }

    fn header_of(&self, table: SpannedTable) -> LevelHeader {
        let placed =
            |(key, value): (Spanned<String>, Value)| (key.get_ref().clone(), (self.place_of(key.span().start), value));
        LevelHeader { keys: table.into_iter().map(placed).collect() }
    }
}

impl PartialEq for LevelHeader {
    fn eq(&self, other: &Self) -> bool {
        // A value that holds `nan` is equal to itself only as text.
        let is_same = |one: &Value, other: &Value| one == other || one.to_string().eq(&other.to_string());
        let mut values = self.keys.values().zip(other.keys.values());
        self.keys().eq(other.keys()) && values.all(|((_, one), (_, other))| is_same(one, other))
    }
}

impl Eq for LevelHeader {}

impl LevelHeader {
    /// Parses a whole level file or pack. Its reader then takes `format`, `version` and the maps out of the result.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let source = Source::new(text);
        Ok(source.header_of(source.parse()?))
    }

    /// Parses the `[[levels]]` tables of a pack.
    pub(in crate::formats) fn parse_levels(text: &str) -> Result<Vec<Self>, ReadError> {
        #[derive(Deserialize)]
        struct Levels {
            #[serde(default)]
            levels: Vec<SpannedTable>,
        }
        let source = Source::new(text);
        Ok(source.parse::<Levels>()?.levels.into_iter().map(|table| source.header_of(table)).collect())
    }

    /// Returns the place of the first key in the file.
    pub(in crate::formats) fn beginning(&self) -> Place {
        self.keys.values().map(|&(place, _)| place).min_by_key(|place| place.line).unwrap_or(TOP)
    }

    /// Sets `key`, which may have one dot. A new key is written after the others.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let (outer, value) = match key.split_once('.') {
            None => (key, value.into()),
            Some((outer, inner)) => {
                let mut table = self.keys.get(outer).and_then(|(_, old)| old.as_table().cloned()).unwrap_or_default();
                table.insert(inner.into(), value.into());
                (outer, Value::Table(table))
            }
        };
        let last_line = self.keys.values().map(|(place, _)| place.line).max().unwrap_or_default();
        let place = self.keys.get(outer).map_or(Place { line: last_line + 1, column: 1 }, |&(place, _)| place);
        self.keys.insert(outer.into(), (place, value));
    }

    /// Removes `key`, which may have one dot. A table that becomes empty is removed too.
    pub fn remove(&mut self, key: &str) {
        let Some((outer, inner)) = key.split_once('.') else {
            self.keys.remove(key);
            return;
        };
        if let Some((_, Value::Table(table))) = self.keys.get_mut(outer) {
            table.remove(inner);
            if table.is_empty() {
                self.keys.remove(outer);
            }
        }
    }

    /// Returns the value of `key`, which may be dotted, as text without quotes.
    pub fn text(&self, key: &str) -> Option<String> {
        let mut path = key.split('.');
        let (_, outer) = self.keys.get(path.next()?)?;
        let value = path.try_fold(outer, |table, inner| table.get(inner))?;
        Some(value.as_str().map_or_else(|| value.to_string(), String::from))
    }

    /// Removes a key, and returns its place and its value. A key that is missing is placed at the top of the file.
    pub(in crate::formats) fn take(&mut self, key: &str) -> (Place, Option<Value>) {
        self.keys.remove(key).map_or((TOP, None), |(place, value)| (place, Some(value)))
    }

    /// Returns a header whose only key is `mode`.
    pub fn with_mode(mode: &str) -> Self {
        Self::parse(&format!("mode = {mode:?}")).expect("the name of a mode is a valid TOML string")
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys.contains_key(key)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.keys().map(String::as_str)
    }

    /// Parses the value of `key`, which may be dotted. `parse` is given the value without quotes, so `3` and `"3"` mean
    /// the same. Returns `None` if the key is missing.
    pub fn get<T, E: Display>(&self, key: &str, parse: impl Fn(&str) -> Result<T, E>) -> Result<Option<T>, ReadError> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let place = key.split('.').next().and_then(|outer| self.keys.get(outer)).map_or(TOP, |&(place, _)| place);
        let bad_value = |cause: E| LevelError::BadValue { key: key.into(), cause: cause.to_string() }.at(place);
        parse(&text).map(Some).map_err(bad_value)
    }

    /// Writes a line for each key, in the order in which the keys were read.
    pub fn to_toml(&self) -> String {
        let mut keys: Vec<_> = self.keys.iter().map(|(key, entry)| (key.as_str(), entry)).collect();
        keys.sort_by_key(|(_, (place, _))| place.line);
        let line = |(key, (_, value)): (&str, &(Place, Value))| {
            let is_bare = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
            if is_bare { format!("{key} = {value}\n") } else { format!("{key:?} = {value}\n") }
        };
        keys.into_iter().map(line).collect()
    }
}
