//! The four sets of keys with which people share a keyboard.

use std::{fmt, str::FromStr};

use bevy::prelude::KeyCode;

use super::Key;
use crate::{maze::Direction, setup::KeySet};

/// The arrow keys with their names. Settings files hold these names, so none may change.
const ARROWS: [(KeyCode, &str); 4] = [
    (KeyCode::ArrowUp, "Up"),
    (KeyCode::ArrowLeft, "Left"),
    (KeyCode::ArrowDown, "Down"),
    (KeyCode::ArrowRight, "Right"),
];

/// A key that can steer a seat: an arrow, or any [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatKey(KeyCode);

/// The direction keys of one seat, in the order of [`FourKeys::WAYS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FourKeys(pub [SeatKey; 4]);

/// The keys of each [`KeySet`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatKeys(pub [FourKeys; KeySet::ALL.len()]);

impl SeatKey {
    /// Returns the key at `code`, or `None` if that key cannot be bound.
    pub fn at(code: KeyCode) -> Option<Self> {
        (Key::at(code).is_some() || ARROWS.iter().any(|&(arrow, _)| arrow == code)).then_some(Self(code))
    }
}

impl FourKeys {
    /// The four directions, in the order of W, A, S and D.
    pub const WAYS: [Direction; 4] = [Direction::North, Direction::West, Direction::South, Direction::East];
}

impl Default for SeatKeys {
    fn default() -> Self {
        use KeyCode::*;
        let sets = [
            [ArrowUp, ArrowLeft, ArrowDown, ArrowRight],
            [KeyW, KeyA, KeyS, KeyD],
            [KeyI, KeyJ, KeyK, KeyL],
            [Numpad8, Numpad4, Numpad5, Numpad6],
        ];
        Self(sets.map(|keys| FourKeys(keys.map(SeatKey))))
    }
}

impl SeatKeys {
    pub fn of(&self, set: KeySet) -> FourKeys {
        self.0[set as usize]
    }

    /// Returns every set and direction that a key is bound to.
    pub fn meanings(&self, code: KeyCode) -> impl Iterator<Item = (KeySet, Direction)> {
        KeySet::ALL.into_iter().flat_map(move |set| {
            let keys = self.of(set).0.into_iter().zip(FourKeys::WAYS);
            keys.filter(move |&(key, _)| key == SeatKey(code)).map(move |(_, way)| (set, way))
        })
    }

    /// Finds a key of `set` that is bound twice, either within that set or in another that `is_in_use`. Returns the
    /// key, and the set of its other use.
    pub fn conflict(&self, set: KeySet, is_in_use: impl Fn(KeySet) -> bool) -> Option<(SeatKey, KeySet)> {
        self.of(set).0.into_iter().zip(FourKeys::WAYS).find_map(|(key, way)| {
            let mut others = self.meanings(key.0).filter(|&meaning| meaning != (set, way));
            others.find(|&(other, _)| other == set || is_in_use(other)).map(|(other, _)| (key, other))
        })
    }
}

impl fmt::Display for SeatKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Key::at(self.0) {
            Some(key) => key.fmt(f),
            None => f.write_str(ARROWS.iter().find(|&&(arrow, _)| arrow == self.0).map_or("", |&(_, name)| name)),
        }
    }
}

impl fmt::Display for FourKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|key| key.to_string()).join(" "))
    }
}

impl FromStr for FourKeys {
    type Err = ();

    fn from_str(names: &str) -> Result<Self, ()> {
        let key = |name: &str| {
            let arrow = ARROWS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(code, _)| code);
            arrow.map_or_else(|| name.parse().map(Key::code), Ok).map(SeatKey)
        };
        let keys: Vec<SeatKey> = names.split_whitespace().map(key).collect::<Result<_, _>>()?;
        keys.try_into().map(Self).map_err(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_parses_from_its_own_text_and_must_have_four_known_keys() {
        for keys in SeatKeys::default().0 {
            assert_eq!(keys.to_string().to_lowercase().parse(), Ok(keys));
        }
        for wrong in ["W A S", "W A S D E", "W A S Escape"] {
            assert_eq!(wrong.parse::<FourKeys>(), Err(()), "{wrong}");
        }
    }

    #[test]
    fn a_key_conflicts_within_its_set_and_with_sets_that_are_in_use() {
        let mut keys = SeatKeys::default();
        assert_eq!(KeySet::ALL.map(|set| keys.conflict(set, |_| true)), [None; 4]);
        keys.0[1] = "I A S D".parse().unwrap();
        assert_eq!(keys.conflict(KeySet::Wasd, |_| true), Some((SeatKey(KeyCode::KeyI), KeySet::Ijkl)));
        assert_eq!(keys.conflict(KeySet::Wasd, |_| false), None);
        keys.0[1] = "A A S D".parse().unwrap();
        assert_eq!(keys.conflict(KeySet::Wasd, |_| false), Some((SeatKey(KeyCode::KeyA), KeySet::Wasd)));
    }
}
