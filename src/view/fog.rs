//! Fog: what is in sight is clear, what has been seen is dim, and the rest is hidden until the round is over.

use bevy::{image::ImageSampler, platform::collections::HashSet, prelude::*};

use super::{
    Aids, Layer, Theme, ViewStep, opaque, sight,
    visible::{self, VisibleArea},
    walls,
};
use crate::{
    game::{Course, InRound, Mover, Phase, Trail, Viewpoint},
    maze::Cell,
};

const REMEMBERED_OPACITY: u8 = 150;
const LOOKS_BACK_PER_FRAME: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sight>();
    let draw = (visible::clear::<Fog>, spawn_fog).chain().run_if(resource_changed::<Sight>.or_eager(visible::is_stale));
    app.add_systems(Update, (look_around, draw, hide_rivals).chain().in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound)]
struct Fog;

#[derive(Resource, Default)]
pub struct Sight {
    /// Where the player last looked from. `None` when there is no fog.
    from: Option<Cell>,
    now: HashSet<Cell>,
    ever: HashSet<Cell>,
    moves_seen: usize,
}

impl Sight {
    pub fn has_reached(&self, cell: Cell) -> bool {
        self.from.is_none() || self.ever.contains(&cell)
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.from.is_none() || self.now.contains(&cell)
    }
}

fn look_around(
    mut sight: ResMut<Sight>,
    course: Res<Course>,
    aids: Res<Aids>,
    phase: Res<Phase>,
    player: Single<(&Mover, &Trail), With<Viewpoint>>,
) {
    let (mover, trail) = *player;
    let from = (aids.fog && *phase != Phase::Over).then(|| mover.destination());
    if course.is_changed() {
        *sight = Sight::default();
    }
    // A slow frame, or a match that was continued, has passed cells that were never looked from.
    let is_behind = from.is_some() && sight.moves_seen + 1 < trail.len();
    if sight.from != from || is_behind {
        let Sight { now, ever, moves_seen, .. } = &mut *sight;
        *now = from.into_iter().flat_map(|from| sight::in_sight(&course, from)).collect();
        let passed = &trail[*moves_seen..trail.len().min(*moves_seen + LOOKS_BACK_PER_FRAME)];
        *moves_seen += passed.len();
        ever.extend(passed.iter().flat_map(|&(cell, _)| sight::in_sight(&course, cell)).chain(now.iter().copied()));
        sight.from = from;
    }
}

fn spawn_fog(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    sight: Res<Sight>,
    course: Res<Course>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
) {
    if sight.from.is_none() {
        return;
    }
    let picture = visible.sample_pixels(|cell| match (sight.now.contains(&cell), sight.ever.contains(&cell)) {
        (true, _) => [0; 4],
        (false, true) => theme.background.with_opacity(REMEMBERED_OPACITY),
        (false, false) => theme.background.rgba(),
    });
    let image = images.add(picture.into_image(ImageSampler::nearest()));
    let sprite = Sprite { image, custom_size: Some(Vec2::ONE), ..default() };
    let area = visible.area.as_rect();
    commands.spawn((Fog, sprite, Layer::Fog.covering(area)));

    // A wall lies half in each of two cells. Those of the edge would stick out, and those in sight be cut in half.
    let thickness = walls::thickness(&visible);
    let outer = area.inflate(thickness);
    for (from, to) in [(outer.min, area.min), (outer.max, area.max)] {
        let far = outer.min + outer.max - from;
        for strip in [Rect::from_corners(from, far.with_x(to.x)), Rect::from_corners(from, far.with_y(to.y))] {
            commands.spawn((Fog, opaque::fill(strip, theme.background, Layer::Fog)));
        }
    }
    for &cell in sight.now.iter().filter(|_| !visible.is_far && !course.is_made_of_blocks()) {
        for wall in walls::round_cell(&course, cell, thickness) {
            commands.spawn((Fog, opaque::fill(wall, theme.wall, Layer::WallsInSight)));
        }
    }
}

fn hide_rivals(sight: Res<Sight>, mut rivals: Query<(&Mover, &mut Visibility), Without<Viewpoint>>) {
    for (mover, mut visibility) in &mut rivals {
        let is_seen = sight.reaches(mover.cell()) || sight.reaches(mover.destination());
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
    }
}
