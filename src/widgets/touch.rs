//! What changes on a touch screen: every control is large enough for a finger, and no key is named.

use bevy_egui::egui::Rect;

use super::Page;
use crate::{
    input::Device,
    platform::{self, ControlDescription},
    setup::CampaignLevel,
};

/// The least width and height of a control on a touch screen, in points. A point is then at least a logical pixel.
pub const FINGER: f32 = 44.0;
/// The height in points below which a window counts as low, like a phone on its side.
const LOW_BELOW: f32 = 500.0;

/// The levels whose help is about the keys, each with the id of the message that takes its place.
const SWIPE_LESSONS: [(&str, &str); 3] =
    [("first-steps", "lesson-swipe"), ("carrot-rows", "steer-touch"), ("snail-shell", "lesson-swipe-early")];

/// A control that has been added to the page in this pass.
#[derive(Clone)]
pub struct Control {
    pub rect: Rect,
    label: String,
    /// The content, if the control is a text field.
    text: Option<String>,
}

impl Page<'_> {
    /// Whether the player is using a touch screen.
    pub fn is_touched(&self) -> bool {
        self.look.device == Device::Touch
    }

    pub fn is_low(&self) -> bool {
        self.window.height() < LOW_BELOW
    }

    pub fn is_a_phone(&self) -> bool {
        self.is_touched() && (self.is_narrow() || self.is_low())
    }

    /// Returns a hint that names keys, or nothing on a touch screen.
    pub fn about_keys(&self, hint: String) -> String {
        if self.is_touched() { String::new() } else { hint }
    }

    /// Returns the help of a level of the campaign. On a touch screen, the levels that teach the keys teach swiping.
    pub fn help_for(&self, level: &CampaignLevel) -> Option<String> {
        let lesson = SWIPE_LESSONS.iter().find(|&&(name, _)| name == level.name.as_str() && self.is_touched());
        lesson.map(|(_, id)| self.words.get(id)).or(level.level.help.as_ref().map(|help| self.words.phrase(help)))
    }

    /// Registers the element at `rect` as a control, which no toast may cover.
    pub(super) fn add_control(&mut self, rect: Rect, label: &str) {
        if self.is_touched() {
            self.layout.enlarge(rect, FINGER);
        }
        self.nav.controls.push(Control { rect, label: label.into(), text: None });
    }

    /// Registers a text field, and takes what has been typed into it on a phone's keyboard. Returns whether there was any.
    pub(super) fn add_text_control(&mut self, rect: Rect, label: &str, text: &mut String) -> bool {
        let number = self.nav.controls.iter().filter(|control| control.text.is_some()).count();
        let was_typed = platform::page::take_typed_text(number).map(|typed| *text = typed).is_some();
        self.add_control(rect, label);
        self.nav.controls.last_mut().expect("one has just been added").text = Some(text.clone());
        was_typed
    }

    /// Tells the web page round the game where the controls are.
    pub(super) fn describe_controls(&self) {
        let zoom = self.ui.ctx().zoom_factor();
        platform::page::describe_controls(self.nav.controls.iter().map(|Control { rect, label, text }| {
            let bounds = [rect.left(), rect.top(), rect.width(), rect.height()].map(|points| points * zoom);
            ControlDescription { label: label.clone(), bounds, text: text.clone() }
        }));
    }
}
