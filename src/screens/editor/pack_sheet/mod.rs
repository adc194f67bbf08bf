//! The sheet on which the player puts levels in order to make a pack. Every change is kept at once.

mod foot;

use bevy_egui::egui::vec2;

use super::model::{Action, EditorModel, Sheet};
use crate::{
    setup::{LevelId, Pack, Phrase},
    storage::{PackKey, ShelvedPack},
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
    /// Whether Replace waits for its second press, because the level that would be replaced has other content.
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
        let named = foot::level_name(page, &model.review.level);
        let from_foot = foot::buttons(page, model, shown, form, sheet);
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
