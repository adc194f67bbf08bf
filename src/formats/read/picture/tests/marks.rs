//! Pictures in many colours, with marks for their ends.

use proptest::prelude::*;

use super::*;
use crate::maze::{Direction, strategies::seeded};

const RED: Rgb<u8> = Rgb([220, 0, 0]);
const GREEN: Rgb<u8> = Rgb([0, 170, 0]);
const BLUE: Rgb<u8> = Rgb([0, 0, 255]);
const TEAL: Rgb<u8> = Rgb([0, 150, 150]);
const ORANGE: Rgb<u8> = Rgb([255, 160, 0]);
const PURPLE: Rgb<u8> = Rgb([170, 0, 200]);

const DOT: std::ops::Range<f64> = 0.0..0.3;
const RING: std::ops::Range<f64> = 0.2..0.32;

/// A picture of a maze with a mark in two of its cells.
#[derive(Clone, Debug)]
struct MarkedPicture {
    seed: u32,
    style: Style,
    colours: Vec<Rgb<u8>>,
    /// These are the indices of the marked cells, in reading order.
    places: Vec<usize>,
    radii: std::ops::Range<f64>,
    jpeg_quality: Option<u8>,
}

fn marked_pictures() -> impl Strategy<Value = MarkedPicture> {
    let inks =
        prop::sample::select(vec![BLACK, Rgb([70; 3]), Rgb([20, 130, 40]), Rgb([20, 40, 140]), Rgb([120, 60, 20])]);
    let papers = prop::sample::select(vec![WHITE, Rgb([245, 235, 190]), Rgb([225; 3]), Rgb([215, 240, 215])]);
    let styles = (14..26_u32, prop::option::weighted(0.75, 2..6_u32), 0..25_u32, inks, papers).prop_map(
        |(corridor, thin_wall, margin, ink, paper)| Style {
            wall: thin_wall.unwrap_or(corridor),
            corridor,
            margin,
            ink,
            paper,
        },
    );
    let colours = prop::collection::vec(prop::sample::select(vec![RED, GREEN, BLUE, TEAL, ORANGE, PURPLE, BLACK]), 2);
    let places = prop::sample::subsequence(Vec::from_iter(0..7 * 5), 2);
    let radii = prop::sample::select(vec![DOT, RING]);
    (any::<u32>(), styles, colours, places, radii, prop::option::of(60..100_u8)).prop_map(
        |(seed, style, colours, places, radii, jpeg_quality)| MarkedPicture {
            seed,
            style,
            colours,
            places,
            radii,
            jpeg_quality,
        },
    )
}

#[test]
fn in_any_colours_and_with_jpeg_noise_the_marks_are_the_ends_or_the_picture_is_refused() {
    const CASES: u32 = 200;
    let refusals = std::cell::Cell::new(0);
    proptest!(ProptestConfig { cases: CASES, ..seeded() }, |(drawn in marked_pictures())| {
        let maze = Recipe::new(Size::new(7, 5).unwrap(), Seed(drawn.seed)).generate();
        let marked: Vec<Cell> = drawn.places.iter().map(|&place| maze.size().cell(place)).collect();
        let mut picture = drawn.style.draw(&maze);
        for (&cell, &colour) in marked.iter().zip(&drawn.colours) {
            drawn.style.ring(&mut picture, cell, drawn.radii.clone(), colour);
        }
        let bytes = match drawn.jpeg_quality {
            Some(quality) => saved_as_jpeg(&picture, quality),
            None => saved(&picture, ImageFormat::Bmp),
        };
        let Ok(MazeFile { maze: read, .. }) = formats::read(&bytes) else {
            refusals.set(refusals.get() + 1);
            return Ok(());
        };
        prop_assert!(has_the_walls_of(&read, &maze));
        let mut ends = [&[read.start()], read.goals()].concat();
        ends.sort();
        let as_read = |&cell| if read.is_made_of_blocks() { Raster::of(&maze).block_of(cell) } else { cell };
        prop_assert_eq!(ends, marked.iter().map(as_read).collect::<Vec<_>>());
    });
    assert!(refusals.get() <= CASES / 10, "{} of {CASES} were refused", refusals.get());
}

