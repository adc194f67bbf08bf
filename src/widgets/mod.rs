//! The egui parts that the screens share.

mod buttons;
pub mod chart;
mod containers;
mod feat;
pub mod fonts;
mod handicap_rows;
mod inputs;
mod keypad;
pub mod layout;
mod level_tile;
pub mod motion;
pub mod nav;
pub mod options;
pub mod page;
mod podium;
mod qr;
pub mod sketch;
mod statistics;
mod tallies;
mod terrain_row;
mod toasts;
pub mod touch;

use std::num::NonZeroUsize;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext, egui};
pub use buttons::Emphasis;
pub use page::Page;
pub use podium::PodiumStep;
pub use qr::QrPicture;
pub use statistics::Statistics;

use crate::{
    game::{Course, Outcome},
    input::Device,
    settings::{Keys, SeatKeys},
    view::Theme,
    words::{Toasts, Words},
};

/// The room in points in which a screen needs no scrolling. The zoom grows no further than this still fits.
const USUAL_ROOM: egui::Vec2 = egui::vec2(960.0, 720.0);
/// An undecided round needs less height, which leaves room for a larger interface.
const ROOM_OF_A_RACE: egui::Vec2 = egui::vec2(960.0, 480.0);
/// The zoom of a window of 800 by 600 pixels. In a smaller window, the screens wrap and scroll instead of shrinking.
const LEAST_ZOOM: f32 = 5.0 / 6.0;
/// A frame can need three passes: one in which a control changes the screen, one that lays out the changed screen, and
/// one that draws it.
const MOST_PASSES: NonZeroUsize = NonZeroUsize::new(3).unwrap();

pub fn plugin(app: &mut App) {
    // `app::direct_drawing` binds one texture at a time.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    // Otherwise a glyph reaches the GPU one frame after the text that first uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Update, prepare_new_context);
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
    /// Shows a screen over the whole window, with any toast and the statistics on top. The keyboard focus is kept for
    /// as long as `name` stays the same.
    ///
    /// The system that calls this runs again in the same frame if the layout has changed, after its commands have been
    /// applied. A later pass gets no keys or clicks.
    pub fn show<R>(&mut self, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        let is_in_a_race = self.round.is_some() && self.outcome.is_none();
        self.show_in(if is_in_a_race { ROOM_OF_A_RACE } else { USUAL_ROOM }, name, screen)
    }

    /// Shows a screen that needs its full height during a round too.
    pub fn show_tall<R>(&mut self, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        self.show_in(USUAL_ROOM, name, screen)
    }

    /// Applies the interface size as far as `needed` points still fit in the window, and draws the screen.
    fn show_in<R>(&mut self, needed: egui::Vec2, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        let context = self.context.get_mut();
        let window = context.viewport_rect().size() * context.zoom_factor();
        let zoom_for = |room: egui::Vec2| (window / room).min_elem().max(LEAST_ZOOM);
        let zoom = (zoom_for(USUAL_ROOM) * self.look.scale).min(zoom_for(needed));
        // A smaller zoom would make the controls too small for a finger.
        let zoom = if self.look.device == Device::Touch { zoom.max(1.0) } else { zoom };
        // The zoom changes in steps of 1/48. Otherwise rounding would change it, and redraw every glyph, in each frame.
        context.set_zoom_factor(((zoom * 48.0 + 0.05).floor() / 48.0).max(0.25));
        let whole_window =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        let mut ui = egui::Ui::new(context.clone(), name.into(), whole_window);
        Page::show(&mut ui, name, &self.theme, &self.words, &self.look, |page| {
            let result = screen(page);
            self.typing.0 = page.is_typing;
            self.moving.0 = page.is_moving();
            page.describe_controls();
            self.toasts.show(page);
            self.statistics.show(page);
            result
        })
    }

    /// Whether the screen that has just been shown had the right layout, so that its rectangles can be relied on.
    pub fn is_laid_out(&mut self) -> bool {
        !self.context.get_mut().will_discard()
    }
}

fn prepare_new_context(mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    set_options(context.get_mut());
}

/// Sets the options of egui that the screens rely on.
pub fn set_options(context: &egui::Context) {
    context.options_mut(|options| {
        options.max_passes = MOST_PASSES;
        options.zoom_with_keyboard = false;
    });
}
