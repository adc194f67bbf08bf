//! Music: chooses what the band plays from the state of the game. docs/music.md lists the rules.
//!
//! Nothing here reads where a person is, so the music cannot tell anyone whether they are on the right way.

mod band;
mod composition;
#[cfg(test)]
mod measurements;
#[cfg(test)]
mod tests;
mod voices;

use std::time::Duration;

pub use band::Arrangement;
#[cfg(test)]
pub use band::Directions;
use band::{Band, SharedDirections};
use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    diagnostic::FrameCount,
    ecs::system::SystemParam,
    prelude::*,
};
pub use composition::{Layers, TempoFactor, Title};

use super::{Cue, gain_of};
use crate::{
    game::{Clock, LocalResult, Outcome, RivalNearExit, Round, RushStage},
    input::Focus,
    jobs::Job,
    matches::{
        Series,
        runs::{LiveRun, RunPhase},
    },
    settings::Settings,
    setup::{Speed, Ticks, WorldName},
};

/// The pulse enters once the robot needs no longer than this. That is about four bars.
const PULSE_TIME: Ticks = Ticks::from_millis(8000);
/// The streaks from which the sparkle and the low melody are played.
const SPARKLE_STREAK: u32 = 3;
const LOW_MELODY_STREAK: u32 = 6;
/// The music begins after this many frames, by which time a round from the command line has opened.
const SILENT_FRAMES: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Music>().add_plugins(directing_plugin);
    let start = start_the_band.run_if(not(any_with_component::<AudioPlayer<Music>>));
    app.add_systems(PostUpdate, start.after(direct).before(TransformSystems::Propagate));
}

/// Adds the part of the music that needs no audio device.
pub fn directing_plugin(app: &mut App) {
    app.init_resource::<Conductor>();
    let stings = sting_a_result.run_if(resource_added::<Outcome>);
    let boss = sting_a_boss.run_if(resource_added::<RushStage>);
    app.add_systems(PostUpdate, (stings, boss, duck_under_cues, direct).chain());
}

/// The game's end of the directions to the band.
#[derive(Resource, Default)]
pub struct Conductor(pub SharedDirections);

/// The audio source of all the music. Bevy creates its band only if there is an audio device.
#[derive(Asset, TypePath)]
struct Music(SharedDirections);

impl Decodable for Music {
    type Decoder = Band;

    fn decoder(&self) -> Band {
        Band::new(self.0.clone())
    }
}

impl Source for Band {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(band::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn start_the_band(
    mut commands: Commands,
    mut sources: ResMut<Assets<Music>>,
    conductor: Res<Conductor>,
    frames: Res<FrameCount>,
) {
    if frames.0 >= SILENT_FRAMES && conductor.0.change(|directions| directions.is_playing) {
        commands.spawn(AudioPlayer(sources.add(Music(conductor.0.clone()))));
    }
}

/// The round or the run that is on the screen, if any.
#[derive(SystemParam)]
struct Race<'w, 's> {
    round: Option<Res<'w, Round>>,
    series: Option<Res<'w, Series>>,
    live: Option<Res<'w, LiveRun>>,
    rivals: Option<RivalNearExit<'w, 's>>,
    job: Option<Res<'w, Job>>,
}

impl Race<'_, '_> {
    fn arrangement(&self) -> Option<Arrangement> {
        let pulse = self.rivals.as_ref().is_some_and(|rivals| rivals.exit_within(PULSE_TIME).is_some());
        let (world, speed, streak) = match self.live.as_ref().filter(|live| live.phase != RunPhase::Over) {
            Some(live) => (live.run.stage.world(), live.run.plan().robot_speed, live.run.streak),
            None => (self.world_of_the_match(), self.round.as_ref()?.setup.rival_speed().unwrap_or(Speed::JOG), 1),
        };
        Some(Arrangement {
            theme: Title::OF_THE_WORLDS[world as usize],
            tempo: TempoFactor::for_speed(speed.cells_per_second()),
            layers: Layers { pulse, sparkle: streak >= SPARKLE_STREAK, low_melody: streak >= LOW_MELODY_STREAK },
        })
    }

    /// Returns the world of a level. Any other match borrows one world for all its rounds, by its random id.
    fn world_of_the_match(&self) -> WorldName {
        let Some(series) = &self.series else { return WorldName::default() };
        let borrowed = WorldName::ALL[(series.id.0 % WorldName::ALL.len() as u64) as usize];
        series.rules().level().map_or(borrowed, |level| level.world())
    }
}

fn direct(conductor: Res<Conductor>, race: Race, settings: Res<Settings>, focus: Res<Focus>, time: Res<Time<Virtual>>) {
    // While the next round is being built, the theme of the last one goes on.
    let arrangement = race.arrangement().or(race.job.is_none().then_some(Arrangement::as_written(Title::Menu)));
    let is_on = settings.music_volume > 0 && !settings.muted;
    conductor.0.change(|directions| {
        directions.arrangement = arrangement.unwrap_or(directions.arrangement);
        directions.volume = gain_of(settings.music_volume);
        directions.is_playing = is_on && *focus != Focus::Elsewhere && !time.is_paused();
        directions.sting = directions.sting.filter(|_| directions.is_playing);
    });
}

/// Plays the sting for a round that has just been decided. In Rush, only a win over a boss gets one, because wins come
/// every few seconds.
fn sting_a_result(conductor: Res<Conductor>, outcome: Res<Outcome>, clock: Res<Clock>, stage: Option<Res<RushStage>>) {
    let is_won = match stage.as_ref().and_then(|stage| stage.result) {
        Some(result) => result.is_won(),
        None => outcome.local_result() == LocalResult::Won,
    };
    let is_routine = is_won && stage.is_some_and(|stage| !stage.plan.stage.is_boss());
    // Seeking in a replay can skip past the result.
    let is_news = (clock.race - outcome.time).0 <= Ticks::PER_SECOND;
    if is_news && !is_routine {
        conductor.0.change(|directions| directions.sting = Some(if is_won { Title::Win } else { Title::Loss }));
    }
}

fn sting_a_boss(conductor: Res<Conductor>, stage: Res<RushStage>) {
    if stage.plan.stage.is_boss() && stage.plan.retry == 0 {
        conductor.0.change(|directions| directions.sting = Some(Title::Boss));
    }
}

/// Ducks the theme under each audible cue. Footsteps are left out, because they would keep it ducked for a whole race.
fn duck_under_cues(conductor: Res<Conductor>, mut cues: MessageReader<Cue>, settings: Res<Settings>) {
    let longest = cues.read().filter(|cue| !cue.is_a_footstep()).map(|cue| cue.duration()).max();
    if let Some(duration) = longest.filter(|_| settings.volume > 0) {
        conductor.0.change(|directions| directions.duck_for = directions.duck_for.max(duration));
    }
}
