//! Whether the window has the focus.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{InputStep, Shortcut, held::HeldControls};
use crate::platform::ABILITIES;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().insert_resource(PausesWhenHidden(!ABILITIES.owns_its_window));
    app.add_systems(PreUpdate, watch_focus.in_set(InputStep::Read));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// No focus event has arrived yet. Without a window manager, none may ever arrive.
    #[default]
    Unknown,
    Here,
    Elsewhere,
}

/// Whether being hidden counts as the player being away. A browser's tab can be hidden without ever having had the focus.
/// A desktop's window may be covered by another copy of the game, and a script that runs both expects it to play on.
#[derive(Resource)]
pub struct PausesWhenHidden(pub bool);

/// Releases every control and sends [`Shortcut::Away`] when the window loses the focus, or the tab is hidden. A window
/// that never had the focus has not lost it, and so does not pause.
pub(super) fn watch_focus(
    mut changes: MessageReader<WindowFocused>,
    mut coverings: MessageReader<WindowOccluded>,
    pauses_when_hidden: Res<PausesWhenHidden>,
    mut focus: ResMut<Focus>,
    mut held: ResMut<HeldControls>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    let mut is_away = coverings.read().filter(|covering| covering.occluded).count() > 0 && pauses_when_hidden.0;
    for change in changes.read() {
        is_away |= *focus == Focus::Here && !change.focused;
        *focus = if change.focused { Focus::Here } else { Focus::Elsewhere };
    }
    if is_away {
        held.release_all();
        shortcuts.write(Shortcut::Away);
    }
}
