//! The name, the help and the limits of each line of the settings file.
//!
//! The file spells its values by the tables of the stored formats, so renaming a flag's value cannot change it.

use std::{fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use toml_edit::Value;

use super::{
    names::{HOLDS_EVERYTHING, Names},
    settings_seats, v1, v2,
};
use crate::{
    generate::{Loops, chase::MOST_MONSTERS},
    maze::{Size, TerrainMix},
    rush::Hat,
    settings::{Binding, Language, Settings, ThemeName},
    setup::{BestOf, KeySet, Movement, Party, Speed, Ticks},
};

const THEMES: Names<ThemeName> = Names {
    known: &[
        (ThemeName::Dark, "dark"),
        (ThemeName::Light, "light"),
        (ThemeName::Bright, "bright"),
        (ThemeName::HighContrast, "high-contrast"),
    ],
    unknown: "its theme is unknown",
};

const LANGUAGES: Names<Language> = Names {
    known: &[(Language::System, "system"), (Language::English, "english"), (Language::Chinese, "chinese")],
    unknown: "its language is unknown",
};

const NO_HAT: &str = "none";

/// One line of the settings file.
pub(super) struct Field {
    pub key: &'static str,
    pub help: &'static str,
    pub get: fn(&Settings) -> Value,
    /// Stores a value in the settings. Returns `None`, and changes nothing, if the value is not valid.
    pub set: fn(&mut Settings, &Value) -> Option<()>,
}

/// `field!(key, help, path.to.field, to_value, from_value)` is a field with its own two conversions.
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

/// `choice!(key, help, path.to.field, NAMES)` is a field whose values are spelt by a table.
macro_rules! choice {
    ($key:literal, $help:literal, $($path:ident).+, $names:expr) => {
        field!($key, $help, $($path).+, |&choice| $names.write(choice).expect(HOLDS_EVERYTHING).into(), |value| {
            $names.read(&lower_case(value)).ok()
        })
    };
}

/// `key!(key, Binding)` is the field for one key binding.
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

/// `seat_keys!(key, KeySet)` is the field for the four keys of one seat at a party.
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
    field!("child", "times in whole seconds, and speeds by name", is_a_child, to_toml, parsed),
    choice!("mode", "race, duel or chase", options.mode, v1::MODES),
    choice!("robot", "oracle, explorer, learner or program", options.robot, v2::ROBOTS),
    field!(
        "program",
        "the command that starts your own robot",
        options.program,
        |command: &String| command.into(),
        |value| Some(text(value))
    ),
    field!("robot_speed", "cells a second, 0.5 to 15", options.robot_speed, write_speed, read_speed),
    field!("monster_speed", "cells a second, 0.5 to 15", options.monster_speed, write_speed, read_speed),
    field!("monsters", "1 to 4", options.monsters, to_toml, |value| parsed_in_range(value, 1..=MOST_MONSTERS)),
    field!("show_plans", "show the monsters' routes, or what the robot knows", options.show_plans, to_toml, parsed),
    field!("best_of", "1, 3, 5 or 7", options.best_of, write_best_of, read_best_of),
    field!("size", "2x2 to 1000x1000", options.size, write_size, read_size),
    choice!(
        "generator",
        "backtracker, growing-tree, kruskal, prim, wilson or arena",
        options.generator,
        v2::GENERATORS
    ),
    field!("loops", "the share of dead ends to open, 0 to 1", options.loops, write_loops, read_loops),
    field!(
        "terrain",
        "none, or any of mud,ice,bridges,arrows,portals,doors",
        options.terrain,
        write_terrain,
        read_terrain
    ),
    field!("puzzles", "mazes like those of Rush, in place of the four lines above", options.puzzles, to_toml, parsed),
    field!("ladder_puzzles", "the Ladder's rounds are on puzzles", options.ladder_puzzles, to_toml, parsed),
    field!("auto_run", "a press follows the corridor to the next fork", options.movement.auto_run, to_toml, parsed),
    field!(
        "hold_to_run",
        "seconds until a held key runs, 0.15 to 1",
        options.movement.hold_to_run,
        |ticks: &Ticks| to_toml(&((ticks.seconds() * 1000.0).round() / 1000.0)),
        |value| parsed_in_range(value, Movement::HOLD_TO_RUN_RANGE).map(Ticks::from_seconds)
    ),
    field!("fog", "you see only what is in your line of sight", options.fog, to_toml, parsed),
    field!(
        "for_children",
        "small mazes, slow rivals and auto-run, in unrated matches",
        options.for_children,
        to_toml,
        parsed
    ),
    choice!("campaign_pace", "gentle, normal or fierce", difficulty, v2::DIFFICULTIES),
    field!("campaign_ghost", "your best run on a level runs with you", runs_with_ghost, to_toml, parsed),
    field!("rush_speed", "the starting speed in Rush: cells a second, 0.5 to 15", rush_speed, write_speed, read_speed),
    field!("hat", "none, cap, bow, headphones, top-hat or crown", hat, write_hat, read_hat),
    choice!("theme", "dark, light, bright or high-contrast", theme, THEMES),
    choice!("language", "system, english or chinese", language, LANGUAGES),
    field!("volume", "of the effects: 0 to 100", volume, to_toml, |value| parsed_in_range(value, 0..=100)),
    field!("music_volume", "0 to 100", music_volume, to_toml, |value| parsed_in_range(value, 0..=100)),
    field!("muted", "true or false", muted, to_toml, parsed),
    field!("reduced_motion", "no confetti, pulses or camera glides", reduced_motion, to_toml, parsed),
    field!("ui_scale", "70 to 130, as far as the window has room", ui_scale, to_toml, |value| parsed_in_range(
        value,
        Settings::UI_SCALES
    )),
    field!("fullscreen", "true or false", fullscreen, to_toml, parsed),
    field!("window_width", "360 to 8000", window_width, to_toml, |value| parsed_in_range(
        value,
        Settings::WINDOW_SIDES
    )),
    field!("window_height", "360 to 8000", window_height, to_toml, |value| parsed_in_range(
        value,
        Settings::WINDOW_SIDES
    )),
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
    key!("key_replay", Replay),
    field!("party_seats", "as the lobby was left", party.members, settings_seats::write, settings_seats::read),
    field!("party_evens_out", "handicaps follow from the results", party.evens_out, to_toml, parsed),
    choice!("party_mode", "race, duel or chase", party_options.mode, v1::MODES),
    field!("party_size", "15x9, 25x13 or 39x21", party_options.size, write_size, |value| read_size(value)
        .filter(|size| Party::SIZES.contains(size))),
    field!("party_best_of", "1, 3, 5 or 7", party_options.best_of, write_best_of, read_best_of),
    field!("party_terrain", "as terrain", party_options.terrain, write_terrain, read_terrain),
    field!("party_puzzles", "as puzzles", party_options.puzzles, to_toml, parsed),
    field!("party_monsters", "1 to 4", party_options.monsters, to_toml, |value| parsed_in_range(
        value,
        1..=MOST_MONSTERS
    )),
    field!("party_monster_speed", "cells a second, 0.5 to 15", party_options.monster_speed, write_speed, read_speed),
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

/// Returns a value's text without its quotes, so that `3` and `"3"` mean the same.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from)
}

