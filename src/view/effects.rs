//! Decorative effects: a ring that draws the eye, and confetti for a win. Nothing in the game waits for them.

use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*};

use super::{Figure, Layer, Lens, Picture, Theme, ViewStep, grid, motion::Place};
use crate::{
    game::{AtThisScreen, Course, Finished, Followed, InRound, LocalResult, Outcome, Phase, RivalNearExit, RushStage},
    settings::Settings,
};

const CONFETTI_PIECES: u32 = 70;
const CONFETTI_SECONDS: f32 = 1.6;
/// A decided stage of Rush stays on the screen for only 0.6 s, and its confetti must have faded by then.
const STAGE_CONFETTI_SECONDS: f32 = 0.55;
/// Effects are sized in cells, but a cell counts as at least this many pixels.
const SMALLEST_UNIT: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_beacon);
    app.add_systems(Update, hide_beacon.run_if(resource_removed::<Course>));
    let celebrate = throw_confetti.run_if(resource_added::<Outcome>);
    app.add_systems(Update, (pulse_beacon, celebrate, move_confetti).in_set(ViewStep::Draw));
}

/// A pulsing ring. It marks the player in the countdown and after a catch, and the exit when the rival is nearly there.
#[derive(Component)]
pub struct Beacon;

#[derive(Component)]
struct Confetti {
    velocity: Vec2,
    seconds_left: f32,
}

/// The resources that decide how an effect looks.
#[derive(SystemParam)]
struct Style<'w> {
    theme: Res<'w, Theme>,
    lens: Res<'w, Lens>,
    settings: Res<'w, Settings>,
}

fn spawn_beacon(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let image = images.add(Picture::ring().into_image(ImageSampler::linear()));
    commands.spawn((Beacon, Sprite { image, custom_size: Some(Vec2::ONE), ..default() }, Visibility::Hidden));
}

fn hide_beacon(mut beacon: Single<&mut Visibility, With<Beacon>>) {
    **beacon = Visibility::Hidden;
}

fn pulse_beacon(
    phase: Res<Phase>,
    threat: RivalNearExit,
    time: Res<Time>,
    Style { theme, lens, settings }: Style,
    followed: Option<Single<(&Place, &Figure), With<Followed>>>,
    beacon: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Beacon>>,
) {
    let (mut sprite, mut transform, mut visibility) = beacon.into_inner();
    let mark = match (*phase, followed) {
        (Phase::Countdown | Phase::Caught, Some(player)) => Some((player.0.0, player.1.colour(&theme), 1.0)),
        _ => threat.exit().map(|exit| (grid::centre(exit), theme.robot, 2.5)),
    };
    visibility.set_if_neq(if mark.is_some() { Visibility::Visible } else { Visibility::Hidden });
    if let Some((place, colour, beats_a_second)) = mark {
        let beat = if settings.reduced_motion { 0.2 } else { (time.elapsed_secs_wrapped() * beats_a_second).fract() };
        sprite.color = Color::from(colour).with_alpha((1.0 - beat).powi(2));
        *transform =
            Layer::Effects.at(place).with_scale(Vec2::splat((1.1 + 1.6 * beat) * effect_unit(&lens)).extend(1.0));
    }
}

fn throw_confetti(
    mut commands: Commands,
    outcome: Res<Outcome>,
    stage: Option<Res<RushStage>>,
    Style { theme, lens, settings }: Style,
    local_finishers: Query<&Place, (With<AtThisScreen>, With<Finished>)>,
) {
    let should_celebrate = outcome.local_result() == LocalResult::Won && !settings.reduced_motion;
    let Some(winner) = local_finishers.iter().next().filter(|_| should_celebrate) else { return };
    let seconds_left = if stage.is_some() { STAGE_CONFETTI_SECONDS } else { CONFETTI_SECONDS };
    for colour in theme.confetti().into_iter().cycle().take(CONFETTI_PIECES as usize) {
        let velocity =
            Vec2::from_angle(rand::random_range(0.2..2.9)) * rand::random_range(4.0..15.0) * effect_unit(&lens);
        let sprite = Sprite::from_color(colour, Vec2::new(0.22, 0.12) * effect_unit(&lens));
        commands.spawn((Confetti { velocity, seconds_left }, sprite, Layer::Effects.at(winner.0), InRound));
    }
}

fn move_confetti(
    mut commands: Commands,
    time: Res<Time>,
    lens: Res<Lens>,
    mut pieces: Query<(Entity, &mut Confetti, &mut Transform)>,
) {
    let seconds = time.delta_secs();
    for (entity, mut piece, mut transform) in &mut pieces {
        piece.seconds_left -= seconds;
        piece.velocity = piece.velocity * (-1.5 * seconds).exp() - Vec2::Y * 9.0 * effect_unit(&lens) * seconds;
        transform.translation += (piece.velocity * seconds).extend(0.0);
        transform.rotate_z(piece.velocity.x * seconds * 2.0);
        transform.scale = Vec2::splat((piece.seconds_left * 3.0).clamp(0.0, 1.0)).extend(1.0);
        if piece.seconds_left < 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

/// Returns the length, in cells, by which effects are scaled.
fn effect_unit(lens: &Lens) -> f32 {
    (SMALLEST_UNIT / lens.scale).max(1.0)
}
