//! The web page round the game. The desktop has none.

use crate::platform::ControlDescription;

/// Returns the address at which a friend can open the game.
pub fn address_of_the_game() -> Option<String> {
    None
}

/// Tells the page which controls are on the screen, so that it can bring up a phone's keyboard for a text field.
pub fn describe_controls(_: impl Iterator<Item = ControlDescription>) {}

/// Takes the text that has been typed on a phone's keyboard into the text field with this number, counted from 0.
pub fn take_typed_text(_: usize) -> Option<String> {
    None
}

/// Tells the page in which language to write its own messages.
pub fn set_language(_tag: &str) {}
