//! The main menu's screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Screen, series};
use crate::{
    setup::MatchSetup,
    ui::{
        Screens,
        menu::{self, Action, Menu},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Options>().init_resource::<Menu>();
    app.add_systems(EguiPrimaryContextPass, show_menu.run_if(in_state(Screen::Menu)));
}

/// What the next match will be.
#[derive(Resource, Default)]
pub(super) struct Options(pub MatchSetup);

fn show_menu(mut commands: Commands, mut screens: Screens, mut state: ResMut<Menu>, mut options: ResMut<Options>) {
    match screens.show("menu", |page| menu::show(page, &mut state, &mut options.0)) {
        Some(Action::Play) => commands.run_system_cached_with(series::begin, options.0.clone()),
        Some(Action::Quit) => _ = commands.write_message(AppExit::Success),
        None => {}
    }
}
