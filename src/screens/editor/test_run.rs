//! Plays the level that is being edited, and keeps the author's wins.

use std::sync::Arc;

use bevy::prelude::*;

use super::{EditorState, Sheet, checks};
use crate::{
    game::{LocalResult, Outcome},
    matches::{self, MatchStep, Series, StartMatch},
    records::Contest,
    screens::{Home, LevelEntered, Screen, workshop::Workshop},
    settings::Settings,
    setup::{LevelTag, Origin, PackLevel, StarredLevel},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(return_to_the_editor);
    app.add_systems(Update, keep_win.run_if(resource_added::<Outcome>).in_set(MatchStep::Record));
}

/// Starts a round with exactly the level's own keys, or says why it cannot be played.
pub(super) fn start(
    mut commands: Commands,
    workshop: Res<Workshop>,
    mut state: ResMut<EditorState>,
    settings: Res<Settings>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let level = workshop.document.level();
    if let Err(cause) = PackLevel::new(Arc::clone(level)) {
        return toasts.tell(checks::why_broken(&cause, &words));
    }
    state.sheet = Sheet::Board;
    let contest = Contest::CustomLevel(LevelTag::of(level, Origin::Editor));
    commands.trigger(StartMatch { contest, options: level.match_options(settings.options.as_played().movement) });
}

fn return_to_the_editor(entered: On<LevelEntered>, mut home: ResMut<Home>) {
    if matches!(entered.0, StarredLevel::Custom(tag) if tag.origin == Origin::Editor) {
        home.0 = Screen::Editor;
    }
}

/// Gives a test run that has been won without help to the document, as the author's ghost.
fn keep_win(world: &mut World) {
    let tag = world.get_resource::<Series>().and_then(|series| series.contest.custom_level());
    let Some(tag) = tag.filter(|tag| tag.origin == Origin::Editor) else { return };
    let Some(replay) = matches::replay_so_far(world) else { return };
    let Some(verdict) = replay.verdict.as_ref().filter(|verdict| verdict.outcome.local_result() == LocalResult::Won)
    else {
        return;
    };
    let news = match replay.own_run().filter(|run| run.to_ghost_text().is_some()) {
        _ if verdict.conduct.assisted => "test-won-with-help",
        None => "test-too-long",
        Some(run) if world.resource_mut::<Workshop>().document.note_win(tag.id, run.clone()) => "test-won",
        Some(_) => return,
    };
    let news = world.resource::<Words>().get(news);
    world.resource_mut::<Toasts>().tell(news);
}
