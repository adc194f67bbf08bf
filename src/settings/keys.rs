//! Which key does what. Keys are physical positions, named as on a US keyboard.

use std::{fmt, str::FromStr};

use bevy::prelude::KeyCode;

/// An action that a key can be bound to. The arrows, Enter and Esc always work, and cannot be rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Up,
    Left,
    Down,
    Right,
    Hint,
    Values,
    Plans,
    Restart,
    TrySpeed,
    Ghost,
    Copy,
    Mute,
    SaveRun,
    Replay,
}

impl Binding {
    pub const ALL: [Self; 14] = {
        use Binding::*;
        [Up, Left, Down, Right, Hint, Values, Plans, Restart, TrySpeed, Ghost, Copy, Mute, SaveRun, Replay]
    };

    /// Returns the binding's name in the settings file.
    pub fn name(self) -> &'static str {
        [
            "up",
            "left",
            "down",
            "right",
            "hint",
            "values",
            "plans",
            "restart",
            "try_speed",
            "ghost",
            "copy",
            "mute",
            "save_run",
            "replay",
        ][self as usize]
    }
}

/// A key that may be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(KeyCode);

/// Every key that may be bound, with its name. Settings files hold these names, so none may change.
#[rustfmt::skip]
const NAMES: &[(KeyCode, &str)] = {
    use KeyCode::*;
    &[
        (KeyA, "A"), (KeyB, "B"), (KeyC, "C"), (KeyD, "D"), (KeyE, "E"), (KeyF, "F"), (KeyG, "G"), (KeyH, "H"),
        (KeyI, "I"), (KeyJ, "J"), (KeyK, "K"), (KeyL, "L"), (KeyM, "M"), (KeyN, "N"), (KeyO, "O"), (KeyP, "P"),
        (KeyQ, "Q"), (KeyR, "R"), (KeyS, "S"), (KeyT, "T"), (KeyU, "U"), (KeyV, "V"), (KeyW, "W"), (KeyX, "X"),
        (KeyY, "Y"), (KeyZ, "Z"),
        (Digit0, "0"), (Digit1, "1"), (Digit2, "2"), (Digit3, "3"), (Digit4, "4"),
        (Digit5, "5"), (Digit6, "6"), (Digit7, "7"), (Digit8, "8"), (Digit9, "9"),
        (Numpad0, "Num0"), (Numpad1, "Num1"), (Numpad2, "Num2"), (Numpad3, "Num3"), (Numpad4, "Num4"),
        (Numpad5, "Num5"), (Numpad6, "Num6"), (Numpad7, "Num7"), (Numpad8, "Num8"), (Numpad9, "Num9"),
        (NumpadDecimal, "NumPoint"), (NumpadMultiply, "NumStar"), (NumpadDivide, "NumSlash"),
        (Space, "Space"), (Comma, "Comma"), (Period, "Period"), (Slash, "Slash"), (Semicolon, "Semicolon"),
        (Quote, "Quote"), (Backslash, "Backslash"), (Backspace, "Backspace"), (Tab, "Tab"),
        (BracketLeft, "LeftBracket"), (BracketRight, "RightBracket"), (Backquote, "Backquote"),
    ]
};

impl Key {
    /// Returns the key at `code`, or `None` if that key cannot be bound.
    pub fn at(code: KeyCode) -> Option<Self> {
        NAMES.iter().any(|&(known, _)| known == code).then_some(Self(code))
    }

    pub(super) fn code(self) -> KeyCode {
        self.0
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES.iter().find(|&&(code, _)| code == self.0).map_or("", |&(_, name)| name))
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(code, _)| Self(code)).ok_or(())
    }
}

/// The key of each binding, in the order of [`Binding::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(pub [Key; Binding::ALL.len()]);

impl Default for Keys {
    fn default() -> Self {
        use KeyCode::*;
        Self([KeyW, KeyA, KeyS, KeyD, KeyH, KeyV, KeyP, KeyR, KeyT, KeyG, KeyC, KeyM, KeyF, KeyB].map(Key))
    }
}

impl Keys {
    pub fn of(&self, binding: Binding) -> Key {
        self.0[binding as usize]
    }

    /// Returns the binding of a key. If two bindings share the key, the earlier one wins.
    pub fn binding(&self, code: KeyCode) -> Option<Binding> {
        Binding::ALL.into_iter().find(|&binding| self.of(binding) == Key(code))
    }

    /// If another binding has the key of `binding`, moves `binding` to the first key that is free.
    pub fn avoid_conflict(&mut self, binding: Binding) {
        let free = NAMES.iter().map(|&(code, _)| code).find(|&code| self.binding(code).is_none());
        if let Some(code) = free.filter(|_| self.conflict(binding).is_some()) {
            self.0[binding as usize] = Key(code);
        }
    }

    /// Returns another binding that has the same key as `binding`.
    pub fn conflict(&self, binding: Binding) -> Option<Binding> {
        Binding::ALL.into_iter().find(|&other| other != binding && self.of(other) == self.of(binding))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_a_unique_name_and_the_names_of_the_first_release_still_parse() {
        for &(code, _) in NAMES {
            assert_eq!(Key(code).to_string().parse(), Ok(Key(code)));
        }
        let released = "Space Comma Period Slash Semicolon Quote Backslash Backspace Tab".split(' ').map(String::from);
        for name in ('A'..='Z').chain('0'..='9').map(String::from).chain(released) {
            let Key(code) = name.parse().unwrap();
            assert!(["", "Key", "Digit"].iter().any(|prefix| format!("{code:?}") == format!("{prefix}{name}")));
        }
    }
}