/// Converts a value's text to a TOML number or boolean if it parses as one, and otherwise to a string.
fn to_toml(value: &impl Display) -> Value {
    let text = value.to_string();
    text.parse().unwrap_or_else(|_| text.into())
}

fn lower_case(value: &Value) -> String {
    text(value).trim().to_lowercase()
}

fn parsed<T: FromStr>(value: &Value) -> Option<T> {
    lower_case(value).parse().ok()
}

/// Parses a number, and rejects one that is outside `range`.
fn parsed_in_range<T: FromStr + PartialOrd>(value: &Value, range: RangeInclusive<T>) -> Option<T> {
    parsed(value).filter(|number| range.contains(number))
}

fn write_speed(speed: &Speed) -> Value {
    speed.cells_per_second().into()
}

fn read_speed(value: &Value) -> Option<Speed> {
    v1::read_speed(parsed(value)?).ok()
}

fn write_hat(hat: &Option<Hat>) -> Value {
    hat.map_or(NO_HAT, Hat::name).into()
}

/// Returns `Some(None)` for the valid choice of no hat.
fn read_hat(value: &Value) -> Option<Option<Hat>> {
    let name = lower_case(value);
    if name == NO_HAT { Some(None) } else { Hat::named(&name).map(Some) }
}

fn write_best_of(best_of: &BestOf) -> Value {
    i64::from(u8::from(*best_of)).into()
}

fn read_best_of(value: &Value) -> Option<BestOf> {
    parsed::<u8>(value)?.try_into().ok()
}

fn write_size(size: &Size) -> Value {
    v2::write_size(*size).into()
}

fn read_size(value: &Value) -> Option<Size> {
    v2::read_size(&lower_case(value)).ok()
}

fn write_loops(loops: &Loops) -> Value {
    to_toml(&loops.share())
}

fn read_loops(value: &Value) -> Option<Loops> {
    Loops::new(parsed(value)?).ok()
}

fn write_terrain(mix: &TerrainMix) -> Value {
    v2::write_terrain_mix(*mix).expect(HOLDS_EVERYTHING).into()
}

fn read_terrain(value: &Value) -> Option<TerrainMix> {
    v2::read_terrain_mix(&lower_case(value)).ok()
}
