//! Gets a round ready, or says why it cannot be played.

use bevy::prelude::*;

use super::{
    Home, Screen,
    jobs::{self, Reporter},
    lab::Lab,
    rounds::{self, Upcoming},
};
use crate::{
    game::{Preparation, Round},
    setup::{RoundSetup, Unplayable},
    ui::{loading::Step, menu::Menu},
    widgets::Words,
};

pub(super) fn load(In(setup): In<RoundSetup>, mut commands: Commands) {
    let prepare = |reporter: &Reporter| {
        setup.check().map(|()| Round::prepare(setup, |step| _ = reporter.report(Step::Preparing(step))))
    };
    commands.queue(jobs::run(Step::Preparing(Preparation::Walls), prepare, enter_or_explain));
}

fn enter_or_explain(
    In(round): In<Result<Round, Unplayable>>,
    mut commands: Commands,
    (home, words): (Res<Home>, Res<Words>),
    (mut menu, mut lab): (ResMut<Menu>, ResMut<Lab>),
) {
    match round {
        Ok(round) => commands.run_system_cached_with(rounds::enter, Upcoming::Fresh(round)),
        Err(cause) if home.0 == Screen::Lab => lab.notice = Some(words.why_unplayable(&cause)),
        Err(cause) => menu.problem = Some(words.why_unplayable(&cause)),
    }
}
