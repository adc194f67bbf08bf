//! The foot of the sheet, where the level that is being edited is named and put into the pack.

use std::sync::Arc;

use super::PackForm;
use crate::{
    editing::Change,
    formats::MOST_LEVELS_IN_A_PACK,
    screens::editor::{
        model::{Action, EditorModel, Sheet},
        settings, share_sheet,
    },
    setup::{Level, LevelId, Pack, PackLevel},
    storage::{PackKey, PackKind, ShelvedPack},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// What a button at the foot of the sheet does.
#[derive(Clone, Copy)]
enum PackButton {
    /// Puts the level in hand in place of the one at this index.
    Replace(usize),
    Add,
    TestRun,
    Save,
    Back,
}

/// Adds the field for the name of the level that is being edited.
pub fn level_name(page: &mut Page, level: &Level) -> Option<Action> {
    page.container(Flex::row(12.0).wrap().at_bottom(), |page| {
        page.note("level-in-hand", TextStyle::LABEL.unbroken());
        let name =
            page.container(Flex::row(0.0).share(220.0), |page| settings::text_field(page, "key-name", level, "name"));
        name.map(|name| Change::Set(name).into())
    })
}

/// Returns the index of the level in `pack` of which `level` is probably another version.
fn earlier_version(pack: &Pack, level: &Arc<Level>, earlier_id: Option<LevelId>) -> Option<usize> {
    let with_id = |id| pack.entries.iter().position(|entry| entry.playable().is_some_and(|listed| listed.id == id));
    let namesake = || {
        let name = &level.name.as_ref()?.text;
        pack.entries.iter().position(|entry| entry.name().is_some_and(|listed| listed.text == *name))
    };
    with_id(level.id()).or_else(|| with_id(earlier_id?)).or_else(namesake)
}

/// Says what the level in hand still needs or where it can go, and returns the buttons for that.
fn describe_choice(
    page: &mut Page,
    model: &EditorModel,
    shown: Option<&ShelvedPack>,
    form: &PackForm,
) -> Vec<(&'static str, Emphasis, PackButton)> {
    let words = page.words;
    let level = &model.review.level;
    if model.review.shareable().is_none() {
        let needs_only_a_win = share_sheet::describe_needs(page, model.review);
        return Vec::from_iter(needs_only_a_win.then_some(("test-run", Emphasis::Primary, PackButton::TestRun)));
    }
    let add = ("add-to-the-pack", Emphasis::Primary, PackButton::Add);
    let earlier = shown.and_then(|shelved| Some((earlier_version(&shelved.pack, level, form.earlier_id)?, shelved)));
    let Some((index, shelved)) = earlier else {
        page.note(if level.name.is_some() { "packs-are-kept" } else { "pack-needs-a-named-level" }, TextStyle::SMALL);
        return vec![add];
    };
    let listed = &shelved.pack.entries[index];
    if listed.playable().is_some_and(|listed| listed.id == level.id()) {
        page.label(
            &words.with("level-is-in-the-pack", [("number", (index + 1).into())]),
            TextStyle::SMALL,
            page.theme.dim,
        );
        return vec![("update-in-the-pack", Emphasis::Primary, PackButton::Replace(index))];
    }
    let name = words.level_called(listed.name().as_ref());
    let choice = words.with("add-or-replace", [("number", (index + 1).into()), ("name", name.into())]);
    page.label(&choice, TextStyle::SMALL, page.theme.dim);
    let replace = if form.is_asking_to_replace { "really-replace" } else { "replace-in-the-pack" };
    vec![(replace, Emphasis::Normal, PackButton::Replace(index)), add]
}

/// Adds the buttons that put the level in hand into the pack, save the pack, and go back.
pub fn buttons(
    page: &mut Page,
    model: &EditorModel,
    shown: Option<&ShelvedPack>,
    form: &mut PackForm,
    sheet: &mut Sheet,
) -> Option<Action> {
    form.is_asking_to_replace &= page.nav.focus() == page.nav.next_stop();
    let mut buttons = describe_choice(page, model, shown, form);
    buttons.push(("save-the-pack", Emphasis::Normal, PackButton::Save));
    buttons.push(("back", Emphasis::Normal, PackButton::Back));
    let usual_name = page.words.get("my-pack");
    match page.buttons(Flex::item(), &buttons)? {
        PackButton::Add | PackButton::Replace(_) if model.review.level.name.is_none() => {
            Some(Action::Refuse("pack-needs-a-named-level"))
        }
        PackButton::Add => Some(add_level(model.review.shareable()?, shown, form, &usual_name)),
        PackButton::Replace(index) => replace_level(model.review.shareable()?, index, shown?, form),
        PackButton::TestRun => Some(Action::TestRun),
        PackButton::Save => {
            Some(shown.map_or(Action::Refuse("pack-is-empty"), |shelved| Action::SavePack(Arc::clone(&shelved.pack))))
        }
        PackButton::Back => {
            *sheet = Sheet::Board;
            None
        }
    }
}

/// Puts `level` at the end. A pack that is new gets its key here.
fn add_level(level: PackLevel, shown: Option<&ShelvedPack>, form: &mut PackForm, usual_name: &str) -> Action {
    let name = form.typed_name.as_deref().filter(|name| !name.trim().is_empty()).unwrap_or(usual_name);
    let mut pack = shown.map_or_else(|| Pack::new(name, Vec::new()), |shelved| Pack::clone(&shelved.pack));
    if pack.entries.len() == MOST_LEVELS_IN_A_PACK {
        return Action::Refuse("pack-is-full");
    }
    form.earlier_id = Some(level.id);
    form.level_index = pack.entries.len();
    pack.entries.push(level.into());
    let key = *form.key.get_or_insert_with(|| PackKey::random(PackKind::Own));
    Action::StorePack(key, Box::new(pack))
}

/// Puts `level` in place of the one at `index`. If that has other content, this takes a second press.
fn replace_level(level: PackLevel, index: usize, shelved: &ShelvedPack, form: &mut PackForm) -> Option<Action> {
    let has_the_same_content = shelved.pack.entries[index].playable().is_some_and(|listed| listed.id == level.id);
    form.level_index = index;
    form.is_asking_to_replace = !has_the_same_content && !form.is_asking_to_replace;
    if form.is_asking_to_replace {
        return None;
    }
    form.earlier_id = Some(level.id);
    let mut pack = Pack::clone(&shelved.pack);
    pack.entries[index] = level.into();
    Some(Action::StorePack(shelved.key, Box::new(pack)))
}
