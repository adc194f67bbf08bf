//! Applies the player's hat to a theme.

use super::Theme;
use crate::rush::Hat;

impl Theme {
    pub fn wearing(&self, hat: Option<Hat>) -> Self {
        let mut theme = self.clone();
        theme.hat = hat;
        theme
    }
}
