//! Mazes are drawn as other programs draw them, and must come back with the same walls or not at all.

mod files;
mod fuzzing;
mod marks;
mod outlines;

use image::{
    DynamicImage, ImageFormat, Rgb, RgbImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};

use crate::{
    formats::{self, BoardFile, Hints, MazeFile, Polarity, Raster, ReadError},
    generate::{Dice, Generator, Loops, Recipe, Seed},
    maze::{Cell, Maze, Size},
};

const BLACK: Rgb<u8> = Rgb([0; 3]);
const WHITE: Rgb<u8> = Rgb([255; 3]);

/// How a maze is drawn. The widths are in pixels.
#[derive(Clone, Copy, Debug)]
struct Style {
    wall: u32,
    corridor: u32,
    margin: u32,
    ink: Rgb<u8>,
    paper: Rgb<u8>,
}

const PLAIN: Style = Style { wall: 2, corridor: 14, margin: 5, ink: BLACK, paper: WHITE };

impl Style {
    /// Returns the pixel at which a column or a row of the maze's raster begins.
    fn place(self, block: u32) -> u32 {
        self.margin + block / 2 * (self.wall + self.corridor) + block % 2 * self.wall
    }

    fn fill(self, picture: &mut RgbImage, block: Cell, colour: Rgb<u8>) {
        for y in self.place(block.y)..self.place(block.y + 1) {
            (self.place(block.x)..self.place(block.x + 1)).for_each(|x| picture.put_pixel(x, y, colour));
        }
    }

    /// Draws a ring in the middle of a cell. Its radii are shares of the corridor's width, and an inner radius of 0
    /// fills it.
    fn ring(self, picture: &mut RgbImage, cell: Cell, radii: std::ops::Range<f64>, colour: Rgb<u8>) {
        let off_centre = |pixel: u32| (f64::from(pixel) + 0.5) / f64::from(self.corridor) - 0.5;
        for pixel in Size::new(self.corridor, self.corridor).unwrap().cells() {
            if radii.contains(&off_centre(pixel.x).hypot(off_centre(pixel.y))) {
                picture.put_pixel(self.place(2 * cell.x + 1) + pixel.x, self.place(2 * cell.y + 1) + pixel.y, colour);
            }
        }
    }

    /// Draws `maze` with a gap above its first cell, and one below its last.
    fn draw(self, maze: &Maze) -> RgbImage {
        let raster = Raster::of(maze);
        let [width, height] = [raster.width(), raster.height()].map(|blocks| self.place(blocks) + self.margin);
        let mut picture = RgbImage::from_pixel(width, height, self.paper);
        let blocks = Size::new(raster.width(), raster.height()).unwrap().cells();
        blocks.filter(|&block| is_drawn(raster, block)).for_each(|block| self.fill(&mut picture, block, self.ink));
        picture
    }
}

fn is_drawn(raster: Raster, block: Cell) -> bool {
    raster.is_wall(block) && block != Cell::new(1, 0) && block != Cell::new(raster.width() - 2, raster.height() - 1)
}

fn maze(width: u32, height: u32) -> Maze {
    Recipe::new(Size::new(width, height).unwrap(), Seed(7)).generate()
}

fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    DynamicImage::from(picture.clone()).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn saved_as_jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(picture).unwrap();
    file
}

fn notes(file: &BoardFile) -> String {
    file.findings.iter().map(|finding| format!("{finding}\n")).collect()
}

fn read_with(picture: &RgbImage, hints: &Hints) -> Result<BoardFile, ReadError> {
    formats::read_bytes(&saved(picture, ImageFormat::Png), hints)
}

fn read(picture: &RgbImage) -> Result<BoardFile, ReadError> {
    read_with(picture, &Hints::default())
}

/// Whether `read` has the walls of `drawn`, either as thin walls or as the blocks that they were drawn with.
fn has_the_walls_of(read: &Maze, drawn: &Maze) -> bool {
    let raster = Raster::of(drawn);
    match read.is_made_of_blocks() {
        false => read.size() == drawn.size() && read.exit_table() == drawn.exit_table(),
        true => {
            (read.size().width(), read.size().height()) == (raster.width(), raster.height())
                && read.size().cells().all(|block| read.is_block(block) == is_drawn(raster, block))
        }
    }
}

