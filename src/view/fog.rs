//! Fog: what is in sight is clear, what has been seen is dim, and the rest is hidden until the round is over.

use bevy::{image::ImageSampler, platform::collections::HashSet, prelude::*};

use super::{
    Aids, Layer, Theme, ViewStep, darkness, grid, opaque, sight,
    visible::{self, VisibleArea},
    walls,
};
use crate::{
    game::{Course, InRound, Mover, Phase, Trail, Viewpoint},
    maze::Cell,
};

/// The light on a cell that has been seen and is out of sight, from 0 to 1.
const REMEMBERED_LIGHT: f32 = 0.5;
/// The most past moves whose view is worked out in one frame, when [`Sight`] has fallen behind the trail.
const MOST_PAST_MOVES_PER_FRAME: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sight>();
    let draw = (visible::clear::<Fog>, spawn_fog).chain().run_if(resource_changed::<Sight>.or_eager(visible::is_stale));
    app.add_systems(Update, (update_sight, draw, hide_rivals).chain().in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound)]
struct Fog;

/// The cells that the player can see through the fog, and those that they have seen before.
#[derive(Resource, Default)]
pub struct Sight {
    /// Where the player last looked from. `None` when there is no fog.
    from: Option<Cell>,
    /// The cells that are in sight now.
    now: HashSet<Cell>,
    /// The cells that have been in sight at any time in this round.
    ever: HashSet<Cell>,
    /// The number of moves of the player's trail whose view has been added to `ever`.
    moves_seen: usize,
}

impl Sight {
    /// Returns whether there is no fog.
    pub fn is_clear(&self) -> bool {
        self.from.is_none()
    }

    /// Returns whether the player has ever seen a cell. Without fog that is true of every cell.
    pub fn has_ever_seen(&self, cell: Cell) -> bool {
        self.from.is_none() || self.ever.contains(&cell)
    }

    /// Returns whether the player can see a cell now. Without fog that is true of every cell.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.from.is_none() || self.now.contains(&cell)
    }
}

fn update_sight(
    mut sight: ResMut<Sight>,
    course: Res<Course>,
    aids: Res<Aids>,
    phase: Res<Phase>,
    player: Single<(&Mover, &Trail), With<Viewpoint>>,
) {
    let (mover, trail) = *player;
    let from = (aids.fog && *phase != Phase::Over).then(|| mover.destination());
    if course.is_added() {
        *sight = Sight::default();
    }
    // After a slow frame, or in a continued match, the player has passed cells whose view was never worked out.
    let is_behind = from.is_some() && sight.moves_seen + 1 < trail.len();
    let may_have_new_walls = from.is_some() && course.is_changed();
    if sight.from != from || is_behind || may_have_new_walls {
        let Sight { now, ever, moves_seen, .. } = &mut *sight;
        *now = from.into_iter().flat_map(|from| sight::in_sight(&course, from)).collect();
        let passed = &trail[*moves_seen..trail.len().min(*moves_seen + MOST_PAST_MOVES_PER_FRAME)];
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
    let light_on = |cell| match (sight.now.contains(&cell), sight.ever.contains(&cell)) {
        (true, _) => 1.0,
        (false, true) => REMEMBERED_LIGHT,
        (false, false) => 0.0,
    };
    let (picture, area) = darkness::picture(&visible, light_on, &theme);
    let image = images.add(picture.into_image(ImageSampler::linear()));
    commands.spawn((Fog, Sprite { image, custom_size: Some(Vec2::ONE), ..default() }, Layer::Fog.covering(area)));
    if visible.is_far {
        return;
    }

    // A wall lies half in each of two cells, so the known walls are drawn again over the darkness.
    let thickness = walls::thickness(&visible);
    let remembered = theme.fog.mix(theme.wall, REMEMBERED_LIGHT);
    for (cells, colour, layer) in
        [(&sight.ever, remembered, Layer::RememberedWalls), (&sight.now, theme.wall, Layer::WallsInSight)]
    {
        for run in grid::wall_runs_beside(&course, visible.area, |cell| cells.contains(&cell)) {
            commands.spawn((Fog, opaque::fill(run.covering(thickness), colour, layer)));
        }
    }
}

fn hide_rivals(sight: Res<Sight>, mut rivals: Query<(&Mover, &mut Visibility), Without<Viewpoint>>) {
    for (mover, mut visibility) in &mut rivals {
        let is_seen = sight.reaches(mover.cell()) || sight.reaches(mover.destination());
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
    }
}
