//! Keyboard focus as a game has it: up and down between rows, left and right within one.
//!
//! egui's own focus moves by geometry and leaves a row on left or right, so controls opt out of it.

use std::collections::VecDeque;

use bevy_egui::egui::{Context, Event, Id, Key, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavKey {
    Up,
    Down,
    Left,
    Right,
    Tab,
    BackTab,
    /// Enter: the focused button, or else the screen's main action.
    Accept,
    /// The focused button, or the next choice in a row.
    Space,
    Back,
}

/// The place of a control in the order in which the controls are shown.
pub type Stop = usize;

#[derive(Clone, Default)]
pub struct Nav {
    screen: &'static str,
    is_fresh: bool,
    focus: Stop,
    stops: usize,
    /// One key is acted on in a frame, so that each meets the screen that the one before it left.
    key: Option<NavKey>,
    waiting: VecDeque<NavKey>,
    /// Where all that can be clicked is, in this frame.
    pub(super) controls: Vec<Rect>,
}

impl Nav {
    pub fn begin(context: &Context, screen: &'static str) -> Self {
        let mut nav: Self = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        nav.is_fresh = false;
        if nav.screen != screen {
            nav = Self { screen, is_fresh: true, ..Self::default() };
        }
        context.input(|input| nav.waiting.extend(input.events.iter().filter_map(nav_key)));
        nav.key = nav.waiting.pop_front();
        nav.stops = 0;
        nav.controls.clear();
        nav
    }

    /// Moves the focus by a key that no control wanted.
    pub fn end(mut self, context: &Context) {
        let stops = self.stops.max(1);
        self.focus = match self.key {
            Some(NavKey::Up | NavKey::Left | NavKey::BackTab) => (self.focus + stops - 1) % stops,
            Some(NavKey::Down | NavKey::Right | NavKey::Tab) => (self.focus + 1) % stops,
            _ => self.focus.min(stops - 1),
        };
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Whether this is the screen's first frame.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// The stop that the next control will get.
    pub fn upcoming(&self) -> Stop {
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

    /// Uses up this frame's key if it is one of `keys`.
    pub fn take(&mut self, keys: &[NavKey]) -> bool {
        self.key.take_if(|key| keys.contains(key)).is_some()
    }

    /// [`Nav::take`], if `stop` has the focus.
    pub fn take_at(&mut self, stop: Stop, keys: &[NavKey]) -> bool {
        self.focus == stop && self.take(keys)
    }

    /// -1 for left and 1 for right, if `stop` has the focus.
    pub fn take_sideways(&mut self, stop: Stop) -> Option<isize> {
        [(NavKey::Left, -1), (NavKey::Right, 1)]
            .into_iter()
            .find(|&(key, _)| self.take_at(stop, &[key]))
            .map(|(_, by)| by)
    }

    /// For a screen that leaves the keys to the game.
    pub fn ignore_keys(&mut self) {
        self.key = None;
        self.waiting.clear();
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
