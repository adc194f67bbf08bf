//! Parts of a maze that hang together by its passages: a Duel's halves, and the districts of a large maze.
//!
//! From afar walls are only noise, and districts give the maze a shape by which to find one's bearings.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Rgb, Theme, ViewStep};
use crate::{
    game::{Course, Round},
    maze::{Cell, Maze, Size},
    setup::Mode,
};

/// A flood of more would hold up the first frame of a round.
const MOST_CELLS: usize = 1_000_000;
/// About this many districts lie along the longer side.
const DISTRICTS_ACROSS: u32 = 7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Regions>();
    app.add_systems(Update, find_regions.run_if(resource_exists_and_changed::<Course>).in_set(ViewStep::Place));
}

#[derive(Resource, Default)]
pub struct Regions {
    /// The player's and the robot's.
    halves: Option<Flood>,
    districts: Option<Flood>,
}

impl Regions {
    /// For a maze that is all in view.
    pub fn halves_of(maze: &Maze) -> Self {
        let flood = maze.robot_start().map(|robot| Flood::from(maze, &[maze.start(), robot]));
        // Where the two can meet, the border would show which way the exit lies.
        Self { halves: flood.filter(|flood| !flood.has_met), districts: None }
    }

    pub fn has_halves(&self) -> bool {
        self.halves.is_some()
    }

    pub fn floor(&self, cell: Cell, theme: &Theme) -> Rgb {
        match self.halves.as_ref().and_then(|halves| halves.source_of(cell)) {
            Some(half) => theme.floor.mix([theme.player, theme.robot][half], 0.085),
            None => theme.floor,
        }
    }

    pub fn floor_from_afar(&self, cell: Cell, theme: &Theme) -> Rgb {
        let district = self.districts.as_ref().and_then(|districts| districts.source_of(cell)).unwrap_or_default();
        // Neighbours differ by 1 or by the number in a row, and seldom come out alike.
        let depth = [0.1, 0.26, 0.04, 0.19, 0.32][district % 5];
        let hue = match self.halves.as_ref().and_then(|halves| halves.source_of(cell)) {
            Some(half) => [theme.player, theme.robot][half],
            None => [theme.wall, theme.monsters[1], theme.monsters[0]][district % 3],
        };
        theme.floor.mix(hue, depth)
    }
}

/// Which of some sources each cell is nearest to, by ways that pass no exit.
struct Flood {
    size: Size,
    sources: Vec<u8>,
    /// Two sources reach each other.
    has_met: bool,
}

impl Flood {
    const UNREACHED: u8 = u8::MAX;

    fn from(maze: &Maze, sources: &[Cell]) -> Self {
        let size = maze.size();
        let mut flood = Self { size, sources: vec![Self::UNREACHED; size.cell_count()], has_met: false };
        let mut front: VecDeque<(Cell, u8)> = sources.iter().copied().zip(0..).collect();
        while let Some((cell, source)) = front.pop_front() {
            let known = &mut flood.sources[size.index(cell)];
            if *known != Self::UNREACHED {
                flood.has_met |= *known != source;
            } else if !maze.is_goal(cell) {
                *known = source;
                front.extend(maze.neighbours(cell).map(|(_, next)| (next, source)));
            }
        }
        flood
    }

    fn source_of(&self, cell: Cell) -> Option<usize> {
        Some(self.sources[self.size.index(cell)]).filter(|&source| source != Self::UNREACHED).map(usize::from)
    }
}

fn find_regions(mut regions: ResMut<Regions>, course: Res<Course>, round: Res<Round>) {
    *regions = Regions::default();
    if course.size().cell_count() > MOST_CELLS {
        return;
    }
    if round.setup.mode() == Mode::Duel {
        *regions = Regions::halves_of(&course);
    }
    regions.districts = Some(Flood::from(&course, &evenly_spread(course.size())));
}

fn evenly_spread(size: Size) -> Vec<Cell> {
    let pitch = size.width().max(size.height()).div_ceil(DISTRICTS_ACROSS);
    let along = move |length: u32| ((pitch.min(length) - 1) / 2..length).step_by(pitch as usize);
    along(size.height()).flat_map(|y| along(size.width()).map(move |x| Cell::new(x, y))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tints(map: &str) -> String {
        let maze = crate::formats::read(map.as_bytes()).unwrap().maze;
        let halves = Regions::halves_of(&maze).halves;
        let tint =
            |cell| halves.as_ref().and_then(|halves| halves.source_of(cell)).map_or('-', |half| ['p', 'r'][half]);
        maze.size().cells().map(tint).collect()
    }

    #[test]
    fn halves_are_tinted_only_where_they_meet_at_the_exit_alone() {
        assert_eq!(tints("S.G.R\n..#.."), "pp-rrpp-rr");
        assert_eq!(tints("S.G.R\n....."), "----------");
    }
}
