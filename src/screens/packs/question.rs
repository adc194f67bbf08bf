//! Asks before the map loses levels: when a pack would replace an edition that has others, or the player's own is deleted.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    OpenPacks,
    receiving::{ShelvePack, VerifiedPack},
};
use crate::{
    screens::{SavePack, Screen},
    storage::{PackKey, PackKind, Profile, ShelvedPack},
    widgets::{Emphasis, Page, Screens, fonts::TextStyle, layout::Flex, nav::NavKey},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
    // A question is out of date once another pack has been stored.
    app.add_observer(|_: On<ShelvePack>, mut commands: Commands| commands.remove_resource::<Question>());
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Packs).and_then(resource_exists::<Question>)));
}

/// The question that takes the place of the map until it is answered.
#[derive(Resource)]
pub enum Question {
    Replace { earlier: ShelvedPack, opened: VerifiedPack },
    DeleteOwn(ShelvedPack),
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Replaces or deletes the pack.
    GoAhead,
    /// Adds the opened pack beside the earlier one, or saves the player's own to a file.
    Keep,
    Cancel,
}

fn show(mut commands: Commands, mut screens: Screens, question: Res<Question>) {
    if let Some(answer) = screens.show("pack-question", |page| ask(page, &question)) {
        commands.trigger(answer);
    }
}

/// Draws the question. The answer that loses nothing comes first, and so has the focus.
pub fn ask(page: &mut Page, question: &Question) -> Option<Answer> {
    let words = page.words;
    let (shelved, [title, keep, go_ahead]) = match question {
        Question::Replace { earlier, .. } => (earlier, ["replace-pack-title", "keep-both-packs", "replace-pack"]),
        Question::DeleteOwn(own) => (own, ["delete-pack-title", "save-the-pack", "delete-for-good"]),
    };
    let title = words.with(title, [("name", words.phrase(&shelved.pack.name()).into())]);
    let answers = [
        (keep, Emphasis::Primary, Answer::Keep),
        (go_ahead, Emphasis::Normal, Answer::GoAhead),
        ("cancel", Emphasis::Normal, Answer::Cancel),
    ];
    let answer = page.dialog(vec2(680.0, 250.0), &title, |page| {
        page.label(&what_would_be_lost(question, words), TextStyle::LABEL, page.theme.dim);
        page.buttons(Flex::item().at_bottom(), &answers)
    });
    answer.or(page.nav.take(&[NavKey::Back]).then_some(Answer::Cancel))
}

fn what_would_be_lost(question: &Question, words: &Words) -> String {
    match question {
        Question::Replace { earlier, opened } => {
            let lost: Vec<_> = earlier.pack.levels_missing_from(&opened.pack).collect();
            let first = words.level_called(lost.first().and_then(|lost| lost.level.name.as_ref()));
            words.with("replace-pack-text", [("count", lost.len().into()), ("name", first.into())])
        }
        Question::DeleteOwn(_) => words.get("delete-pack-text"),
    }
}

fn carry_out(answer: On<Answer>, mut commands: Commands, question: Res<Question>, mut profile: ResMut<Profile>) {
    match (&*question, *answer) {
        (_, Answer::Cancel) => {}
        (Question::Replace { earlier, opened }, Answer::GoAhead) => {
            commands.trigger(ShelvePack(earlier.key, opened.clone()));
        }
        (Question::Replace { opened, .. }, Answer::Keep) => {
            commands.trigger(ShelvePack(PackKey::random(PackKind::Added), opened.clone()));
        }
        (Question::DeleteOwn(own), Answer::GoAhead) => {
            profile.unshelve(own.key);
            commands.trigger(OpenPacks(None));
        }
        (Question::DeleteOwn(own), Answer::Keep) => return commands.trigger(SavePack(Arc::clone(&own.pack))),
    }
    commands.remove_resource::<Question>();
}
