//! Distances that are written in the cells of wall text. In base 36 they go on from 9 to letters, which are no marks.

/// For each case, the letter after the last that is a distance.
pub(super) struct Distances {
    lower_case: char,
    upper_case: char,
}

impl Default for Distances {
    fn default() -> Self {
        Self { lower_case: 'a', upper_case: 'A' }
    }
}

impl Distances {
    /// A letter is one if all that count up to it occur too.
    pub fn among<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut occurs = [false; 256];
        let mut has_tens = false;
        for line in lines {
            line.bytes().for_each(|byte| occurs[usize::from(byte)] = true);
            has_tens |= line.contains("10");
        }
        let first_missing = |first: u8| {
            let missing = (first..first + 26).find(|&letter| !occurs[usize::from(letter)]).unwrap_or(first + 26);
            // Beside decimal numbers, A and B are marks.
            char::from(if has_tens && missing <= first + 2 { first } else { missing })
        };
        if !(b'1'..=b'9').all(|digit| occurs[usize::from(digit)]) {
            return Self::default();
        }
        Self { lower_case: first_missing(b'a'), upper_case: first_missing(b'A') }
    }

    pub fn has(&self, letter: char) -> bool {
        ('a'..self.lower_case).contains(&letter) || ('A'..self.upper_case).contains(&letter)
    }
}
