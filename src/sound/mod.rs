//! Sound: notices what happens in a round and plays a cue for it, and plays the music.

mod cues;
mod lost_device;
pub mod music;
mod stage_cues;
mod synth;
mod wav;

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};
pub use cues::plugin as cues_plugin;
pub use lost_device::log_layer;
pub use synth::Cue;

use crate::settings::Settings;

/// A sound's entity is despawned after this time, which is longer than any cue. Without an audio device a sound never
/// plays, so it would never end by itself.
const SOUND_LIFETIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_plugins((cues_plugin, music::plugin)).init_resource::<CueSounds>();
    // Bevy starts new sounds after it has propagated the transforms, so these systems run before that.
    app.add_systems(PostUpdate, (play_cues, despawn_old_sounds).chain().before(TransformSystems::Propagate));
}

/// The audio for each cue, in the order of [`Cue::ALL`].
#[derive(Resource)]
struct CueSounds([Handle<AudioSource>; Cue::ALL.len()]);

impl FromWorld for CueSounds {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Self(Cue::ALL.map(|cue| sources.add(AudioSource { bytes: wav::wav(cue).into() })))
    }
}

/// Marks an entity that plays a cue.
#[derive(Component)]
struct PlayingCue {
    cue: Cue,
    started_at: Duration,
}

/// Returns the linear gain for a volume in per cent. It is the square, because the ear does not hear on a linear scale.
fn gain_of(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    sounds: Res<CueSounds>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let volume = Volume::Linear(gain_of(settings.volume));
    for &cue in cues.read().filter(|_| !settings.muted && settings.volume > 0) {
        let sound = AudioPlayer(sounds.0[cue as usize].clone());
        commands.spawn((
            sound,
            PlaybackSettings::ONCE.with_volume(volume),
            PlayingCue { cue, started_at: time.elapsed() },
        ));
    }
}

/// Despawns the sounds that are older than [`SOUND_LIFETIME`]. When a fanfare begins, this also stops the tune for a
/// win, because the two together could clip.
fn despawn_old_sounds(mut commands: Commands, sounds: Query<(Entity, &PlayingCue)>, time: Res<Time<Real>>) {
    let fanfare_begins =
        sounds.iter().any(|(_, sound)| sound.cue == Cue::Fanfare && sound.started_at == time.elapsed());
    for (entity, sound) in &sounds {
        if time.elapsed() > sound.started_at + SOUND_LIFETIME || fanfare_begins && sound.cue == Cue::Win {
            commands.entity(entity).despawn();
        }
    }
}
