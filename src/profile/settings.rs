//! The player's settings, and the name, the help and the limits of each.

use std::{fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use bevy::prelude::Resource;
use clap::ValueEnum;
use toml_edit::Value;

use crate::{
    generate::chase::MOST_MONSTERS,
    setup::{self, MatchSetup, Ticks},
};

const MOST_RECENT_FILES: usize = 6;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The menu's choices. The seed and the maze file last only until the game ends.
    pub options: MatchSetup,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
}

impl Settings {
    pub fn remember_file(&mut self, path: PathBuf) {
        self.recent_files.retain(|recent| *recent != path);
        self.recent_files.insert(0, path);
        self.recent_files.truncate(MOST_RECENT_FILES);
    }
}

/// One line of the settings file.
pub(super) struct Field {
    pub key: &'static str,
    pub help: &'static str,
    pub get: fn(&Settings) -> Value,
    /// `None`, with nothing changed, if the value is not valid.
    pub set: fn(&mut Settings, &Value) -> Option<()>,
}

/// `field!(key, help, path.to.field, to_value, from_value)`.
macro_rules! field {
    ($key:literal, $help:literal, $($path:ident).+, $to:expr, $from:expr) => {
        Field {
            key: $key,
            help: $help,
            get: |settings| $to(&settings.$($path).+),
            set: |settings, value| $from(value).map(|valid| settings.$($path).+ = valid),
        }
    };
}

pub(super) const FIELDS: &[Field] = &[
    field!("mode", "race, duel or chase", options.mode, name, named),
    field!("robot", "oracle or explorer", options.robot, name, named),
    field!("robot_speed", "cells a second, 0.5 to 15", options.robot_speed, shown, parsed),
    field!("monster_speed", "cells a second, 0.5 to 15", options.monster_speed, shown, parsed),
    field!("monsters", "1 to 4", options.monsters, shown, |value| within(value, 1..=MOST_MONSTERS)),
    field!("show_plans", "show the monsters' routes, or what the Explorer knows", options.show_plans, shown, parsed),
    field!("best_of", "1, 3, 5 or 7", options.best_of, shown, parsed),
    field!("size", "2x2 to 1000x1000", options.size, shown, |value| setup::parse_size(&text(value)).ok()),
    field!("generator", "backtracker, growing-tree, kruskal, prim, wilson or arena", options.generator, shown, parsed),
    field!("loops", "the share of dead ends to open, 0 to 1", options.loops, shown, parsed),
    field!("auto_run", "a press follows the corridor to the next fork", options.movement.auto_run, shown, parsed),
    field!(
        "hold_to_run",
        "seconds until a held key runs, 0.15 to 1",
        options.movement.hold_to_run,
        |ticks: &Ticks| shown(&((ticks.seconds() * 1000.0).round() / 1000.0)),
        |value| within(value, 0.15..=1.0).map(|seconds| Ticks((seconds * f64::from(Ticks::PER_SECOND)).round() as u32))
    ),
    field!(
        "recent_files",
        "newest first",
        recent_files,
        |paths: &Vec<PathBuf>| paths.iter().map(|path| path.display().to_string()).collect(),
        |value: &Value| value.as_array()?.iter().map(|path| path.as_str().map(PathBuf::from)).collect::<Option<_>>()
    ),
];

/// A value without its quotes, so that `3` and `"3"` mean the same.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from)
}

fn shown(value: &impl Display) -> Value {
    let text = value.to_string();
    text.parse().unwrap_or_else(|_| text.into())
}

fn parsed<T: FromStr>(value: &Value) -> Option<T> {
    text(value).trim().to_lowercase().parse().ok()
}

fn within<T: FromStr + PartialOrd>(value: &Value, range: RangeInclusive<T>) -> Option<T> {
    parsed(value).filter(|number| range.contains(number))
}

fn name(choice: &impl ValueEnum) -> Value {
    choice.to_possible_value().map_or(String::new(), |value| value.get_name().into()).into()
}

fn named<T: ValueEnum>(value: &Value) -> Option<T> {
    T::from_str(text(value).trim(), true).ok()
}
