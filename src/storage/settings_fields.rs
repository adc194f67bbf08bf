//! The name, the help and the limits of each line of the settings file. These are its version 1.

use std::{fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use clap::ValueEnum;
use toml_edit::Value;

use super::settings_seats;
use crate::{
    generate::chase::MOST_MONSTERS,
    settings::{Binding, Settings},
    setup::{self, KeySet, Movement, Party, Ticks},
};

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

macro_rules! key {
    ($key:literal, $binding:ident) => {
        Field {
            key: $key,
            help: "a letter, a digit or Num0 to Num9, by its place on a US keyboard",
            get: |settings| settings.keys.of(Binding::$binding).to_string().into(),
            set: |settings, value| parsed(value).map(|key| settings.keys.0[Binding::$binding as usize] = key),
        }
    };
}

macro_rules! seat_keys {
    ($key:literal, $set:ident) => {
        Field {
            key: $key,
            help: "in a party: up, left, down and right",
            get: |settings| settings.seat_keys.of(KeySet::$set).to_string().into(),
            set: |settings, value| parsed(value).map(|keys| settings.seat_keys.0[KeySet::$set as usize] = keys),
        }
    };
}

pub(super) const FIELDS: &[Field] = &[
    field!("name", "of this profile: any text", name, |name: &String| name.into(), |value| Some(text(value))),
    field!("child", "times in whole seconds, and speeds by name", is_a_child, shown, parsed),
    field!("mode", "race, duel or chase", options.mode, name, named),
    field!("robot", "oracle, explorer, learner or program", options.robot, name, named),
    field!(
        "program",
        "the command that starts your own robot",
        options.program,
        |command: &String| command.into(),
        |value| Some(text(value))
    ),
    field!("robot_speed", "cells a second, 0.5 to 15", options.robot_speed, shown, parsed),
    field!("monster_speed", "cells a second, 0.5 to 15", options.monster_speed, shown, parsed),
    field!("monsters", "1 to 4", options.monsters, shown, |value| within(value, 1..=MOST_MONSTERS)),
    field!("show_plans", "show the monsters' routes, or what the robot knows", options.show_plans, shown, parsed),
    field!("best_of", "1, 3, 5 or 7", options.best_of, shown, parsed),
    field!("size", "2x2 to 1000x1000", options.size, shown, |value| setup::parse_size(&text(value)).ok()),
    field!("generator", "backtracker, growing-tree, kruskal, prim, wilson or arena", options.generator, shown, parsed),
    field!("loops", "the share of dead ends to open, 0 to 1", options.loops, shown, parsed),
    field!("terrain", "none, or any of mud,ice,bridges,arrows,portals,doors", options.terrain, shown, parsed),
    field!("auto_run", "a press follows the corridor to the next fork", options.movement.auto_run, shown, parsed),
    field!(
        "hold_to_run",
        "seconds until a held key runs, 0.15 to 1",
        options.movement.hold_to_run,
        |ticks: &Ticks| shown(&((ticks.seconds() * 1000.0).round() / 1000.0)),
        |value| within(value, Movement::HOLDS).map(Ticks::from_seconds)
    ),
    field!("fog", "you see only what is in your line of sight", options.fog, shown, parsed),
    field!(
        "for_children",
        "small mazes, slow rivals and auto-run, in unrated matches",
        options.for_children,
        shown,
        parsed
    ),
    field!("campaign_pace", "gentle, normal or fierce", difficulty, name, named),
    field!("campaign_ghost", "your best run on a level runs with you", runs_with_ghost, shown, parsed),
    field!("theme", "dark, light, bright or high-contrast", theme, name, named),
    field!("language", "system, english or chinese", language, name, named),
    field!("volume", "0 to 100", volume, shown, |value| within(value, 0..=100)),
    field!("muted", "true or false", muted, shown, parsed),
    field!("reduced_motion", "no confetti, pulses or camera glides", reduced_motion, shown, parsed),
    field!("ui_scale", "70 to 130, as far as the window has room", ui_scale, shown, |value| within(
        value,
        Settings::UI_SCALES
    )),
    field!("fullscreen", "true or false", fullscreen, shown, parsed),
    field!("window_width", "360 to 8000", window_width, shown, |value| within(value, Settings::WINDOW_SIDES)),
    field!("window_height", "360 to 8000", window_height, shown, |value| within(value, Settings::WINDOW_SIDES)),
    key!("key_up", Up),
    key!("key_left", Left),
    key!("key_down", Down),
    key!("key_right", Right),
    key!("key_hint", Hint),
    key!("key_values", Values),
    key!("key_plans", Plans),
    key!("key_restart", Restart),
    key!("key_try_speed", TrySpeed),
    key!("key_ghost", Ghost),
    key!("key_copy", Copy),
    key!("key_mute", Mute),
    key!("key_save_run", SaveRun),
    field!("party_seats", "as the lobby was left", party.members, settings_seats::write, settings_seats::read),
    field!("party_evens_out", "handicaps follow from the results", party.evens_out, shown, parsed),
    field!("party_mode", "race, duel or chase", party_options.mode, name, named),
    field!("party_size", "15x9, 25x13 or 39x21", party_options.size, shown, |value| parsed(value)
        .filter(|size| Party::SIZES.contains(size))),
    field!("party_best_of", "1, 3, 5 or 7", party_options.best_of, shown, parsed),
    field!("party_terrain", "as terrain", party_options.terrain, shown, parsed),
    field!("party_monsters", "1 to 4", party_options.monsters, shown, |value| within(value, 1..=MOST_MONSTERS)),
    field!("party_monster_speed", "cells a second, 0.5 to 15", party_options.monster_speed, shown, parsed),
    seat_keys!("party_keys_1", Arrows),
    seat_keys!("party_keys_2", Wasd),
    seat_keys!("party_keys_3", Ijkl),
    seat_keys!("party_keys_4", NumberPad),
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
