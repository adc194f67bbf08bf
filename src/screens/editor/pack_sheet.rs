//! The sheet on which the player puts levels in order to make a pack. Every change is kept at once.

use std::sync::Arc;

use bevy_egui::egui::vec2;

use super::{
    model::{Action, EditorModel, Sheet},
    settings, share_sheet,
};
use crate::{
    editing::Change,
    formats::MOST_LEVELS_IN_A_PACK,
    setup::{Level, LevelId, Pack, PackLevel, Phrase},
    storage::{PackKey, PackKind, ShelvedPack},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// The state of the sheet's controls.
#[derive(Default)]
pub struct PackForm {
    /// The pack that is shown. A new pack has no key until its first level is added.
    key: Option<PackKey>,
    /// Whether the player has chosen a pack. Until then, the newest is shown.
    has_chosen: bool,
    /// The text of the name's field, once the player has typed in it. A blank name is never stored.
    typed_name: Option<String>,
    level_index: usize,
    /// Whether Remove waits for the second press that confirms it.
    is_asking_to_remove: bool,
    /// The same goes for replacing a level whose content differs.
    is_asking_to_replace: bool,
    /// The id that the level in hand had when it was opened, or last put in a pack.
    pub earlier_id: Option<LevelId>,
}

/// What a button does to the chosen level of the pack.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LevelButton {
    Earlier,
    Later,
    Edit,
    Remove,
}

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

impl PackForm {
    pub fn choose(&mut self, key: Option<PackKey>) {
        *self = Self { key, has_chosen: true, earlier_id: self.earlier_id, ..Self::default() };
    }
}

pub fn show(page: &mut Page, model: &EditorModel, form: &mut PackForm, sheet: &mut Sheet) -> Option<Action> {
    if !form.has_chosen {
        form.choose(model.own_packs.last().map(|shelved| shelved.key));
    }
    page.dialog(vec2(980.0, 680.0), &page.words.get("pack-title"), |page| {
        let renamed = page.container(Flex::row(12.0).wrap(), |page| choose_and_name(page, &model.own_packs, form));
        let shown = model.own_packs.iter().find(|shelved| Some(shelved.key) == form.key);
        let from_levels = match shown {
            Some(shelved) => levels(page, shelved, form),
            None => {
                page.label_in(
                    Flex::picture(80.0),
                    &page.words.get("pack-is-empty"),
                    TextStyle::LABEL.centred(),
                    page.theme.dim,
                );
                None
            }
        };
        let named = level_in_hand(page, &model.review.level);
        let from_foot = foot(page, model, shown, form, sheet);
        renamed.or(from_levels).or(named).or(from_foot)
    })
}

/// Adds the choice among the player's packs, and the field for the chosen one's name.
fn choose_and_name(page: &mut Page, packs: &[ShelvedPack], form: &mut PackForm) -> Option<Action> {
    let words = page.words;
    let shown = packs.iter().find(|shelved| Some(shelved.key) == form.key);
    let options = packs.iter().map(|shelved| (Some(shelved.key), words.phrase(&shelved.pack.name())));
    let options: Vec<_> = options.chain([(None, words.get("new-pack"))]).collect();
    let chosen = page.container(Flex::row(0.0).share(260.0), |page| {
        page.cycler(&words.get("packs"), &options, shown.map(|shelved| shelved.key))
    });

    let mut name = form.typed_name.clone().or_else(|| shown?.pack.header.text("name")).unwrap_or_default();
    let is_typed = page.text_field(Flex::item().share(260.0), &mut name, &words.get("pack-name-help"));
    if let Some(key) = chosen {
        form.choose(key);
    }
    if !is_typed {
        return None;
    }
    let name = form.typed_name.insert(Phrase::new(&name, None).text);
    let shown = shown.filter(|_| !name.trim().is_empty())?;
    let mut renamed = Pack::clone(&shown.pack);
    renamed.header.set("name", name.as_str());
    // The old name's translation has no field, and would hide the new name from Chinese players.
    renamed.header.remove("chinese.name");
    Some(Action::StorePack(shown.key, Box::new(renamed)))
}

/// Adds the pack's levels, and the buttons that work on the chosen one.
fn levels(page: &mut Page, shelved: &ShelvedPack, form: &mut PackForm) -> Option<Action> {
    let entries = &shelved.pack.entries;
    let stop = page.nav.add_stop();
    let columns = if page.is_narrow() { 2 } else { 6 };
    form.level_index = page.nav.move_in_grid(stop, form.level_index, entries.len(), columns);
    page.container(Flex::grid(columns, 8.0), |page| {
        for (index, entry) in entries.iter().enumerate() {
            let name = page.words.level_called(entry.name().as_ref());
            let content = |page: &mut Page| page.pack_tile(&format!("{} {name}", index + 1), entry, None);
            if page.tile_of_a_grid(stop, &name, index == form.level_index, content) {
                form.level_index = index;
            }
        }
    });
    let buttons = [
        ("move-earlier", Emphasis::Normal, LevelButton::Earlier),
        ("move-later", Emphasis::Normal, LevelButton::Later),
        ("edit-level", Emphasis::Normal, LevelButton::Edit),
        (
            if form.is_asking_to_remove { "really-remove" } else { "remove-level" },
            Emphasis::Normal,
            LevelButton::Remove,
        ),
    ];
    let pressed = page.buttons(Flex::item().height(36.0), &buttons);
    form.is_asking_to_remove &= page.nav.focus() + 1 == page.nav.next_stop();
    change_level(pressed?, shelved, form)
}

fn change_level(button: LevelButton, shelved: &ShelvedPack, form: &mut PackForm) -> Option<Action> {
    let index = form.level_index;
    let mut pack = Pack::clone(&shelved.pack);
    match button {
        LevelButton::Earlier => form.level_index = index.saturating_sub(1),
        LevelButton::Later => form.level_index = (index + 1).min(pack.entries.len() - 1),
        LevelButton::Edit => {
            let work = pack.entries[index].playable().map(|playable| playable.level.as_ref().into());
            return Some(work.map_or(Action::Refuse("broken-level-cannot-be-edited"), Action::Begin));
        }
        LevelButton::Remove => {
            form.is_asking_to_remove ^= true;
            if form.is_asking_to_remove {
                return None;
            }
            pack.entries.remove(index);
        }
    }
    if form.level_index != index {
        pack.entries.swap(index, form.level_index);
    }
    Some(Action::StorePack(shelved.key, Box::new(pack)))
}

/// Adds the field for the name of the level that is being edited.
fn level_in_hand(page: &mut Page, level: &Level) -> Option<Action> {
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
fn foot(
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
