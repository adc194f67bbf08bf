//! Tests that operate the screens by keyboard alone and by mouse alone.

mod campaign_screens;
mod editor_screen;
mod join_screen;
mod lab_screen;
mod layout;
mod lobby_screen;
mod main_menu;
mod other_screens;
mod packs_screen;
mod profiles_screen;
mod result_card;
mod room_screens;
mod rush_screens;

use std::{cell::RefCell, rc::Rc, sync::Arc, time::Duration};

use bevy_egui::egui::{Event, Id, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    campaign, ending, files, lab, loading, menu, pause, records, replay,
    round::{
        Request, card, minimap,
        model::{self, LevelInPlay},
    },
    settings, workshop,
};
use crate::{
    editing::Document,
    formats::{self, Format},
    generate::Generator,
    jobs::Step,
    lab::{Example, Playback},
    matches::contests,
    maze::{Cell, Size, TerrainMix},
    records::{
        Contest, Goal, Progress, Record, Replay, RoundId, Stars, Suspended,
        standings::{Campaign, Daily, finished_duel},
    },
    settings::{Binding, Language, Settings, ThemeName},
    setup::{BestOf, CampaignLevel, Difficulty, MatchOptions, Mode, RobotKind, Speed, Ticks, WorldName},
    view::{Figure, Lens, Theme},
    widgets::{self, Look, Page, fonts},
    words::{Toasts, Words},
};

use Key::{ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter as ENTER};

const TOAST: &str = "A message that is as wide as the window. ";

/// Runs a screen without a window. It holds the screen's model, and every action that the screen has returned.
struct ScreenHarness<M, A> {
    harness: Harness<'static, (M, Vec<A>)>,
    /// The words of the screen, which a test can replace with another language's.
    words: Rc<RefCell<Words>>,
    look: Rc<RefCell<Look>>,
}

impl<M: 'static, A: 'static> ScreenHarness<M, A> {
    fn new(model: M, screen: impl FnMut(&mut Page, &mut M) -> Option<A> + 'static) -> Self {
        Self::with_look(Look::default(), model, screen)
    }

    fn with_look(look: Look, model: M, screen: impl FnMut(&mut Page, &mut M) -> Option<A> + 'static) -> Self {
        Self::with_words_and_look(Words::default(), look, model, screen)
    }

    fn with_words_and_look(
        words: Words,
        look: Look,
        model: M,
        mut screen: impl FnMut(&mut Page, &mut M) -> Option<A> + 'static,
    ) -> Self {
        let theme = Theme::default();
        let words = Rc::new(RefCell::new(words));
        let shown_words = Rc::clone(&words);
        let look = Rc::new(RefCell::new(look));
        let shown_look = Rc::clone(&look);
        let show = move |ui: &mut _, (model, actions): &mut (M, Vec<A>)| {
            Page::show(ui, "test", &theme, &shown_words.borrow(), &shown_look.borrow(), |page| {
                actions.extend(screen(page, model));
                let mut toasts = Toasts::default();
                toasts.tell(TOAST.repeat(9));
                let toast = toasts.show(page);
                page.ui.data_mut(|data| data.insert_temp(Id::new("toast"), toast));
            });
        };
        let mut harness =
            Harness::builder().with_size(Vec2::new(1280.0, 720.0)).build_ui_state(show, (model, Vec::new()));
        fonts::install(&harness.ctx, None);
        widgets::set_options(&harness.ctx);
        harness.run_steps(2);
        Self { harness, words, look }
    }

    /// Presses each key in turn.
    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.harness.key_press(key);
            self.harness.run_steps(2);
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Text(text.into()));
        self.harness.run_steps(2);
        self
    }

    /// Clicks the control with each label in turn.
    fn click(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.harness.get_by_label(label).click();
            self.harness.run_steps(2);
        }
        self
    }

    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.harness.event(event);
            self.harness.run_steps(2);
        }
        self
    }

    /// Shows the screen with next to no room, as happens for a frame while a window is resized. Returns all the actions
    /// so far.
    fn shrink_window(&mut self) -> &[A] {
        for size in [[0.0, 0.0], [30.0, 700.0], [900.0, 140.0]] {
            self.harness.set_size(size.into()).run_steps(2);
        }
        self.actions()
    }

    /// Whether the toast overlaps a control. A wide toast is shown on top of every screen in these tests.
    fn has_a_control_under_the_toast(&self) -> bool {
        let toast = self.harness.ctx.data(|data| data.get_temp::<Option<Rect>>(Id::new("toast"))).flatten().unwrap();
        let roles = [Role::Button, Role::Slider, Role::TextInput];
        roles
            .into_iter()
            .flat_map(|role| self.harness.query_all_by_role(role))
            .any(|node| node.rect().intersects(toast))
    }

    fn model(&self) -> &M {
        &self.harness.state().0
    }

    fn actions(&self) -> &[A] {
        &self.harness.state().1
    }
}
