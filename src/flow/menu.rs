//! The main menu's screen, and what its actions do.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::{
    Screen,
    files::{self, Errand},
    keeping, quit, series,
};
use crate::{
    matches::contests,
    records::{
        Contest,
        standings::{Daily, Ladder},
    },
    settings::Settings,
    storage::Profile,
    ui::menu::{self, Action, Lobby, Menu},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>();
    app.add_systems(EguiPrimaryContextPass, show_menu.run_if(in_state(Screen::Menu)));
}

fn show_menu(
    mut commands: Commands,
    mut screens: Screens,
    (mut state, mut settings): (ResMut<Menu>, ResMut<Settings>),
    profile: Res<Profile>,
) {
    let records = &profile.records;
    let lobby =
        Lobby { ladder: Ladder::of(records), daily: Daily::on(Daily::today(), records), suspended: &profile.suspended };
    if let Some(action) = screens.show("menu", |page| menu::show(page, &mut state, &mut settings.options, &lobby)) {
        commands.run_system_cached_with(act, action);
    }
}

pub(super) fn act(
    In(action): In<Action>,
    mut commands: Commands,
    (mut state, mut settings, mut profile): (ResMut<Menu>, ResMut<Settings>, ResMut<Profile>),
    clipboard: Option<ResMut<EguiClipboard>>,
) {
    let suspended = profile.suspended.last().cloned();
    match action {
        Action::Play => {
            commands.run_system_cached_with(
                series::begin,
                contests::rules(Contest::Casual).new_match(&settings.options, &[]),
            );
            settings.options.exact_seed = None;
        }
        Action::PlayLadder => commands.run_system_cached_with(series::begin_contest, Contest::Ladder),
        Action::PlayDaily => commands.run_system_cached_with(series::begin_contest, Contest::Daily(Daily::today())),
        Action::Continue => {
            suspended.into_iter().for_each(|match_| commands.run_system_cached_with(series::resume, match_))
        }
        Action::DiscardSuspended => suspended.into_iter().for_each(|match_| profile.discard(match_.series)),
        Action::Copy(text) => commands.run_system_cached_with(keeping::copy, text),
        Action::PasteCode => {
            let pasted = clipboard.and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
            state.enter_code(pasted.trim().chars().take(60).collect(), &mut settings.options);
        }
        Action::PickFile => commands.run_system_cached_with(files::begin, Errand::MazeToPlay),
        Action::OpenLab => commands.set_state(Screen::Lab),
        Action::OpenRecords => commands.set_state(Screen::Records),
        Action::OpenSettings => commands.set_state(Screen::Settings),
        Action::Quit => commands.run_system_cached(quit::quit),
    }
}
