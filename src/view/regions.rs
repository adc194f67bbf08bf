//! Divides a maze into regions that are connected by its passages: a Duel's parts, and the districts of a large maze.
//!
//! From afar the walls are only noise, so tinted districts give the maze a shape by which to find one's bearings.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Figure, Rgb, Theme, ViewStep};
use crate::{
    game::{Course, Round},
    maze::{Cell, Maze, Size},
    setup::{Mode, Racer, Seat, Start},
};

/// A flood fill of a larger maze would delay the first frame of a round, so such a maze has no regions.
const MOST_CELLS: usize = 1_000_000;
/// About this many districts lie along the longer side.
const DISTRICTS_ACROSS: u32 = 7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Regions>();
    // The regions are found once, so that the floor keeps its tints when a wall opens or closes during the round.
    app.add_systems(Update, find_regions.run_if(resource_added::<Course>).in_set(ViewStep::Place));
}

#[derive(Resource, Default)]
pub struct Regions {
    /// The part of a Duel's maze that each cell belongs to.
    parts: Option<FloodFill>,
    /// The figure of each part's racer, whose colour tints it.
    owners: Vec<Figure>,
    districts: Option<FloodFill>,
}

impl Regions {
    /// Finds the parts of a Duel, without the districts that only a distant view needs.
    pub fn parts_of(maze: &Maze, seats: &[Seat]) -> Self {
        // A ghost runs in the player's part, and leaves the robot's empty.
        let owner = |seat: &Seat| match seat.racer() {
            Racer::Ghost => (Start::ROBOT.cell_in(maze), Figure::Robot),
            _ => (seat.start.cell_in(maze), Figure::of_seat(seat)),
        };
        let (starts, owners): (Vec<Cell>, _) = seats.iter().map(owner).unzip();
        // If two racers can meet, the parts are not tinted, because their border would show which way the exit lies.
        Self { parts: Some(FloodFill::from(maze, &starts)).filter(|flood| !flood.has_met), owners, districts: None }
    }

    pub fn has_parts(&self) -> bool {
        self.parts.is_some()
    }

    /// Returns the colour of a cell's floor, tinted by the owner of its part.
    pub fn floor(&self, cell: Cell, theme: &Theme) -> Rgb {
        self.owner_of(cell).map_or(theme.floor, |owner| theme.floor.mix(owner.colour(theme), 0.085))
    }

    fn owner_of(&self, cell: Cell) -> Option<Figure> {
        Some(self.owners[self.parts.as_ref()?.source_of(cell)?])
    }

    /// Returns the colour of a cell in a distant view, which differs from district to district.
    pub fn floor_from_afar(&self, cell: Cell, theme: &Theme) -> Rgb {
        let district = self.districts.as_ref().and_then(|districts| districts.source_of(cell)).unwrap_or_default();
        // The numbers of neighbouring districts differ by 1 or by the length of a row, so they seldom share a colour.
        let depth = [0.1, 0.26, 0.04, 0.19, 0.32][district % 5];
        let hue = match self.owner_of(cell) {
            Some(owner) => owner.colour(theme),
            None => [theme.wall, theme.monsters[1], theme.monsters[0]][district % 3],
        };
        theme.floor.mix(hue, depth)
    }
}

/// A flood fill that finds the source nearest to each cell, along routes that pass no exit.
struct FloodFill {
    size: Size,
    sources: Vec<u8>,
    /// Whether two of the sources can reach each other.
    has_met: bool,
}

impl FloodFill {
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
        *regions = Regions::parts_of(&course, &round.setup.seats);
    }
    regions.districts = Some(FloodFill::from(&course, &district_centres(course.size())));
}

/// Returns a square lattice of cells, from which the districts grow.
fn district_centres(size: Size) -> Vec<Cell> {
    let pitch = size.width().max(size.height()).div_ceil(DISTRICTS_ACROSS);
    let along = move |length: u32| ((pitch.min(length) - 1) / 2..length).step_by(pitch as usize);
    along(size.height()).flat_map(|y| along(size.width()).map(move |x| Cell::new(x, y))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{generate::Seed, setup::MatchOptions};

    fn tints(map: &str) -> String {
        let maze = crate::formats::read(map.as_bytes()).unwrap().maze;
        let halves = Regions::parts_of(&maze, &MatchOptions::default().round(Seed(0)).seats).parts;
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