/// Draws `maze` in a random style, scale and quality. Returns the file, and a description of how it was made.
fn drawn_at_random(maze: &Maze, dice: &mut Dice) -> (Vec<u8>, String) {
    let mut pick = |range: std::ops::Range<u32>| range.start + dice.below(range.len()) as u32;
    let corridor = pick(4..24);
    let wall = if pick(0..4) == 0 { corridor } else { pick(1..corridor * 2 / 3) };
    let colours = [(BLACK, WHITE), (BLACK, WHITE), (Rgb([20, 40, 140]), Rgb([250, 240, 200])), (Rgb([90; 3]), WHITE)];
    let (ink, paper) = colours[pick(0..4) as usize];
    let style = Style { wall, corridor, margin: pick(0..30), ink, paper };
    let scale = if pick(0..3) == 0 { 1.0 } else { f64::from(pick(55..180)) / 100.0 };
    let filter = [FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3][pick(0..3) as usize];
    let quality = (pick(0..2) == 0).then(|| pick(30..100) as u8);

    let picture = style.draw(maze);
    let [width, height] = [picture.width(), picture.height()].map(|side| (f64::from(side) * scale) as u32);
    let picture = imageops::resize(&picture, width, height, filter);
    let file = quality.map_or_else(|| saved(&picture, ImageFormat::Bmp), |quality| saved_as_jpeg(&picture, quality));
    (file, format!("{style:?}, scaled by {scale} with {filter:?}, JPEG quality {quality:?}"))
}

/// Checks that none of `count` random pictures is misread. Returns how many were read and not refused.
fn try_pictures(count: u32) -> u32 {
    let mut misread = Vec::new();
    let is_read = |seed| {
        let mut dice = Dice::new(Seed(seed));
        let size = Size::new(3 + dice.below(14) as u32, 3 + dice.below(10) as u32).unwrap();
        let mut recipe = Recipe::new(size, Seed(seed));
        recipe.generator = Generator::ALL[dice.below(5)];
        recipe.loops = Loops::new([0.0, 0.0, 0.3][dice.below(3)]).unwrap();
        let maze = recipe.generate();
        let (file, how) = drawn_at_random(&maze, &mut dice);
        let read = formats::read(&file).inspect_err(|_| println!("refused: seed {seed}, {size}, {how}"));
        let is_wrong = |read: &&MazeFile| !has_the_walls_of(&read.maze, &maze);
        let wrong = read.as_ref().ok().filter(is_wrong);
        misread.extend(wrong.map(|read| format!("seed {seed}, {size} as {}, {how}", read.maze.size())));
        read.is_ok()
    };
    let read = (0..count).map(is_read).map(u32::from).sum();
    assert!(misread.is_empty(), "{misread:#?}");
    read
}

#[test]
fn a_drawn_maze_comes_back_with_its_own_walls_or_is_refused() {
    assert!(try_pictures(120) >= 108);
}

#[test]
#[ignore = "slow; prints the figure in docs/formats.md"]
fn thousands_of_drawn_mazes_come_back_with_their_own_walls_or_are_refused() {
    let read = try_pictures(3000);
    println!("{read} of 3000 were read");
    assert_eq!(read, 2956, "docs/formats.md gives this figure");
}

#[test]
fn each_picture_format_is_read_with_a_note_on_its_grid_and_refused_if_cut_off() {
    let maze = maze(20, 9);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP] {
        let bytes = saved(&PLAIN.draw(&maze), format);
        let file = formats::read_bytes(&bytes, &Hints::default()).unwrap();
        assert_eq!(file.board.exit_table(), maze.exit_table());
        assert_eq!(file.findings[0].to_string(), "the picture has 20×9 cells of 16 pixels");
        assert!(formats::read(&bytes[..bytes.len() / 2]).is_err(), "half a {format:?}");
    }
}

#[test]
fn walls_as_wide_as_corridors_are_blocks_and_only_the_pixels_hint_keeps_the_margin() {
    let maze = maze(6, 5);
    for side in [1, 2, 9] {
        let file = read(&Style { wall: side, corridor: side, ..PLAIN }.draw(&maze)).unwrap();
        assert!(file.board.is_made_of_blocks() && has_the_walls_of(&file.board, &maze), "{side}");
    }
    let as_pixels = read_with(&PLAIN.draw(&maze), &Hints { is_pixels: true, ..Hints::default() }).unwrap();
    assert_eq!(as_pixels.board.size().to_string(), "108x92");
}

#[test]
fn light_lines_are_walls_and_light_blocks_are_walls_with_the_invert_hint() {
    let maze = maze(8, 6);
    let night = Style { ink: WHITE, paper: BLACK, ..PLAIN };
    for margin in [0, 2, 14] {
        assert!(has_the_walls_of(&read(&Style { margin, ..night }.draw(&maze)).unwrap().board, &maze), "{margin}");
    }
    let inverted = Hints { polarity: Polarity::Inverted, ..Hints::default() };
    assert!(has_the_walls_of(&read_with(&Style { wall: 14, ..night }.draw(&maze), &inverted).unwrap().board, &maze));
}

