//! Which key does what. Keys are physical positions, so WASD works on any layout.

use bevy::prelude::*;

use super::Shortcut;
use crate::maze::Direction;

pub fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Some(Direction::North),
        KeyCode::ArrowRight | KeyCode::KeyD => Some(Direction::East),
        KeyCode::ArrowDown | KeyCode::KeyS => Some(Direction::South),
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(Direction::West),
        _ => None,
    }
}

pub fn shortcut(key: KeyCode) -> Option<Shortcut> {
    match key {
        KeyCode::Enter | KeyCode::NumpadEnter => Some(Shortcut::Confirm),
        KeyCode::Escape => Some(Shortcut::Back),
        KeyCode::KeyR => Some(Shortcut::Restart),
        KeyCode::KeyH => Some(Shortcut::Hint),
        KeyCode::KeyV => Some(Shortcut::Values),
        KeyCode::KeyP => Some(Shortcut::Plans),
        KeyCode::KeyT => Some(Shortcut::TrySpeed),
        KeyCode::KeyG => Some(Shortcut::Ghost),
        KeyCode::KeyC => Some(Shortcut::Copy),
        KeyCode::Equal | KeyCode::NumpadAdd => Some(Shortcut::ZoomIn),
        KeyCode::Minus | KeyCode::NumpadSubtract => Some(Shortcut::ZoomOut),
        _ => None,
    }
}
