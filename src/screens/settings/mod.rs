//! The Settings screen, which is also opened from the pause.

pub mod draw;

use bevy::{ecs::system::SystemParam, input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use draw::SettingsUiState;

use super::Screen;
use crate::{
    game::Round,
    settings::{Key, Settings},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Settings)));
}

/// What a system needs to show the settings and let them be changed.
#[derive(SystemParam)]
pub(super) struct SettingsEditor<'w, 's> {
    screens: Screens<'w, 's>,
    pub settings: ResMut<'w, Settings>,
    ui_state: Local<'s, SettingsUiState>,
    keys: MessageReader<'w, 's, KeyboardInput>,
    round: Option<Res<'w, Round>>,
}

impl SettingsEditor<'_, '_> {
    /// Draws the settings. Returns whether the player is done.
    pub fn show(&mut self) -> bool {
        let presses = self.keys.read().filter(|key| key.state.is_pressed() && !key.repeat);
        let pressed = presses.filter_map(|key| Key::at(key.key_code)).last();
        self.ui_state.is_in_a_round = self.round.is_some();
        self.screens.show_tall("settings", |page| draw::show(page, &mut self.settings, &mut self.ui_state, pressed))
    }
}

fn show(mut commands: Commands, mut editor: SettingsEditor) {
    if editor.show() {
        commands.set_state(Screen::Menu);
    }
}
