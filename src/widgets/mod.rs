//! The egui parts that the screens share.

pub mod by_rect;
pub mod fonts;
pub mod motion;
pub mod nav;
pub mod page;
pub mod sketch;
mod statistics;
mod toasts;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext, egui};
pub use by_rect::{chart, controls, options};
pub use page::Page;
pub use statistics::Statistics;

use crate::{
    game::{Course, Outcome},
    input::Device,
    settings::{Keys, SeatKeys},
    view::Theme,
    words::{Toasts, Words},
};

/// A screen is laid out for at least this many points. In a smaller window, each point takes fewer pixels.
const LEAST_ROOM: egui::Vec2 = egui::vec2(960.0, 720.0);
/// An undecided round needs less height, which leaves room for a larger interface.
const LEAST_ROOM_IN_A_ROUND: egui::Vec2 = egui::vec2(960.0, 480.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Otherwise a glyph reaches the GPU one frame after the text that first uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Update, prepare_context);
}

/// A copy of the settings that every screen needs. It is separate from `Settings` so that a screen can borrow those
/// mutably while it is drawn.
#[derive(Resource, Default)]
pub struct Look {
    /// The player's interface size, where 1 makes a screen fill the window.
    pub scale: f32,
    pub keys: Keys,
    pub seat_keys: SeatKeys,
    /// The input device in use, which decides whether keys or gamepad buttons are named.
    pub device: Device,
    pub reduced_motion: bool,
}

/// Whether the screen that was last shown takes key presses as text, in which case they are not shortcuts.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

/// Whether an animation is still running on the screen that was last shown.
#[derive(Resource, Default, PartialEq)]
pub struct Moving(pub bool);

/// The system parameter with which a system draws a screen.
#[derive(SystemParam)]
pub struct Screens<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
    toasts: ResMut<'w, Toasts>,
    look: Res<'w, Look>,
    typing: ResMut<'w, Typing>,
    moving: ResMut<'w, Moving>,
    round: Option<Res<'w, Course>>,
    outcome: Option<Res<'w, Outcome>>,
    statistics: Res<'w, Statistics>,
}

impl Screens<'_, '_> {
    /// Shows a screen over the whole window. The keyboard focus is kept for as long as `name` stays the same.
    pub fn show<R>(&mut self, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        let is_in_a_race = self.round.is_some() && self.outcome.is_none();
        self.show_in(if is_in_a_race { LEAST_ROOM_IN_A_ROUND } else { LEAST_ROOM }, name, screen)
    }

    /// Shows a screen that needs its full height during a round too.
    pub fn show_tall<R>(&mut self, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        self.show_in(LEAST_ROOM, name, screen)
    }

    /// Sets the zoom so that at least `least_room` points fit in the window, and draws the screen with any toast and
    /// the statistics on top.
    fn show_in<R>(&mut self, least_room: egui::Vec2, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        let context = self.context.get_mut();
        let window = context.viewport_rect().size() * context.zoom_factor();
        let fit = |room: egui::Vec2| (window / room).min_elem();
        let most = fit(least_room);
        // The zoom changes in steps of 1/48. Otherwise rounding would change it, and redraw every glyph, in each frame.
        context
            .set_zoom_factor((((fit(LEAST_ROOM) * self.look.scale).min(most) * 48.0 + 0.05).floor() / 48.0).max(0.25));
        let whole_window =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        let mut ui = egui::Ui::new(context.clone(), name.into(), whole_window);
        Page::show(&mut ui, name, &self.theme, &self.words, &self.look, |page| {
            let result = screen(page);
            self.typing.0 = page.is_typing;
            self.moving.0 = page.is_moving();
            self.toasts.show(page);
            self.statistics.show(page);
            result
        })
    }
}

fn prepare_context(mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    context.get_mut().options_mut(|options| {
        // A second pass would draw a screen whose action has already been taken.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
    });
}
