//! What each key means. Keys are physical positions, so WASD works on any layout.

use bevy::prelude::*;

use super::Shortcut;
use crate::{
    maze::Direction,
    settings::{Binding, Keys},
};

const REBINDABLE_SHORTCUTS: [(Binding, Shortcut); 10] = [
    (Binding::Hint, Shortcut::Hint),
    (Binding::Values, Shortcut::Values),
    (Binding::Plans, Shortcut::Plans),
    (Binding::Restart, Shortcut::Restart),
    (Binding::TrySpeed, Shortcut::TrySpeed),
    (Binding::Ghost, Shortcut::Ghost),
    (Binding::Copy, Shortcut::Copy),
    (Binding::SaveRun, Shortcut::SaveRun),
    (Binding::Replay, Shortcut::Replay),
    (Binding::Mute, Shortcut::Mute),
];

pub fn direction(key: KeyCode, keys: &Keys) -> Option<Direction> {
    match (key, keys.binding(key)) {
        (KeyCode::ArrowUp, _) | (_, Some(Binding::Up)) => Some(Direction::North),
        (KeyCode::ArrowRight, _) | (_, Some(Binding::Right)) => Some(Direction::East),
        (KeyCode::ArrowDown, _) | (_, Some(Binding::Down)) => Some(Direction::South),
        (KeyCode::ArrowLeft, _) | (_, Some(Binding::Left)) => Some(Direction::West),
        _ => None,
    }
}

pub fn shortcut(key: KeyCode, keys: &Keys) -> Option<Shortcut> {
    Some(match key {
        KeyCode::Enter | KeyCode::NumpadEnter => Shortcut::Confirm,
        KeyCode::Space => Shortcut::Gadget,
        KeyCode::Escape => Shortcut::Back,
        KeyCode::Equal | KeyCode::NumpadAdd => Shortcut::ZoomIn,
        KeyCode::Minus | KeyCode::NumpadSubtract => Shortcut::ZoomOut,
        KeyCode::F3 => Shortcut::Statistics,
        KeyCode::F11 => Shortcut::Fullscreen,
        _ => {
            return REBINDABLE_SHORTCUTS
                .into_iter()
                .find(|&(binding, _)| Some(binding) == keys.binding(key))
                .map(|(_, does)| does);
        }
    })
}

/// Returns the name of the key for a shortcut, for a screen to show.
pub fn key_for(shortcut: Shortcut, keys: &Keys) -> Option<String> {
    match shortcut {
        Shortcut::Confirm => Some("↵".into()),
        Shortcut::Gadget => Some("Space".into()),
        Shortcut::Back => Some("Esc".into()),
        _ => REBINDABLE_SHORTCUTS
            .into_iter()
            .find(|&(_, does)| does == shortcut)
            .map(|(binding, _)| keys.of(binding).to_string()),
    }
}
