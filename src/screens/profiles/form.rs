//! The form that creates or changes one profile, and the confirmation before a profile is deleted.

use bevy_egui::egui::vec2;

use super::{Action, ProfileList};
use crate::{
    storage::{ProfileEntry, ProfileId},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
};

#[derive(Default)]
pub struct Form {
    /// The profile that is being changed, or `None` for a new profile.
    original: Option<ProfileEntry>,
    name: String,
    is_a_child: bool,
    is_asking_to_delete: bool,
}

impl Form {
    pub fn of(listed: &ProfileEntry) -> Self {
        Self {
            original: Some(listed.clone()),
            name: listed.name.clone(),
            is_a_child: listed.is_a_child,
            ..Self::default()
        }
    }

    fn id(&self) -> Option<ProfileId> {
        self.original.as_ref().map(|listed| listed.id)
    }

    /// Returns the typed name. If none is typed, an existing profile keeps its name, and a new profile gets a numbered
    /// name, so that it can be made with a gamepad alone.
    fn name_to_use(&self, page: &Page, profiles: &[ProfileEntry]) -> String {
        match (self.name.trim(), &self.original) {
            ("", Some(original)) => original.name.clone(),
            ("", None) => {
                let mut names =
                    (2..).map(|number: usize| page.words.with("player-number", [("number", number.into())]));
                names.find(|name| profiles.iter().all(|listed| !listed.has_name(name))).unwrap_or_default()
            }
            (typed, _) => typed.into(),
        }
    }
}

pub(super) fn show(page: &mut Page, profile_list: &mut ProfileList) -> Option<Action> {
    let words = page.words;
    let form = profile_list.form.as_mut()?;
    if form.is_asking_to_delete {
        return ask_to_delete(page, form);
    }
    let profiles = &profile_list.profiles;
    let title = words.get(if form.original.is_some() { "profile" } else { "new-profile" });
    let (name, save, cancel) = page.dialog(vec2(680.0, 390.0), &title, |page| {
        let name = name_rows(page, form, profiles);
        page.switch_row("a-child", &mut form.is_a_child);
        page.option_row("", |page| page.note("child-note", TextStyle::SMALL));
        // The footer is filled from the right, so that Save comes first in the focus order.
        page.container(Flex::row(10.0).wrap().reversed().at_bottom(), |page| {
            let save = page.button(Flex::item().min_width(160.0), &words.get("save"), Emphasis::Primary);
            let cancel = page.button(Flex::item().min_width(160.0), &words.get("cancel"), Emphasis::Normal);
            if !profiles[profile_list.current].is_a_child {
                page.container(Flex::row(0.0).share(160.0), |page| delete_button(page, form));
            }
            (name, save, cancel)
        })
    });
    if cancel || page.nav.take(&[NavKey::Back]) {
        profile_list.form = None;
        return None;
    }
    let is_a_child = form.is_a_child;
    let name = name.filter(|_| save || page.nav.take(&[NavKey::Accept]))?;
    Some(match form.id() {
        Some(id) => Action::Change(ProfileEntry { id, name, is_a_child }),
        None => Action::Create { name, is_a_child },
    })
}

/// Adds the field for the name, and a warning if another profile has that name. Returns the name, unless it is taken.
fn name_rows(page: &mut Page, form: &mut Form, profiles: &[ProfileEntry]) -> Option<String> {
    let unnamed = page.words.profile(&form.name_to_use(page, profiles));
    page.field_row("name", &mut form.name, &unnamed);
    let name = form.name_to_use(page, profiles);
    let is_unchanged = form.original.as_ref().is_some_and(|original| original.name == name);
    let has_that_name = |other: &ProfileEntry| Some(other.id) != form.id() && other.has_name(&name);
    let is_taken = !is_unchanged && profiles.iter().any(has_that_name);
    let warning = if is_taken { page.words.get("name-is-taken") } else { String::new() };
    page.option_row("", |page| page.label(&warning, TextStyle::CHOICE, page.theme.player));
    (!is_taken).then_some(name)
}

/// Adds the button that deletes an existing profile, or says why the first profile has none.
fn delete_button(page: &mut Page, form: &mut Form) {
    match form.id() {
        Some(ProfileId::First) => page.note("first-profile-stays", TextStyle::SMALL),
        Some(_) if page.button(Flex::item().min_width(160.0), &page.words.get("delete"), Emphasis::Normal) => {
            form.is_asking_to_delete = true;
            page.nav.move_to(0);
        }
        _ => {}
    }
}

/// Asks whether to delete the profile. The button that keeps it comes first, so that a second Enter does no harm.
fn ask_to_delete(page: &mut Page, form: &mut Form) -> Option<Action> {
    let words = page.words;
    let original = form.original.as_ref()?;
    let title = words.with("delete-title", [("name", words.profile(&original.name).into())]);
    let answers = [("keep-it", Emphasis::Primary, false), ("delete-for-good", Emphasis::Normal, true)];
    let answer = page.question(&title, "delete-text", &answers).or(page.nav.take(&[NavKey::Back]).then_some(false));
    form.is_asking_to_delete = answer.is_none();
    answer?.then_some(Action::Delete(original.id))
}
