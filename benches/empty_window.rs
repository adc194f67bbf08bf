//! An empty Bevy and egui window, set up as the game's is. `scripts/measure` compares frame rates with it.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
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
        .add_systems(bevy_egui::EguiPrimaryContextPass, log_frame_time)
        .run();
}

fn log_frame_time(time: Res<Time<Real>>, mut frames: Local<f32>, mut spent: Local<f32>) {
    (*frames, *spent) = (*frames + 1.0, *spent + time.delta_secs());
    if *spent >= 1.0 {
        info!("frame_ms={:.1}", *spent * 1000.0 / *frames);
        (*frames, *spent) = (0.0, 0.0);
    }
}
