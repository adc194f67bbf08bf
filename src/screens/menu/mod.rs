//! The main menu.

mod calendar;
mod campaign_panel;
mod continue_panel;
mod daily_panel;
mod daily_run;
pub mod draw;
mod ladder_panel;
mod match_notes;
mod match_panel;
mod model;
mod more_options;
mod poster;
mod rush_panel;
mod scene;
mod share_sheet;
mod standings;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};
pub use daily_run::DailyRun;
pub use model::{Action, Menu, MenuModel};
pub use standings::Standings;

use super::{
    CopyText, Home, Quit, Screen,
    campaign::OpenCampaign,
    editor::OpenWorkshop,
    files::{MazePicked, PickFile},
    packs::{OpenPacks, receiving::OpenLevelCode},
    records::WatchOwnRound,
    sharing::pasted_text,
    workshop::Workshop,
};
use crate::{
    matches::{
        ContinueMatch, RaceChallenge, RoundPrepared, StartMatch,
        rooms::HostRoom,
        runs::{ContinueRun, WatchOwnRun},
    },
    program,
    records::Contest,
    settings::Settings,
    setup::RobotKind,
    storage::Profile,
    widgets::Screens,
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(daily_run::plugin);
    app.init_resource::<Menu>().init_resource::<Standings>();
    app.add_systems(OnEnter(Screen::Menu), standings::update);
    app.add_systems(Update, standings::update.run_if(in_state(Screen::Menu).and_then(standings::are_outdated)));
    app.add_observer(act);
    app.add_observer(use_picked_maze);
    app.add_observer(explain_refusal);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Menu)));
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut menu: ResMut<Menu>,
    mut settings: ResMut<Settings>,
    profile: Res<Profile>,
    (standings, daily_run): (Res<Standings>, Res<DailyRun>),
    workshop: Res<Workshop>,
) {
    let model = MenuModel {
        name: settings.name.clone(),
        standings: &standings,
        rush_speed: settings.rush_speed,
        hat: settings.hat,
        daily_run: daily_run.scene.as_ref(),
        suspended: &profile.suspended,
        has_unsaved_work: profile.draft.is_some() || workshop.document.has_unsaved_work(),
    };
    if let Some(action) = screens.show("menu", |page| draw::show(page, &mut menu, &mut settings.options, &model)) {
        commands.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    mut menu: ResMut<Menu>,
    mut settings: ResMut<Settings>,
    mut profile: ResMut<Profile>,
    words: Res<Words>,
    clipboard: Option<ResMut<EguiClipboard>>,
) {
    match &*action {
        Action::Play => {
            if settings.options.has_robot(RobotKind::Program) {
                match settings.options.program.parse::<program::Command>() {
                    Err(error) => return menu.problem = Some(words.wrong_command(&error)),
                    // The command is stored with full paths, because the next launch may have another working folder.
                    Ok(command) => {
                        if let Some(text) = command.text_with_full_paths() {
                            settings.options.program = text;
                        }
                    }
                }
            }
            commands.trigger(StartMatch { contest: Contest::Casual, options: settings.options.clone() });
            settings.options.exact_seed = None;
        }
        &Action::Enter(contest) => commands.trigger(StartMatch { contest, options: settings.options.clone() }),
        Action::Continue => {
            if let Some(save) = profile.suspended.last() {
                commands.trigger(ContinueMatch(save.clone()));
            }
        }
        Action::DiscardSuspended => {
            if let Some(series) = profile.suspended.last().map(|save| save.series) {
                profile.discard(series);
            }
        }
        Action::Copy(text) => commands.trigger(CopyText(text.clone())),
        Action::PasteCode => {
            if let Some(race) = menu.enter_code(pasted_text(clipboard), &mut settings.options) {
                commands.trigger(race);
            }
        }
        Action::RaceChallenge(challenge) => commands.trigger(RaceChallenge(*challenge.clone())),
        Action::PasteRunCode => menu.rush.typed_code = pasted_text(clipboard),
        &Action::StartRun(start) => {
            menu.rush.typed_code.clear();
            menu.problem = None;
            commands.trigger(start);
        }
        &Action::ContinueRun(run) => commands.trigger(ContinueRun(run)),
        &Action::WatchRun(run) => commands.trigger(WatchOwnRun(run)),
        &Action::SetRushSpeed(speed) => settings.rush_speed = speed,
        &Action::WearHat(hat) => settings.hat = hat,
        Action::Refuse(message) => menu.problem = Some(words.get(message)),
        Action::PickFile => commands.trigger(PickFile::MazeToPlay),
        Action::OpenChallenge => commands.trigger(PickFile::Challenge),
        &Action::Watch(round) => commands.trigger(WatchOwnRound(round)),
        Action::OpenCampaign => commands.trigger(OpenCampaign),
        Action::OpenPacks => commands.trigger(OpenPacks(None)),
        Action::OpenLevelCode(text) => commands.trigger(OpenLevelCode(text.clone())),
        Action::OpenLobby => commands.set_state(Screen::Lobby),
        Action::HostRoom => commands.trigger(HostRoom),
        Action::FindRoom => commands.set_state(Screen::Join),
        Action::OpenProfiles => commands.set_state(Screen::Profiles),
        Action::OpenEditor => commands.trigger(OpenWorkshop::Editor),
        Action::OpenLab => commands.trigger(OpenWorkshop::Lab),
        Action::OpenRecords => commands.set_state(Screen::Records),
        Action::OpenSettings => commands.set_state(Screen::Settings),
        Action::Quit => commands.trigger(Quit),
    }
}

/// Makes a maze that was picked from a file the maze of the quick match.
fn use_picked_maze(picked: On<MazePicked>, mut settings: ResMut<Settings>) {
    if picked.purpose == PickFile::MazeToPlay {
        let mut options = settings.options.clone();
        if !picked.level.board.is_plain() {
            options.make_room_for_terrain();
        }
        settings.options = picked.level.applied_to(options);
        settings.options.for_children = false;
        settings.keep_programs_from_a_child();
    }
}

/// Shows why a match that was started from the menu cannot be played.
fn explain_refusal(prepared: On<RoundPrepared>, home: Res<Home>, mut menu: ResMut<Menu>, words: Res<Words>) {
    if let Err(cause) = &prepared.0
        && home.0 == Screen::Menu
    {
        menu.problem = Some(words.why_unplayable(cause));
    }
}
