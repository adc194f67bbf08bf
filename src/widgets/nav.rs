//! Keyboard focus as games have it: Up and Down move between rows, and Left and Right move within a row.
//!
//! egui's own focus moves by geometry and leaves a row on Left or Right, so the controls opt out of it.

use std::collections::VecDeque;

use bevy_egui::egui::{Context, Event, Id, Key, Rect, Ui, style::ScrollAnimation, vec2};

use super::touch::Control;

/// A key press that moves the focus or operates a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavKey {
    Up,
    Down,
    Left,
    Right,
    Tab,
    BackTab,
    /// Enter presses the focused button, or else triggers the screen's main action.
    Accept,
    /// Space presses the focused button, or picks the next choice in a row.
    Space,
    /// The Escape key.
    Back,
}

/// A focus stop: the index of a control in the order in which the controls are drawn.
pub type Stop = usize;

/// The focus and the unhandled keys of the current screen. It is kept in egui's memory between frames.
#[derive(Clone, Default)]
pub struct Nav {
    screen: &'static str,
    /// The part of the screen that is shown, for a screen that has several.
    part: &'static str,
    is_first_frame: bool,
    focus: Stop,
    /// The number of focus stops that have been added in this frame.
    stops: usize,
    /// This frame's key, until a control takes it. Only one key is handled in a frame, so that each key acts on the
    /// screen as the previous key left it.
    key: Option<NavKey>,
    /// The keys that later frames will handle.
    queued_keys: VecDeque<NavKey>,
    /// The rectangles of everything that can be clicked in this frame.
    pub(super) controls: Vec<Control>,
    /// The rectangle of the control that has the focus.
    focused_rect: Option<Rect>,
    /// Whether a key may have moved the focus since the page last scrolled to it.
    must_scroll: bool,
    /// Whether this pass began with a key, which a control may have taken since.
    has_key_in_this_pass: bool,
}

impl Nav {
    /// Loads the state for a new frame and takes the next key from the queue. A change of `screen` resets the state.
    pub fn begin(context: &Context, screen: &'static str) -> Self {
        let mut nav: Self = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        nav.is_first_frame = false;
        if nav.screen != screen {
            nav = Self { screen, is_first_frame: true, ..Self::default() };
        }
        context.input(|input| nav.queued_keys.extend(input.events.iter().filter_map(nav_key)));
        // A later pass of the same frame only corrects the layout.
        nav.key = if context.current_pass_index() == 0 { nav.queued_keys.pop_front() } else { None };
        nav.has_key_in_this_pass = nav.key.is_some();
        nav.focused_rect = None;
        nav.stops = 0;
        nav.controls.clear();
        nav
    }

    /// Moves the focus if no control took this frame's key, and stores the state for the next frame.
    pub fn end(mut self, context: &Context) {
        let stops = self.stops.max(1);
        self.focus = match self.key {
            Some(NavKey::Up | NavKey::Left | NavKey::BackTab) => (self.focus + stops - 1) % stops,
            Some(NavKey::Down | NavKey::Right | NavKey::Tab) => (self.focus + 1) % stops,
            _ => self.focus.min(stops - 1),
        };
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Says where the focus is, so that the page can scroll to it.
    pub fn keep_in_view(&mut self, rect: Rect) {
        self.focused_rect = Some(rect);
    }

    /// Scrolls the page to the focus, if a key has moved it. The mouse wheel is free to scroll away from it afterwards.
    /// `is_laid_out` says whether the rectangles of this pass are right.
    pub(super) fn scroll_to_focus(&mut self, ui: &Ui, is_laid_out: bool) {
        if self.has_key_in_this_pass {
            self.must_scroll = true;
        } else if is_laid_out
            && std::mem::take(&mut self.must_scroll)
            && let Some(rect) = self.focused_rect
        {
            // The margin also brings into view the text above the first control and below the last.
            let margin = ((ui.clip_rect().height() - rect.height()) * 0.4).max(0.0);
            ui.scroll_to_rect_animation(rect.expand2(vec2(0.0, margin)), None, ScrollAnimation::none());
        }
    }

    /// Says which `part` of the screen is being drawn. After a change of part, the focus starts afresh.
    pub fn begin_part(&mut self, part: &'static str) {
        if std::mem::replace(&mut self.part, part) != part {
            self.is_first_frame = true;
            self.focus = 0;
            self.must_scroll = true;
        }
    }

    /// Whether this is the first frame of the screen, or of its part.
    pub fn is_first_frame(&self) -> bool {
        self.is_first_frame
    }

    /// Returns the stop that the next control will get.
    pub fn next_stop(&self) -> Stop {
        self.stops
    }

    pub fn add_stop(&mut self) -> Stop {
        self.stops += 1;
        self.stops - 1
    }

    pub fn focus(&self) -> Stop {
        self.focus
    }

    pub fn move_to(&mut self, stop: Stop) {
        self.focus = stop;
    }

    /// Consumes this frame's key if it is one of `keys`, and returns whether it was.
    pub fn take(&mut self, keys: &[NavKey]) -> bool {
        self.key.take_if(|key| keys.contains(key)).is_some()
    }

    /// Calls [`Nav::take`] if `stop` has the focus.
    pub fn take_at(&mut self, stop: Stop, keys: &[NavKey]) -> bool {
        self.focus == stop && self.take(keys)
    }

    /// Consumes Left or Right if `stop` has the focus. Returns -1 for Left and 1 for Right.
    pub fn take_sideways(&mut self, stop: Stop) -> Option<isize> {
        [(NavKey::Left, -1), (NavKey::Right, 1)]
            .into_iter()
            .find(|&(key, _)| self.take_at(stop, &[key]))
            .map(|(_, by)| by)
    }

    /// Returns where `cursor` goes in a grid of `count` things that has the focus `stop`. An arrow that would leave the
    /// grid is not consumed, and so moves the focus.
    pub fn move_in_grid(&mut self, stop: Stop, cursor: usize, count: usize, columns: usize) -> usize {
        let last = count.saturating_sub(1);
        let cursor = cursor.min(last);
        let below = (cursor / columns < last / columns).then_some((cursor + columns).min(last));
        let moves = [
            (NavKey::Left, cursor.checked_sub(1)),
            (NavKey::Right, (cursor < last).then_some(cursor + 1)),
            (NavKey::Up, cursor.checked_sub(columns)),
            (NavKey::Down, below),
        ];
        moves.into_iter().find_map(|(key, to)| to.filter(|_| self.take_at(stop, &[key]))).unwrap_or(cursor)
    }

    /// Drops this frame's key and all queued keys, for a screen that leaves the keys to the game.
    pub fn ignore_keys(&mut self) {
        self.key = None;
        self.queued_keys.clear();
    }
}

fn nav_key(event: &Event) -> Option<NavKey> {
    let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return None };
    match key {
        Key::ArrowUp => Some(NavKey::Up),
        Key::ArrowDown => Some(NavKey::Down),
        Key::ArrowLeft => Some(NavKey::Left),
        Key::ArrowRight => Some(NavKey::Right),
        Key::Tab if modifiers.shift => Some(NavKey::BackTab),
        Key::Tab => Some(NavKey::Tab),
        Key::Enter if !repeat => Some(NavKey::Accept),
        Key::Space if !repeat => Some(NavKey::Space),
        Key::Escape if !repeat => Some(NavKey::Back),
        _ => None,
    }
}
