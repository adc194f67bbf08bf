//! Buttons, rows of choices, sliders and text fields. Each works by mouse alone and by keyboard alone.
//!
//! A function that draws a button returns whether the button was pressed in this frame.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, CursorIcon, Rect, Response, Sense, TextEdit, WidgetInfo, WidgetType, pos2,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
    vec2,
};

use crate::widgets::{
    Page,
    fonts::TextStyle,
    nav::{NavKey, Stop},
    page::Cut,
};
use crate::{
    input::{self, Device, Shortcut},
    view::{Figure, Rgb},
};

pub use crate::widgets::Emphasis;

const RADIUS: f32 = 8.0;

/// Returns the width of the label at the left of a row of options.
pub(super) fn label_width(row: Rect) -> f32 {
    (row.width() * 0.2).max(108.0)
}

impl Page<'_> {
    /// Draws a button that can take the keyboard focus. `label` is text that is already translated.
    pub fn button_in(&mut self, rect: Rect, label: &str, emphasis: Emphasis) -> bool {
        let stop = self.nav.add_stop();
        self.focus_ring(stop, rect);
        let clicked = self.key_button_in(rect, label, "", emphasis);
        self.activated(stop, clicked)
    }

    /// Draws equally wide buttons in a row. Each is given as the message id of its label, its emphasis and a value.
    /// Returns the value of the button that was pressed.
    pub fn buttons_in<T: Copy>(&mut self, row: Rect, buttons: &[(&str, Emphasis, T)]) -> Option<T> {
        let mut pressed = None;
        for (rect, &(label, emphasis, value)) in row.columns(buttons.len(), 10.0).zip(buttons) {
            if self.button_in(rect, &self.words.get(label), emphasis) {
                pressed = Some(value);
            }
        }
        pressed
    }

    /// Draws a button that takes no focus, because it has a `key` of its own, which is shown after the label. Returns
    /// whether it was clicked. The caller handles the key.
    pub fn key_button_in(&mut self, rect: Rect, label: &str, key: &str, emphasis: Emphasis) -> bool {
        let theme = self.theme;
        let response = self.clickable(rect, label);
        let lift = if response.hovered() { 1.0 } else { 0.0 };
        let (fill, ink, style) = match emphasis {
            Emphasis::Primary => {
                (Some(theme.button.mix(Rgb([255; 3]), 0.25 * lift)), theme.on_button, TextStyle::bold(18.0))
            }
            Emphasis::Normal => (Some(theme.raised.mix(theme.selected, lift)), theme.text, TextStyle::LABEL),
            Emphasis::Minor => (Some(theme.raised.mix(theme.selected, lift)), theme.text, TextStyle::plain(13.0)),
            Emphasis::Quiet => (None, theme.dim.mix(theme.text, lift), TextStyle::LABEL),
            Emphasis::Small => (None, theme.dim.mix(theme.text, lift), TextStyle::SMALL),
        };
        if let Some(fill) = fill {
            self.fill(rect, RADIUS + 2.0, fill);
        }
        let caption = if key.is_empty() { label.into() } else { format!("{label} {key}") };
        self.text_in(rect.shrink2(vec2(8.0, 0.0)), Align::Center, &caption, style, ink);
        response.clicked()
    }

    /// Draws a [`Page::key_button`] for a shortcut. The key is shown in brackets, except for Enter's arrow.
    pub fn shortcut_button_in(&mut self, rect: Rect, label: &str, shortcut: Shortcut, emphasis: Emphasis) -> bool {
        let key = self.key_of(shortcut);
        let key = if matches!(key.as_str(), "" | "↵") { key } else { format!("({key})") };
        self.key_button_in(rect, label, &key, emphasis)
    }

    /// Draws a [`Page::shortcut_button`] that needs little width, because the key is below the label.
    pub fn narrow_button_in(&mut self, rect: Rect, label: &str, shortcut: Shortcut) -> bool {
        let response = self.clickable(rect, label);
        self.fill(rect, RADIUS + 2.0, if response.hovered() { self.theme.selected } else { self.theme.raised });
        let mut inside = rect.shrink2(vec2(3.0, 5.0));
        let ink = if response.hovered() { self.theme.text } else { self.theme.dim };
        self.text_in(inside.cut_bottom(14.0), Align::Center, &self.key_of(shortcut), TextStyle::plain(12.0), ink);
        self.text_in(inside, Align::Center, label, TextStyle::CHOICE, self.theme.text);
        response.clicked()
    }

    /// Draws a large choice with an icon, a title and a line of explanation. Returns whether the card has the focus,
    /// because clicking it or moving the focus to it chooses it.
    pub fn card_in(&mut self, rect: Rect, figure: Figure, title: &str, blurb: &str, selected: bool) -> bool {
        let is_chosen = self.blank_card_in(rect, title, selected);
        let mut inside = rect.shrink2(vec2(14.0, (rect.height() - 44.0) / 2.0));
        self.figure(inside.cut_left(50.0).cut_left(38.0).center(), 38.0, figure);
        self.text_in(inside.cut_top(25.0), Align::Min, title, TextStyle::HEADING, self.theme.text);
        self.text_in(inside, Align::Min, blurb, TextStyle::SMALL, self.theme.dim);
        is_chosen
    }

    /// Draws a [`Page::card`] with nothing written on it. `title` is only its accessibility label.
    pub fn blank_card_in(&mut self, rect: Rect, title: &str, selected: bool) -> bool {
        let stop = self.nav.add_stop();
        let response = self.clickable(rect, title);
        if response.clicked() {
            self.nav.move_to(stop);
        }
        self.fill(rect, 12.0, if selected || response.hovered() { self.theme.raised } else { self.theme.panel });
        if self.nav.focus() == stop {
            self.outline(rect, 12.0, self.theme.accent);
        }
        self.nav.focus() == stop
    }

    /// Draws the background of a table row that can be pressed. `label` is only its accessibility label.
    pub fn list_row_in(&mut self, rect: Rect, label: &str) -> bool {
        let stop = self.nav.add_stop();
        let response = self.clickable(rect, label);
        self.fill(rect, RADIUS, if response.hovered() { self.theme.raised } else { self.theme.background });
        self.focus_ring(stop, rect.shrink(3.0));
        self.activated(stop, response.clicked())
    }

    /// Writes the message with the id `label` at the left of `row`, and returns the room that is left for the control.
    pub fn labelled(&self, mut row: Rect, label: &str) -> Rect {
        let room = row.cut_left(label_width(row));
        self.text_in(
            room.with_max_x(room.right() - 8.0),
            Align::Min,
            &self.words.get(label),
            TextStyle::LABEL,
            self.theme.dim,
        );
        row
    }

    /// Draws a row of choices, and sets `value` to the one that the player picks. `value` need not be among the
    /// options. Returns whether a choice was picked.
    pub fn choices_in<T: Copy + PartialEq>(&mut self, rect: Rect, options: &[(T, String)], value: &mut T) -> bool {
        self.custom_choices_in(rect, options, value, |page, rect, (_, label), ink| {
            page.text_in(rect.shrink2(vec2(4.0, 0.0)), Align::Center, label, TextStyle::CHOICE, ink);
        })
    }

    /// Works like [`Page::choices`], but `draw_choice` draws the content of each choice in the colour that it is given.
    pub fn custom_choices_in<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        options: &[(T, String)],
        value: &mut T,
        draw_choice: impl Fn(&Page, Rect, &(T, String), Rgb),
    ) -> bool {
        let stop = self.nav.add_stop();
        self.focus_ring(stop, rect);
        let current = options.iter().position(|(option, _)| option == value);
        let mut picked = self.nav.take_sideways(stop).map(|by| current.map_or(0, |at| at.saturating_add_signed(by)));
        if self.nav.take_at(stop, &[NavKey::Space]) {
            picked = Some(current.map_or(0, |at| (at + 1) % options.len()));
        }
        for (index, (rect, option)) in rect.columns(options.len(), 6.0).zip(options).enumerate() {
            let response = self.clickable(rect, &option.1);
            if response.clicked() {
                self.nav.move_to(stop);
                picked = Some(index);
            }
            let ink = self.fill_choice_background(rect, current == Some(index), response.hovered());
            draw_choice(self, rect, option, ink);
        }
        picked.and_then(|index| options.get(index)).map(|&(option, _)| *value = option).is_some()
    }

    /// Draws the two choices Off and On. Returns whether one was picked.
    pub fn switch_in(&mut self, rect: Rect, value: &mut bool) -> bool {
        self.choices_in(rect, &[(false, self.words.get("off")), (true, self.words.get("on"))], value)
    }

    /// Draws a slider. Returns the new value, a multiple of `step`, if the slider was moved.
    pub fn slider_in(&mut self, rect: Rect, value: f64, range: RangeInclusive<f64>, step: f64) -> Option<f64> {
        let stop = self.nav.add_stop();
        self.focus_ring(stop, rect);
        self.nav.controls.push(rect);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 18.0, 6.0));
        let span = f64::from(track.left())..=f64::from(track.right());
        let response = self.ui.interact(rect, self.ui.id().with(stop), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, value, ""));

        let mut moved = self.nav.take_sideways(stop).map(|by| value + step * by as f64);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.nav.move_to(stop);
            moved = Some(egui::remap_clamp(pointer.x.into(), span.clone(), range.clone()));
        }
        let moved = moved.map(|to| ((to / step).round() * step).clamp(*range.start(), *range.end()));

        let knob = pos2(egui::remap_clamp(moved.unwrap_or(value), range, span) as f32, track.center().y);
        self.fill(track, 3.0, self.theme.background);
        self.fill(track.with_max_x(knob.x), 3.0, self.theme.robot);
        self.painter().circle_filled(knob, 9.0, self.theme.robot);
        moved.filter(|&to| to != value)
    }

    /// Draws a one-line text field, which shows `help` while it is empty. Returns whether the text was changed.
    pub fn text_field_in(&mut self, rect: Rect, text: &mut String, help: &str) -> bool {
        let stop = self.nav.add_stop();
        self.focus_ring(stop, rect);
        self.fill(rect, RADIUS, self.theme.background);
        self.nav.controls.push(rect);
        let inside = rect.shrink2(vec2(12.0, 0.0));
        if text.is_empty() {
            self.text_in(inside, Align::Min, help, TextStyle::SMALL, self.theme.dim);
        }
        let id = self.ui.id().with(("field", stop));
        let has_focus = self.nav.focus() == stop;
        self.is_typing |= has_focus;
        self.ui.memory_mut(|memory| match has_focus {
            true if !memory.has_focus(id) => memory.request_focus(id),
            true => {}
            false => memory.surrender_focus(id),
        });
        self.nav.take_at(stop, &[NavKey::Left, NavKey::Right, NavKey::Space]);
        if self.nav.is_first_frame() {
            // The caret goes to the end. By default it would be at the start, or where it was in some other text.
            let mut state = TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
            state.store(self.ui.ctx(), id);
        }

        // An idle menu draws no frames, so a blinking cursor could stay invisible.
        self.ui.visuals_mut().text_cursor.blink = false;
        self.ui.visuals_mut().text_cursor.stroke.color = self.theme.accent.into();
        let field = TextEdit::singleline(text).id(id).frame(egui::Frame::NONE).vertical_align(Align::Center);
        let response = self.ui.put(inside, field.font(TextStyle::LABEL.font()).text_color(self.theme.text.into()));
        if response.is_pointer_button_down_on() || response.clicked() {
            self.nav.move_to(stop);
        }
        response.changed()
    }
}