#[test]
fn spots_are_the_ends_and_a_route_or_a_caption_is_passed_over() {
    let maze = maze(8, 6);
    let style = Style { margin: 30, ..PLAIN };
    let mut picture = style.draw(&maze);
    let route = crate::search::astar(&maze, maze.start(), maze.goals()).unwrap();
    Raster::of(&maze).trace(route.cells()).for_each(|block| style.fill(&mut picture, block, Rgb([60, 60, 255])));
    let file = read(&picture).unwrap();
    assert!(has_the_walls_of(&file.board, &maze), "{:?}", file.findings);

    let mut picture = style.draw(&maze);
    style.fill(&mut picture, Cell::new(5, 3), Rgb([0, 150, 0]));
    style.fill(&mut picture, Cell::new(1, 9), Rgb([230, 20, 20]));
    (40..100).step_by(3).for_each(|x| (8..16).for_each(|y| picture.put_pixel(x, y, BLACK)));
    let file = read(&picture).unwrap();
    assert!(has_the_walls_of(&file.board, &maze));
    assert_eq!((file.board.start(), file.board.goals()), (Cell::new(2, 1), &[Cell::new(0, 4)][..]));
}

#[test]
fn rings_noise_and_walls_of_two_colours_are_refused() {
    let rings = RgbImage::from_fn(200, 200, |x, y| {
        let radius = f64::hypot(f64::from(x) - 100.0, f64::from(y) - 100.0) as u32;
        if radius % 15 < 2 && radius < 95 { BLACK } else { WHITE }
    });
    let mut dice = Dice::new(Seed(1));
    let noise = RgbImage::from_fn(160, 120, |x, _| Rgb([(x as usize + dice.below(90)) as u8; 3]));
    let mut two_colours = PLAIN.draw(&maze(8, 6));
    for (x, y, pixel) in two_colours.enumerate_pixels_mut() {
        if *pixel == BLACK && (30..100).contains(&x) && (30..80).contains(&y) {
            *pixel = Rgb([0, 0, 255]);
        }
    }
    for picture in [rings, noise, two_colours] {
        assert!(read(&picture).unwrap_err().to_string().contains("no clear square grid"));
    }
}

#[test]
fn on_squared_paper_the_filled_squares_are_the_walls() {
    let field = formats::read(b"..#....\n#.#.##.\n....#..\n.##.#.#\n....#..").unwrap().maze;
    let is_inked = |x: u32, y: u32| x % 20 < 2 || y % 20 < 2 || field.is_block(Cell::new(x / 20, y / 20));
    let picture = RgbImage::from_fn(142, 102, |x, y| if is_inked(x, y) { BLACK } else { WHITE });
    assert_eq!(read(&picture).unwrap().board.into_maze(), field);
}

#[test]
fn a_border_round_the_page_is_no_wall_of_the_maze() {
    let maze = maze(9, 7);
    for (margin, border) in [(16, 2), (32, 2), (23, 1), (60, 40)] {
        let mut picture = Style { margin, ..PLAIN }.draw(&maze);
        let (width, height) = picture.dimensions();
        let is_border = |x: u32, y: u32| x.min(width - 1 - x).min(y).min(height - 1 - y) < border;
        picture.enumerate_pixels_mut().filter(|&(x, y, _)| is_border(x, y)).for_each(|(.., pixel)| *pixel = BLACK);
        assert!(has_the_walls_of(&read(&picture).unwrap().board, &maze), "{margin}, {border}");
    }
}

#[test]
fn a_picture_that_is_stretched_cut_off_or_has_a_dark_route_is_not_misread() {
    let maze = maze(9, 7);
    let picture = PLAIN.draw(&maze);
    let (width, height) = picture.dimensions();
    let mut solved = picture.clone();
    let route = crate::search::astar(&maze, maze.start(), maze.goals()).unwrap();
    let middle = |cell: Cell| [cell.x, cell.y].map(|at| PLAIN.place(2 * at) + 8);
    for pair in route.cells().windows(2) {
        let ([left, top], [right, bottom]) = (middle(pair[0].min(pair[1])), middle(pair[0].max(pair[1])));
        (top..bottom + 2).for_each(|y| (left..right + 2).for_each(|x| solved.put_pixel(x, y, BLACK)));
    }
    let spoilt = [
        imageops::resize(&picture, 2 * width, height, FilterType::Triangle),
        imageops::resize(&picture, width, height * 3 / 2, FilterType::Triangle),
        imageops::crop_imm(&picture, 0, 0, width, PLAIN.place(10) - 1).to_image(),
        solved,
    ];
    for (number, picture) in spoilt.iter().enumerate() {
        assert!(read(picture).ok().is_none_or(|file| has_the_walls_of(&file.board, &maze)), "{number}");
    }
}
