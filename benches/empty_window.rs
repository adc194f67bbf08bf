//! An empty Bevy and egui window, with the game's camera. `scripts/measure` compares frame rates with it.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    diagnostic::FrameCount,
    prelude::*,
    winit::WinitSettings,
};

fn main() {
    let window = Window { title: "Maze Race baseline".into(), resolution: (1280, 720).into(), ..default() };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
            bevy_egui::EguiPlugin::default(),
        ))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled))
        })
        .add_systems(bevy_egui::EguiPrimaryContextPass, log_frame_count)
        .run();
}

/// Logs the frame count once a second, as the game does after F3 is pressed.
fn log_frame_count(time: Res<Time<Real>>, frame: Res<FrameCount>, mut logged_at: Local<f32>) {
    if time.elapsed_secs() >= *logged_at + 1.0 {
        info!("frame={}", frame.0);
        *logged_at = time.elapsed_secs();
    }
}
