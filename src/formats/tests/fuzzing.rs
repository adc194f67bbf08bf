//! Feeds mutated files to each reader of mazes. Pictures are in `read/picture/tests/fuzzing.rs`, and levels in
//! `setup/campaign/tests.rs`.

use crate::{
    formats::{self, Format, Hints, Polarity},
    generate::{
        Dice, Generator, Recipe, Seed,
        fuzzing::{fuzz, mutate_one_of, pick},
    },
    maze::{Cell, Size},
    search::CostGrid,
};

/// Reads `bytes` as `solve` does, sometimes with flags, and solves what was read. Returns whether it was read.
pub fn read_and_solve(bytes: &[u8], dice: &mut Dice) -> bool {
    let some_cell = Some(Cell::new(dice.below(9) as u32, dice.below(9) as u32));
    let hints = match dice.below(16) {
        0 => Hints { start: some_cell, ..Hints::default() },
        1 => Hints { goal: some_cell, ..Hints::default() },
        2 => Hints { polarity: Polarity::Inverted, ..Hints::default() },
        3 => Hints { walls: pick(&["#", "1", "0x", "█"], dice).to_string(), ..Hints::default() },
        4 => Hints { is_pixels: true, ..Hints::default() },
        _ => Hints::default(),
    };
    let file = match formats::read_bytes(bytes, &hints) {
        Ok(file) => file,
        Err(error) => {
            assert!(!error.to_string().is_empty());
            return false;
        }
    };
    let route = CostGrid::new(&file.board).route(&file.board, file.board.start());
    let has_no_moves = route.len() == 1;
    assert_eq!(has_no_moves, file.findings.iter().any(|finding| finding.to_string().contains("no moves")));
    true
}

fn fuzz_samples(reader: &str, samples: &[impl AsRef<[u8]>]) {
    for sample in samples {
        formats::read_board(sample.as_ref()).expect("each sample is a maze before it is mutated");
    }
    fuzz(reader, |dice| read_and_solve(&mutate_one_of(samples, dice), dice));
}

fn generated(format: Format, generator: Generator) -> Vec<u8> {
    let mut recipe = Recipe::new(Size::new(7, 5).unwrap(), Seed(3));
    recipe.generator = generator;
    formats::draw(&recipe.generate().into(), &[], "", format)
}

#[test]
fn mutated_wall_text_is_read_or_refused() {
    let typed = [
        "+--+  +--+\n|        |\n+  +--+  +\n|     |  |\n+--+--+  +\n",
        "o---o---o\n| G |   |\no   o   o\n| S     |\no---o---o\n",
        "+-+-+ + +\n|S  |    \n+-+ +-+-+\n|       |\n+ +-+-+ +\n|   |G  |\n+-+-+-+-+\n",
    ];
    let mut samples = typed.map(Vec::from).to_vec();
    samples.push(generated(Format::Walls, Generator::Kruskal));
    fuzz_samples("wall text", &samples);
}

#[test]
fn mutated_box_drawings_are_read_or_refused() {
    fuzz_samples(
        "box drawings",
        &["┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘\n", "┌───┬─┐\n├─╴ ╵ │\n└─────┘\n"],
    );
}

#[test]
fn mutated_underscore_mazes_are_read_or_refused() {
    fuzz_samples(
        "underscores",
        &[" _______\n|  _  | |\n| |  _  |\n|_|___|_|\n", " _ _ _ _\n|  _  | |\n| |  _  |\n|_|_ _|_|\n"],
    );
}

#[test]
fn mutated_grids_of_characters_are_read_or_refused() {
    let typed = [
        "1,1,1,1,1\n0,0,1,0,1\n1,0,0,0,0\n1,1,1,1,1\n",
        "maze = [\n  [1, 1, 1, 1, 1],\n  [1, 2, 0, 3, 1],\n  [1, 1, 1, 1, 1],\n]\n",
        "int maze[3][5] = {\n{1,1,1,1,1},\n{0,0,0,0,0},\n{1,1,1,1,1}};\n",
        "%%%%%%%\n%P . G%\n% %%% %\n%.   o%\n%%%%%%%\n",
        "██████████\n██S     ██\n██████  ██\n██G     ██\n██████████\n",
        "#####    \n#S  #    \n### #####\n#       #\n# ##### #\n#   #G  #\n#########\n",
    ];
    let mut samples = typed.map(Vec::from).to_vec();
    samples.extend([Generator::Prim, Generator::Arena].map(|generator| generated(Format::Blocks, generator)));
    fuzz_samples("grids", &samples);
}

#[test]
fn mutated_micromouse_files_are_read_or_refused() {
    let numeric = b"0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n".to_vec();
    // The bits are north, east, south and west, and the cells run up each column. This maze has only its outer wall.
    let outer_wall = |x, y| u8::from(y == 15) | u8::from(x == 15) << 1 | u8::from(y == 0) << 2 | u8::from(x == 0) << 3;
    let binary = (0..16).flat_map(|x| (0..16).map(move |y| outer_wall(x, y))).collect();
    fuzz_samples("micromouse files", &[numeric, binary]);
}

#[test]
fn mutated_moving_ai_maps_are_read_or_refused() {
    fuzz_samples("Moving AI maps", &["type octile\nheight 3\nwidth 6\nmap\n..@@T.\n.G..S.\nW.@O..\n"]);
}
