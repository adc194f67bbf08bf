//! Controls that change a value: rows of choices, sliders and text fields. Each works by mouse alone and by keyboard
//! alone.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Rect, Sense, TextEdit, WidgetInfo, pos2,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
    vec2,
};

use super::{Page, buttons::RADIUS, fonts::TextStyle, layout::Flex, nav::NavKey};
use crate::view::Rgb;

/// The height of a control whose `Flex` does not fix another.
pub(super) const CONTROL_HEIGHT: f32 = 34.0;

impl Page<'_> {
    /// Adds a row of choices, which wraps, and sets `value` to the one that the player picks. `value` need not be among
    /// the options. Returns whether a choice was picked.
    pub fn choices<T: Copy + PartialEq>(&mut self, flex: Flex, options: &[(T, String)], value: &mut T) -> bool {
        self.custom_choices(flex, options, value, |page, (_, label), ink| {
            page.label(label, TextStyle::CHOICE.unbroken(), ink);
        })
    }

    /// Works like [`Page::choices`], but `content` adds what each choice shows, in the colour that it is given.
    pub fn custom_choices<T: Copy + PartialEq>(
        &mut self,
        flex: Flex,
        options: &[(T, String)],
        value: &mut T,
        content: impl Fn(&mut Page, &(T, String), Rgb),
    ) -> bool {
        let stop = self.nav.add_stop();
        let current = options.iter().position(|(option, _)| option == value);
        let mut picked = self.nav.take_sideways(stop).map(|by| current.map_or(0, |at| at.saturating_add_signed(by)));
        if self.nav.take_at(stop, &[NavKey::Space]) {
            picked = Some(current.map_or(0, |at| (at + 1) % options.len()));
        }
        let (row, each) = flex.into_row_of_equals(6.0);
        let each = each.default_height(CONTROL_HEIGHT).justify_centre().align_centre().padding(4.0, 0.0);
        self.container(row, |page| {
            page.focus_ring(stop, page.area());
            for (index, option) in options.iter().enumerate() {
                let choice = page.reserve(each.clone());
                let response = page.clickable(choice.rect, &option.1);
                if response.clicked() {
                    page.nav.move_to(stop);
                    picked = Some(index);
                }
                let ink = page.fill_choice_background(choice.rect, current == Some(index), response.hovered());
                page.within(choice, |page| content(page, option, ink));
            }
        });
        picked.and_then(|index| options.get(index)).map(|&(option, _)| *value = option).is_some()
    }

    /// Fills the background of one choice in a row, and returns the colour for its content.
    pub fn fill_choice_background(&self, rect: Rect, is_chosen: bool, is_hovered: bool) -> Rgb {
        let (fill, ink) = match (is_chosen, is_hovered) {
            (true, _) => (self.theme.selected, self.theme.text),
            (false, true) => (self.theme.raised, self.theme.text),
            (false, false) => (self.theme.background, self.theme.dim),
        };
        self.fill(rect, RADIUS, fill);
        if is_chosen {
            // The underline marks the choice, so that colour is not the only sign of it.
            self.fill(Rect::from_center_size(rect.center_bottom() - vec2(0.0, 4.0), vec2(18.0, 2.0)), 1.0, ink);
        }
        ink
    }

    /// Adds the row of choices that selects which part of a dialog is shown.
    pub fn tabs<T: Copy + PartialEq>(&mut self, tabs: &[(T, String)], open_tab: &mut T) {
        self.container(Flex::column(0.0).min_height(44.0), |page| {
            page.choices(Flex::item().height(38.0), tabs, open_tab)
        });
    }

    /// Adds the two choices Off and On. Returns whether one was picked.
    pub fn switch(&mut self, flex: Flex, value: &mut bool) -> bool {
        self.choices(flex, &[(false, self.words.get("off")), (true, self.words.get("on"))], value)
    }

    /// Adds a box with `text` between two arrows, which is one focus stop. Returns -1 or 1 if the player asked for the value
    /// before or after. `label` says what the value is, for accessibility.
    pub fn stepper(&mut self, flex: Flex, label: &str, text: &str, arrows: [&str; 2]) -> Option<isize> {
        let stop = self.nav.add_stop();
        let by_key = self.nav.take_sideways(stop).or(self.nav.take_at(stop, &[NavKey::Space]).then_some(1));
        let arrow = |page: &mut Page, sign: &str, step| {
            let rect = page.place(Flex::fixed(30.0, CONTROL_HEIGHT - 2.0));
            let response = page.clickable(rect, &format!("{label} {sign}"));
            page.text(
                rect,
                sign,
                TextStyle::CHOICE.centred(),
                if response.hovered() { page.theme.accent } else { page.theme.dim },
            );
            response.clicked().then_some(step)
        };
        let by_click = self.filled(flex, RADIUS, self.theme.background, |page| {
            page.focus_ring(stop, page.area());
            let before = arrow(page, arrows[0], -1);
            page.label_in(Flex::item().share(1.0), text, TextStyle::CHOICE.centred().one_line(), page.theme.text);
            before.or(arrow(page, arrows[1], 1))
        });
        if by_click.is_some() {
            self.nav.move_to(stop);
        }
        by_click.or(by_key)
    }

    /// Adds a [`Page::stepper`] that goes round `options`. Returns the option that the player has stepped to.
    pub fn cycler<T: Copy + PartialEq>(&mut self, label: &str, options: &[(T, String)], value: T) -> Option<T> {
        let current = options.iter().position(|(option, _)| *option == value);
        let text = current.map_or("–", |index| &options[index].1);
        let step = self.stepper(Flex::row(0.0).share(1.0), label, text, ["◀", "▶"])?;
        Some(options[current.map_or(0, |index| (index + options.len()).wrapping_add_signed(step) % options.len())].0)
    }

    /// Adds a slider. Returns the new value, a multiple of `step`, if the slider was moved.
    pub fn slider(&mut self, flex: Flex, value: f64, range: RangeInclusive<f64>, step: f64) -> Option<f64> {
        let rect = self.place(flex.default_height(CONTROL_HEIGHT));
        let stop = self.nav.add_stop();
        self.focus_ring(stop, rect);
        self.add_control(rect, "");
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

    /// Adds a one-line text field, which shows `help` while it is empty. Returns whether the text was changed.
    pub fn text_field(&mut self, flex: Flex, text: &mut String, help: &str) -> bool {
        let rect = self.place(flex.default_height(CONTROL_HEIGHT));
        let stop = self.nav.add_stop();
        self.focus_ring(stop, rect);
        self.fill(rect, RADIUS, self.theme.background);
        let was_typed = self.add_text_control(rect, help, text);
        let inside = rect.shrink2(vec2(12.0, 0.0));
        if text.is_empty() {
            self.text(inside, help, TextStyle::SMALL, self.theme.dim);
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
        let response = self.ui.place(inside, field.font(TextStyle::LABEL.font()).text_color(self.theme.text.into()));
        if response.is_pointer_button_down_on() || response.clicked() {
            self.nav.move_to(stop);
        }
        response.changed() || was_typed
    }

    /// Takes all key presses away from navigation and shortcuts, for a screen that waits for a key to bind. Returns
    /// whether any key was pressed. `can_be_bound` says that the caller has already seen a key that can be bound.
    pub fn capture_key_press(&mut self, can_be_bound: bool) -> bool {
        self.nav.ignore_keys();
        self.is_typing = true;
        let is_a_press = |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, repeat: false, .. });
        can_be_bound || self.ui.input(|input| input.events.iter().any(is_a_press))
    }
}
