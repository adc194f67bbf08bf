//! The main menu's screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Screen,
    files::{self, Errand},
    quit, series,
};
use crate::{
    setup::MatchSetup,
    ui::{
        Screens, Words,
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

fn show_menu(
    mut commands: Commands,
    mut screens: Screens,
    (mut state, mut options, words): (ResMut<Menu>, ResMut<Options>, Res<Words>),
    mut screen: ResMut<NextState<Screen>>,
) {
    match screens.show("menu", |page| menu::show(page, &mut state, &mut options.0)) {
        Some(Action::Play) => match options.0.check() {
            Ok(()) => commands.run_system_cached_with(series::begin, (options.0.clone(), Screen::Menu)),
            Err(cause) => state.problem = Some(words.why_unplayable(&cause)),
        },
        Some(Action::PickFile) => commands.run_system_cached_with(files::begin, Errand::MazeToPlay),
        Some(Action::OpenLab) => screen.set(Screen::Lab),
        Some(Action::Quit) => commands.run_system_cached(quit::quit),
        None => {}
    }
}
