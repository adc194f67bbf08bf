//! An animation of figures that move through a maze. They run for a few seconds, and then stop.

use std::sync::Arc;

use bevy_egui::egui::{Id, Rect};

use crate::{
    maze::{Board, Cell},
    setup::Seat,
    view::{Figure, Regions},
    widgets::{
        Page,
        sketch::{self, Sketch},
    },
};

/// The duration of the animation.
const SECONDS: f32 = 3.0;

pub struct Scene {
    /// Identifies the animation, so that each new scene plays from its beginning.
    id: Id,
    maze: Arc<Board>,
    /// The parts into which a Duel divides the maze, which are tinted.
    parts: Regions,
    /// Each figure with the cells that it passes, beginning with the cell that it starts on.
    pub figures: Vec<(Figure, Vec<Cell>)>,
}

impl Scene {
    /// Creates a scene with only the maze and its exits.
    pub fn new(maze: Arc<Board>) -> Self {
        let figures = sketch::goals_to_show(&maze).into_iter().map(|goal| (Figure::Exit, vec![goal])).collect();
        Self { id: Id::new(rand::random::<u64>()), maze, parts: Regions::default(), figures }
    }

    pub fn tint_parts(&mut self, seats: &[Seat]) {
        self.parts = Regions::parts_of(&self.maze, seats);
    }

    pub fn add(&mut self, figure: Figure, way: Vec<Cell>) {
        self.figures.push((figure, way));
    }

    pub fn show(&self, page: &Page, room: Rect) {
        let theme = page.theme;
        let has_a_runner = self.figures.iter().any(|(_, way)| way.len() > 1);
        let share = if has_a_runner { page.age(self.id, SECONDS) / SECONDS } else { 1.0 };
        let steps_along = |way: &[Cell]| (way.len() - 1) as f32 * share;

        let sketch = Sketch::fit(page, room, self.maze.size());
        sketch.floor(page, &self.maze);
        if self.parts.has_parts() {
            sketch.tint(page, "parts", |cell| Some(self.parts.floor(cell, theme)));
        }
        sketch.terrain(page, &self.maze);
        for (figure, way) in &self.figures {
            sketch.path(page, &way[..=steps_along(way) as usize], 0.2, theme.floor.mix(figure.colour(theme), 0.55));
        }
        sketch.walls(page, &self.maze);
        for (figure, way) in &self.figures {
            let steps = steps_along(way);
            let from = way[steps as usize];
            // A figure jumps through a portal, instead of gliding over the walls between the portal's ends.
            let to = way.get(steps as usize + 1).filter(|&&to| from.manhattan(to) == 1).unwrap_or(&from);
            let centre = sketch.cell(from).center().lerp(sketch.cell(*to).center(), steps.fract());
            page.figure(centre, sketch.scale.max(16.0), *figure);
        }
    }
}
