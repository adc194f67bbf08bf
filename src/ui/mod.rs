//! The screens, in egui. Each is a function that takes a model and gives back an action.

pub mod hud;
pub mod lab;
pub mod loading;
pub mod menu;
pub mod minimap;
pub mod pause;
pub mod picker;
pub mod records;
pub mod replay;
pub mod result;
pub mod settings;
#[cfg(test)]
mod tests;
pub mod value_labels;