/// Reads a maze that has a dot of each colour on its diagonal, from 1,1 on.
fn read_with_dots(colours: &[Rgb<u8>]) -> BoardFile {
    let mut picture = PLAIN.draw(&maze(8, 6));
    for (&colour, place) in colours.iter().zip(1..) {
        PLAIN.ring(&mut picture, Cell::new(place, place), DOT, colour);
    }
    read(&picture).unwrap()
}

#[test]
fn green_is_the_start_and_red_the_goal_and_other_marks_fill_what_is_left_with_a_note() {
    let first = Cell::new(1, 1);
    let second = Cell::new(2, 2);
    for (colours, start, goal, note) in [
        ([RED, BLUE], second, first, "the mark at 2,2 is taken for the start"),
        ([RED, TEAL], second, first, "the mark at 2,2 is taken for the start"),
        ([BLUE, GREEN], second, first, "the mark at 1,1 is taken for the goal"),
        ([RED, RED], first, second, "the mark at 1,1 is taken for the start"),
        ([BLACK, BLACK], first, second, "the mark at 2,2 is taken for the goal"),
    ] {
        let file = read_with_dots(&colours);
        assert_eq!((file.board.start(), file.board.goals()), (start, &[goal][..]), "{colours:?}");
        assert!(notes(&file).contains(note), "{colours:?}: {}", notes(&file));
    }
}

#[test]
fn each_red_mark_is_a_goal_and_marks_that_mean_nothing_are_noted() {
    assert_eq!(read_with_dots(&[GREEN, RED, RED]).board.goals(), [Cell::new(2, 2), Cell::new(3, 3)]);
    assert!(notes(&read_with_dots(&[GREEN, RED, BLUE])).contains("1 mark in the picture is ignored"));
    assert!(notes(&read_with_dots(&[BLUE, ORANGE, PURPLE])).contains("3 marks in the picture are ignored"));
}

#[test]
fn green_walls_are_not_taken_for_a_route_though_their_blurred_edges_are_grey() {
    let maze = maze(9, 7);
    for ink in [Rgb([20, 130, 40]), Rgb([0, 100, 0]), Rgb([60, 180, 75])] {
        let picture = Style { wall: 3, ink, ..PLAIN }.draw(&maze);
        let resized =
            imageops::resize(&picture, picture.width() * 5 / 4, picture.height() * 5 / 4, FilterType::Triangle);
        assert!(has_the_walls_of(&formats::read(&saved_as_jpeg(&resized, 80)).unwrap().maze, &maze), "{ink:?}");
    }
}

/// Dark tiles at the edge look like a thick outer wall, which could make a trial grid reach past the picture.
#[test]
fn tiles_with_joints_are_read_up_to_the_edge_of_the_picture() {
    for seed in 0..40 {
        let mut dice = Dice::new(Seed(seed));
        let size = Size::new(5 + dice.below(9) as u32, 5 + dice.below(4) as u32).unwrap();
        let pitch = 16 + dice.below(20) as u32;
        let is_framed = seed % 2 == 0;
        let is_on_the_edge = |cell| Direction::ALL.iter().any(|&side| size.neighbour(cell, side).is_none());
        let field = Maze::from_blocks(size, |cell| is_framed && is_on_the_edge(cell) || dice.below(3) == 0).unwrap();
        let is_a_joint = |pixel: u32| pixel % pitch < 2 || pixel % pitch == pitch - 1;
        let picture = RgbImage::from_fn(size.width() * pitch, size.height() * pitch, |x, y| {
            match Cell::new(x / pitch, y / pitch) {
                _ if is_a_joint(x) || is_a_joint(y) => BLACK,
                tile if field.is_block(tile) => Rgb([40; 3]),
                _ => Rgb([235, 240, 250]),
            }
        });
        assert_eq!(read(&picture).unwrap().board.exit_table(), field.exit_table(), "seed {seed}");
    }
}
