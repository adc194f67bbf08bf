//! The keys of a level other than its map. Unknown keys are kept too, so that editing a level loses none of them.

use std::{collections::BTreeMap, fmt::Display};

use toml::{Spanned, Value};

use super::{error::ReadError, level_error::LevelError, place::Place};

/// The place that is reported for a key that is missing.
const TOP: Place = Place { line: 1, column: 1 };

/// The top-level keys of a level file, each with its place in the file and its value.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelHeader {
    keys: BTreeMap<String, (Place, Value)>,
}

impl LevelHeader {
    /// Parses a whole level file. The level reader then takes `format`, `version` and `map` out of the result.
    pub fn parse(source: &str) -> Result<Self, ReadError> {
        let line_starts: Vec<usize> = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let place_of = |byte: usize| {
            let line = line_starts.partition_point(|&start| start <= byte);
            Place {
                line,
                column: source.get(line_starts[line - 1]..byte).map_or(0, |before| before.chars().count()) + 1,
            }
        };
        let keys: BTreeMap<Spanned<String>, Value> = toml::from_str(source).map_err(|error| {
            LevelError::Syntax(error.message().into()).at(place_of(error.span().unwrap_or_default().start))
        })?;
        let keys = keys.into_iter().map(|(key, value)| (key.get_ref().clone(), (place_of(key.span().start), value)));
        Ok(Self { keys: keys.collect() })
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
        let mut path = key.split('.');
        let Some((place, outer)) = path.next().and_then(|first| self.keys.get(first)) else { return Ok(None) };
        let Some(value) = path.try_fold(outer, |table, inner| table.get(inner)) else { return Ok(None) };
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        parse(&text)
            .map(Some)
            .map_err(|cause| LevelError::BadValue { key: key.into(), cause: cause.to_string() }.at(*place))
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
