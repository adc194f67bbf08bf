//! Sound: notices what happens in a round, and plays a cue for it.

mod cues;
mod lost_device;
mod synth;
mod wav;

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};
pub use cues::plugin as cues_plugin;
pub use lost_device::log_layer;
pub use synth::Cue;

use crate::settings::Settings;

/// Longer than any cue. With no audio device a sound never plays, and so would never end by itself.
const LIFETIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_plugins(cues_plugin).init_resource::<Samples>();
    // Bevy starts its sounds after that.
    app.add_systems(PostUpdate, (play_cues, forget_sounds).chain().before(TransformSystems::Propagate));
}

#[derive(Resource)]
struct Samples([Handle<AudioSource>; Cue::ALL.len()]);

impl FromWorld for Samples {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Self(Cue::ALL.map(|cue| sources.add(AudioSource { bytes: wav::wav(cue).into() })))
    }
}

#[derive(Component)]
struct Sounding {
    cue: Cue,
    started_at: Duration,
}

fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    samples: Res<Samples>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    // Squared, since the ear hears loudness on a curve.
    let volume = Volume::Linear((settings.volume as f32 / 100.0).powi(2));
    for &cue in cues.read().filter(|_| !settings.muted && settings.volume > 0) {
        let sound = AudioPlayer(samples.0[cue as usize].clone());
        commands.spawn((
            sound,
            PlaybackSettings::ONCE.with_volume(volume),
            Sounding { cue, started_at: time.elapsed() },
        ));
    }
}

/// A fanfare takes the place of the tune for a win, since the two together could clip.
fn forget_sounds(mut commands: Commands, sounds: Query<(Entity, &Sounding)>, time: Res<Time<Real>>) {
    let fanfare_begins =
        sounds.iter().any(|(_, sound)| sound.cue == Cue::Fanfare && sound.started_at == time.elapsed());
    for (entity, sound) in &sounds {
        if time.elapsed() > sound.started_at + LIFETIME || fanfare_begins && sound.cue == Cue::Win {
            commands.entity(entity).despawn();
        }
    }
}
