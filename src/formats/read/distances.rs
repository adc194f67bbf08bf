//! Recognises distances that are written in the cells of wall text. In base 36 they go on from 9 to letters, which must
//! not be taken for marks.

/// The letters that are distances in one file. Each field is the first letter of its case that is not a distance.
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
    /// Finds the distances in these `lines` of cells. A letter is a distance if the digits 1 to 9 and all the letters
    /// before it occur too.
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

    /// Whether `letter` is a distance.
    pub fn has(&self, letter: char) -> bool {
        ('a'..self.lower_case).contains(&letter) || ('A'..self.upper_case).contains(&letter)
    }
}
