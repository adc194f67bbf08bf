//! Whether the window has the focus.

use bevy::{prelude::*, window::WindowFocused};

use super::{InputStep, Shortcut, held::Held};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(PreUpdate, watch_focus.in_set(InputStep::Read));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// With no window manager, nothing may ever be reported.
    #[default]
    Unknown,
    Here,
    Elsewhere,
}

/// A window that never had the focus has not lost it, and does not pause.
pub(super) fn watch_focus(
    mut changes: MessageReader<WindowFocused>,
    mut focus: ResMut<Focus>,
    mut held: ResMut<Held>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    for change in changes.read() {
        if *focus == Focus::Here && !change.focused {
            held.release_all();
            shortcuts.write(Shortcut::Away);
        }
        *focus = if change.focused { Focus::Here } else { Focus::Elsewhere };
    }
}
