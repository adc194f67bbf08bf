//! Which key does what. Keys are physical positions, named as on a US keyboard.

use std::{fmt, str::FromStr};

use bevy::prelude::KeyCode;

/// What a key can be bound to. The arrows, Enter and Esc are not here: they always work.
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
}

impl Binding {
    pub const ALL: [Self; 12] = {
        use Binding::*;
        [Up, Left, Down, Right, Hint, Values, Plans, Restart, TrySpeed, Ghost, Copy, Mute]
    };

    pub fn name(self) -> &'static str {
        ["up", "left", "down", "right", "hint", "values", "plans", "restart", "try_speed", "ghost", "copy", "mute"]
            [self as usize]
    }
}

/// A key that may be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(KeyCode);

#[rustfmt::skip]
const BINDABLE: [KeyCode; 45] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        Space, Comma, Period, Slash, Semicolon, Quote, Backslash, Backspace, Tab,
    ]
};

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{:?}", self.0).trim_start_matches("Key").trim_start_matches("Digit"))
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        BINDABLE.map(Self).into_iter().find(|key| key.to_string().eq_ignore_ascii_case(name)).ok_or(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(pub [Key; Binding::ALL.len()]);

impl Default for Keys {
    fn default() -> Self {
        use KeyCode::*;
        Self([KeyW, KeyA, KeyS, KeyD, KeyH, KeyV, KeyP, KeyR, KeyT, KeyG, KeyC, KeyM].map(Key))
    }
}

impl Keys {
    pub fn of(&self, binding: Binding) -> Key {
        self.0[binding as usize]
    }

    /// Of two bindings on one key, the earlier works.
    pub fn binding(&self, code: KeyCode) -> Option<Binding> {
        Binding::ALL.into_iter().find(|&binding| self.of(binding) == Key(code))
    }

    /// Another binding on the same key.
    pub fn conflict(&self, binding: Binding) -> Option<Binding> {
        Binding::ALL.into_iter().find(|&other| other != binding && self.of(other) == self.of(binding))
    }
}
