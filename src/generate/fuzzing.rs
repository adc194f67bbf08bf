//! Feeds seeded, mutated input to a reader, which may refuse the input but must never panic.
//!
//! Each test runs a few hundred cases. To run for longer, use
//! `MAZE_FUZZ_SECONDS=600 cargo test --lib fuzzing -- --nocapture`.

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    time::Instant,
};

use super::{Dice, Seed};

const QUICK_CASES: u32 = 300;

/// Runs `case` with a new seed each time. `case` returns whether the reader accepted its input.
pub fn fuzz(reader: &str, mut case: impl FnMut(&mut Dice) -> bool) {
    let seconds: u64 = env::var("MAZE_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let began = Instant::now();
    let mut cases = 0;
    let mut accepted = 0;
    while cases < QUICK_CASES || began.elapsed().as_secs() < seconds {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| case(&mut Dice::new(Seed(cases)))));
        accepted += u32::from(outcome.unwrap_or_else(|_| panic!("the reader of {reader} panicked in case {cases}")));
        cases += 1;
    }
    println!("{reader}: {accepted} of {cases} cases were accepted");
    assert!(0 < accepted && accepted < cases, "the cases must reach both outcomes");
}

/// Picks a random item.
pub fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[dice.below(items.len())]
}

/// Makes one change: it replaces a few bytes, repeats a stretch, removes a stretch, or cuts the input short.
pub fn mutate_bytes(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    const INSERTS: [&str; 24] = [
        "",
        "0",
        "1",
        "9999999999",
        "-",
        "e99",
        ".5",
        "\"",
        "\n",
        "\r\n",
        "\t",
        " ",
        "[",
        "]",
        "{",
        ",",
        "=",
        "x",
        "S",
        "G",
        "迷",
        "\u{0}",
        "\u{fe0f}",
        "\u{301}",
    ];
    let start = dice.below(bytes.len() + 1);
    let longest = *pick(&[1, 1, 3, 3, 40], dice);
    let end = bytes.len().min(start + dice.below(longest + 1));
    let elsewhere = &bytes[dice.below(bytes.len() + 1)..];
    let replacement = match dice.below(16) {
        0 => return bytes[..start].to_vec(),
        1 => vec![dice.roll() as u8],
        2 | 3 => bytes[start..end].repeat(2),
        4..=9 => elsewhere.iter().take(end - start).copied().collect(),
        _ => pick(&INSERTS, dice).as_bytes().to_vec(),
    };
    [&bytes[..start], &replacement, &bytes[end..]].concat()
}

/// Makes one to six changes to one of `samples`.
pub fn mutate_one_of(samples: &[impl AsRef<[u8]>], dice: &mut Dice) -> Vec<u8> {
    let sample = pick(samples, dice).as_ref().to_vec();
    let most_changes = *pick(&[1, 2, 6], dice);
    (0..=dice.below(most_changes)).fold(sample, |bytes, _| mutate_bytes(&bytes, dice))
}
