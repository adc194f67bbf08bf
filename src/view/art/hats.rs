//! The hats that the player's figure can wear. A hat stays clear of the eyes, wherever they look.

use super::outlines::{ellipse, rectangle};
use crate::{
    rush::Hat,
    view::{Theme, pen::Pen},
};

pub fn draw(pen: &mut Pen, hat: Hat, theme: &Theme) {
    match hat {
        Hat::Cap => cap(pen, theme),
        Hat::Bow => bow(pen, theme),
        Hat::Headphones => headphones(pen, theme),
        Hat::Topper => top_hat(pen, theme),
        Hat::Crown => crown(pen, theme),
    }
}

fn cap(pen: &mut Pen, theme: &Theme) {
    let cloth = theme.monsters[1];
    pen.disc([50.0, 9.0], 3.5, theme.text, 1.0);
    pen.shape(&ellipse([50.0, 31.0], [25.0, 20.0], 0.5..1.0), 3.0, cloth);
    pen.line(&[[50.0, 29.0], [88.0, 29.0]], 7.0, cloth);
    pen.disc([55.0, 21.0], 4.0, theme.background, 1.0);
}

fn bow(pen: &mut Pen, theme: &Theme) {
    let ribbon = theme.monsters[0];
    pen.turned(16.0, |pen| {
        for x in [31.0, 69.0] {
            pen.shape(&[[50.0, 17.0], [x, 9.0], [x, 25.0]], 6.0, ribbon);
        }
        pen.disc([50.0, 17.0], 6.0, theme.text, 1.0);
    });
}

fn headphones(pen: &mut Pen, theme: &Theme) {
    pen.arc([50.0, 49.0], 35.0, 0.5..1.0, 6.5, theme.text);
    for x in [17.0, 83.0] {
        pen.line(&[[x, 45.0], [x, 58.0]], 16.0, theme.badges[3]);
    }
}

fn top_hat(pen: &mut Pen, theme: &Theme) {
    pen.shape(&[[33.0, 3.0], [67.0, 3.0], [65.0, 27.0], [35.0, 27.0]], 4.0, theme.text);
    pen.shape(&rectangle([33.5, 18.0], [66.5, 25.0]), 1.5, theme.monsters[0]);
    pen.line(&[[23.0, 28.0], [77.0, 28.0]], 6.5, theme.text);
}

fn crown(pen: &mut Pen, theme: &Theme) {
    let points = [[29.0, 30.0], [24.0, 9.0], [39.0, 18.0], [50.0, 4.0], [61.0, 18.0], [76.0, 9.0], [71.0, 30.0]];
    pen.shape(&points, 4.0, theme.star);
    pen.disc([50.0, 22.0], 4.0, theme.monsters[0], 1.0);
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;

    use super::*;
    use crate::{
        maze::Direction,
        records::standings::{Persona, Rank},
        setup::WorldName,
        view::{Expression, Face, Figure},
    };

    fn player(hat: Option<Hat>, expression: Expression) -> Vec<[u8; 4]> {
        let mut theme = Theme::default();
        theme.hat = hat;
        Figure::Player.draw(&theme, 100, 0.0, expression).pixels
    }

    #[test]
    fn each_hat_looks_different() {
        let looks: Vec<_> = Hat::ALL.map(Some).into_iter().chain([None]).map(|hat| player(hat, default())).collect();
        for (index, look) in looks.iter().enumerate() {
            assert!(!looks[..index].contains(look), "look {index}");
        }
    }

    #[test]
    fn no_hat_hides_any_part_of_a_face() {
        let ink = Theme::default().background.rgba();
        let gazes = Direction::ALL.map(|direction| Expression { face: Face::Calm, facing: Some(direction) });
        let moods = [Face::Glad, Face::Worried, Face::Dazed].map(|face| Expression { face, facing: None });
        for expression in gazes.into_iter().chain(moods) {
            let bare = player(None, expression);
            assert!(bare.contains(&ink));
            for hat in Hat::ALL {
                let mut pixels = bare.iter().zip(player(Some(hat), expression));
                assert!(pixels.all(|(&before, after)| before != ink || after == ink), "{hat:?}, {expression:?}");
            }
        }
    }

    #[test]
    fn the_hat_stays_on_against_any_rival_and_in_fog() {
        let mut theme = Theme::default();
        theme.hat = Some(Hat::Bow);
        for persona in [None, Some(Persona::World(WorldName::Marsh)), Some(Persona::Rank(Rank::Cog))] {
            assert_eq!(theme.with(persona).for_fog().hat, Some(Hat::Bow));
        }
    }
}
