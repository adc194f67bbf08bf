//! The form that creates or changes one profile, and the confirmation before a profile is deleted.

use bevy_egui::egui::{Align, vec2};

use super::{Action, ProfileList};
use crate::{
    storage::{ProfileEntry, ProfileId},
    widgets::{Page, controls::Emphasis, fonts::TextStyle, nav::NavKey, page::Cut},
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
    let mut room =
        page.dialog_in(vec2(680.0, 390.0), &words.get(if form.original.is_some() { "profile" } else { "new-profile" }));
    let mut footer = room.cut_bottom(44.0);
    let unnamed = words.profile(&form.name_to_use(page, &profile_list.profiles));
    let row = page.row_in(&mut room, "name");
    page.text_field_in(row, &mut form.name, &unnamed);
    let name = form.name_to_use(page, &profile_list.profiles);
    let is_unchanged = form.original.as_ref().is_some_and(|original| original.name == name);
    let has_that_name = |other: &ProfileEntry| Some(other.id) != form.id() && other.has_name(&name);
    let is_taken = !is_unchanged && profile_list.profiles.iter().any(has_that_name);
    let remark = room.cut_top(30.0).cut_top(20.0).with_min_x(row.left());
    if is_taken {
        page.text_in(remark, Align::Min, &words.get("name-is-taken"), TextStyle::CHOICE, page.theme.player);
    }
    page.switch_row_in(&mut room, "a-child", &mut form.is_a_child);
    page.paragraph(room.with_min_x(row.left()), &words.get("child-note"), TextStyle::SMALL, page.theme.dim);

    let save = page.button_in(footer.cut_right(160.0), &words.get("save"), Emphasis::Primary);
    footer.cut_right(10.0);
    let cancel = page.button_in(footer.cut_right(160.0), &words.get("cancel"), Emphasis::Normal);
    match form.id() {
        Some(_) if profile_list.profiles[profile_list.current].is_a_child => {}
        Some(ProfileId::First) => {
            _ = page.paragraph(footer, &words.get("first-profile-stays"), TextStyle::SMALL, page.theme.dim)
        }
        Some(_) if page.button_in(footer.cut_left(160.0), &words.get("delete"), Emphasis::Normal) => {
            form.is_asking_to_delete = true;
            page.nav.move_to(0);
        }
        _ => {}
    }
    if cancel || page.nav.take(&[NavKey::Back]) {
        profile_list.form = None;
        return None;
    }
    let is_a_child = form.is_a_child;
    ((save || page.nav.take(&[NavKey::Accept])) && !is_taken).then(|| match form.id() {
        Some(id) => Action::Change(ProfileEntry { id, name, is_a_child }),
        None => Action::Create { name, is_a_child },
    })
}

/// Asks whether to delete the profile. The button that keeps it comes first, so that a second Enter does no harm.
fn ask_to_delete(page: &mut Page, form: &mut Form) -> Option<Action> {
    let words = page.words;
    let original = form.original.as_ref()?;
    let title = words.with("delete-title", [("name", words.profile(&original.name).into())]);
    let mut room = page.dialog_in(vec2(620.0, 240.0), &title);
    let answers = [("keep-it", Emphasis::Primary, false), ("delete-for-good", Emphasis::Normal, true)];
    let answer = page.buttons_in(room.cut_bottom(44.0), &answers).or(page.nav.take(&[NavKey::Back]).then_some(false));
    page.paragraph(room, &words.get("delete-text"), TextStyle::LABEL, page.theme.dim);
    form.is_asking_to_delete = answer.is_none();
    answer?.then_some(Action::Delete(original.id))
}
