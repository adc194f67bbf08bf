//! Ends the program, but not behind the back of unsaved work.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    FlowStep, Screen,
    lab::{Lab, Losing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, quit.run_if(on_message::<WindowCloseRequested>).after(FlowStep::Record));
}

pub(super) fn quit(mut lab: ResMut<Lab>, mut screen: ResMut<NextState<Screen>>, mut exit: MessageWriter<AppExit>) {
    if lab.document.has_unsaved_work() {
        lab.about_to = Some(Losing::Quit);
        screen.set(Screen::Lab);
    } else {
        exit.write(AppExit::Success);
    }
}
