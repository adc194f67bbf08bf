//! Buttons and other things that can be pressed. Each works by mouse alone and by keyboard alone.
//!
//! A function that adds a button returns whether the button was pressed in this frame.

use bevy_egui::egui::{CursorIcon, Rect, Response, Sense, WidgetInfo, WidgetType, vec2};

use super::{
    Page,
    fonts::TextStyle,
    layout::Flex,
    nav::{NavKey, Stop},
};
use crate::{
    input::{self, Device, Shortcut},
    view::Rgb,
};

/// The radius of a control's corners.
pub(super) const RADIUS: f32 = 8.0;
/// The height of a button whose `Flex` does not fix another.
const BUTTON_HEIGHT: f32 = 44.0;
/// The room at either side of a button's label.
const LABEL_MARGIN: f32 = 8.0;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The button for the one thing that most players want next.
    Primary,
    /// A filled button.
    Normal,
    /// A filled button with smaller text.
    Minor,
    /// Text with no background.
    Quiet,
    /// Smaller text with no background.
    Small,
}

impl Page<'_> {
    /// Adds a button that can take the keyboard focus. `label` is text that is already translated.
    pub fn button(&mut self, flex: Flex, label: &str, emphasis: Emphasis) -> bool {
        let stop = self.nav.add_stop();
        let response = self.button_face(flex, label, label, emphasis);
        self.focus_ring(stop, response.rect);
        self.activated(stop, response.clicked())
    }

    /// Adds a row of equally wide buttons, which wraps. Each is given as the message id of its label, its emphasis and
    /// a value. Returns the value of the button that was pressed.
    pub fn buttons<T: Copy>(&mut self, flex: Flex, buttons: &[(&str, Emphasis, T)]) -> Option<T> {
        let (row, each) = flex.into_row_of_equals(10.0);
        self.container(row, |page| {
            let mut pressed = None;
            for &(label, emphasis, value) in buttons {
                if page.button(each.clone(), &page.words.get(label), emphasis) {
                    pressed = Some(value);
                }
            }
            pressed
        })
    }

    /// Adds a button that takes no focus, because it has a `key` of its own, which is shown after the label. Returns
    /// whether it was clicked. The caller handles the key.
    pub fn key_button(&mut self, flex: Flex, label: &str, key: &str, emphasis: Emphasis) -> bool {
        let caption = format!("{label} {}", self.about_keys(key.into()));
        self.button_face(flex, label, caption.trim_end(), emphasis).clicked()
    }

    /// Adds a [`Page::key_button`] for a shortcut. The key is shown in brackets, except for Enter's arrow.
    pub fn shortcut_button(&mut self, flex: Flex, label: &str, shortcut: Shortcut, emphasis: Emphasis) -> bool {
        let key = self.key_of(shortcut);
        let key = if matches!(key.as_str(), "" | "↵") { key } else { format!("({key})") };
        self.key_button(flex, label, &key, emphasis)
    }

    /// Adds a [`Page::shortcut_button`] that needs little width, because the key is below the label.
    pub fn narrow_button(&mut self, label: &str, shortcut: Shortcut) -> bool {
        let theme = self.theme;
        self.container(Flex::column(0.0).equal().height(46.0).justify_centre().padding(3.0, 0.0), |page| {
            let response = page.clickable(page.area(), label);
            let (fill, ink) = if response.hovered() { (theme.selected, theme.text) } else { (theme.raised, theme.dim) };
            page.fill(page.area(), RADIUS + 2.0, fill);
            page.label(label, TextStyle::CHOICE.centred().unbroken(), theme.text);
            if !page.is_touched() {
                page.label(&page.key_of(shortcut), TextStyle::TINY.centred().unbroken(), ink);
            }
            response.clicked()
        })
    }

    /// Adds a button that shows `caption`. `label` is its accessibility label.
    fn button_face(&mut self, flex: Flex, label: &str, caption: &str, emphasis: Emphasis) -> Response {
        let theme = self.theme;
        let caption = if self.is_touched() { caption.trim_end_matches(" ↵") } else { caption };
        let style = match emphasis {
            Emphasis::Primary => TextStyle::bold(18.0),
            Emphasis::Normal | Emphasis::Quiet => TextStyle::LABEL,
            Emphasis::Minor => TextStyle::plain(13.0),
            Emphasis::Small => TextStyle::SMALL,
        };
        let flex = flex.default_height(BUTTON_HEIGHT).padding(LABEL_MARGIN, 0.0);
        let rect = self.place_for_text(flex, caption, style.unbroken());
        let response = self.clickable(rect, label);
        let lift = if response.hovered() { 1.0 } else { 0.0 };
        let (fill, ink) = match emphasis {
            Emphasis::Primary => (Some(theme.button.mix(Rgb([255; 3]), 0.25 * lift)), theme.on_button),
            Emphasis::Normal | Emphasis::Minor => (Some(theme.raised.mix(theme.selected, lift)), theme.text),
            Emphasis::Quiet | Emphasis::Small => (None, theme.dim.mix(theme.text, lift)),
        };
        if let Some(fill) = fill {
            self.fill(rect, RADIUS + 2.0, fill);
        }
        self.text(rect.shrink2(vec2(LABEL_MARGIN, 0.0)), caption, style.centred(), ink);
        response
    }

    /// Returns the name of the shortcut's key, or of its gamepad button if a gamepad is in use. A touch screen has none.
    pub fn key_of(&self, shortcut: Shortcut) -> String {
        let button = input::button_for(shortcut).filter(|_| self.look.device == Device::Gamepad);
        self.about_keys(
            button.map(String::from).or_else(|| input::key_for(shortcut, &self.look.keys)).unwrap_or_default(),
        )
    }

    /// Makes the current container a large choice, which is chosen by a click or by moving the focus to it. Returns
    /// whether it has the focus. `label` is only its accessibility label.
    pub fn choice_card(&mut self, label: &str, is_selected: bool) -> bool {
        let rect = self.area();
        let stop = self.nav.add_stop();
        let response = self.clickable(rect, label);
        if response.clicked() {
            self.nav.move_to(stop);
        }
        self.fill(rect, 12.0, if is_selected || response.hovered() { self.theme.raised } else { self.theme.panel });
        if self.nav.focus() == stop {
            self.outline(rect, 12.0, self.theme.accent);
            self.nav.keep_in_view(rect);
        }
        self.nav.focus() == stop
    }

    /// Makes the current container something that can be pressed as a whole, such as a row of a table. `label` is only
    /// its accessibility label.
    pub fn pressable(&mut self, label: &str) -> bool {
        let rect = self.area();
        let stop = self.nav.add_stop();
        let response = self.clickable(rect, label);
        self.fill(rect, RADIUS, if response.hovered() { self.theme.raised } else { self.theme.background });
        self.focus_ring(stop, rect.shrink(3.0));
        self.activated(stop, response.clicked())
    }

    /// Returns whether the control at `stop` was clicked, or has the focus and got Enter or Space.
    fn activated(&mut self, stop: Stop, clicked: bool) -> bool {
        if clicked {
            self.nav.move_to(stop);
        }
        clicked || self.nav.take_at(stop, &[NavKey::Accept, NavKey::Space])
    }

    /// Makes `rect` respond to the mouse, without drawing anything. `label` is its accessibility label.
    pub fn clickable(&mut self, rect: Rect, label: &str) -> Response {
        self.add_control(rect, label);
        let id = self.ui.id().with((rect.min.x as i32, rect.min.y as i32));
        let response = self.ui.interact(rect, id, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Draws a ring round `rect` if `stop` has the keyboard focus. A touch screen shows no focus.
    pub fn focus_ring(&mut self, stop: Stop, rect: Rect) {
        if self.nav.focus() == stop && !self.is_touched() {
            self.outline(rect.expand(3.0), RADIUS + 3.0, self.theme.accent);
            self.nav.keep_in_view(rect);
        }
    }
}
