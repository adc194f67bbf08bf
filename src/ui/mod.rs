//! The screens, in egui. Each is a function that takes a model and gives back an action:
//! it reads no ECS data and changes none.

mod controls;
mod fonts;
pub mod hud;
pub mod lab;
pub mod loading;
pub mod menu;
mod nav;
mod options;
mod page;
pub mod pause;
pub mod picker;
pub mod records;
pub mod replay;
pub mod result;
mod sketch;
#[cfg(test)]
mod tests;
mod toasts;
pub mod value_labels;
mod words;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext, egui};
pub use page::Page;
pub use toasts::Toasts;
pub use words::Words;

use crate::view::Theme;

/// Every screen is laid out for at least this many points. A smaller window has smaller points.
const LEAST_ROOM: Vec2 = Vec2::new(960.0, 720.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Otherwise a glyph reaches the GPU one frame after the text that first uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.init_resource::<Words>();
    app.add_systems(Update, (prepare_context, fit_to_window).chain());
}

/// What a system needs to show a screen.
#[derive(SystemParam)]
pub struct Screens<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
    toasts: ResMut<'w, Toasts>,
}

impl Screens<'_, '_> {
    /// Shows a screen over the whole window. The keyboard focus is kept for as long as `name` stays the same.
    pub fn show<R>(&mut self, name: &'static str, screen: impl FnOnce(&mut Page) -> R) -> R {
        let context = self.context.get_mut();
        let whole_window =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        let mut ui = egui::Ui::new(context.clone(), name.into(), whole_window);
        Page::show(&mut ui, name, &self.theme, &self.words, |page| {
            let result = screen(page);
            self.toasts.show(page);
            result
        })
    }
}

fn prepare_context(mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    fonts::install(context.get_mut());
    context.get_mut().options_mut(|options| {
        // A second pass would draw a screen whose action has already been taken.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
    });
}

fn fit_to_window(mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>, window: Single<&Window>) {
    let zoom = (window.size() / LEAST_ROOM).min_element().max(0.25);
    context.get_mut().set_zoom_factor(zoom);
}
