//! Reads the models of the HUD and the result out of the world.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    card::{Offers, Stakes, Summary},
    countdown::Beat,
    hud::{self, Hud, Rival},
    level_bar::LevelInPlay,
    party::Guests,
    target::Target,
};
use crate::{
    game::{
        Clock, Conduct, Explorer, Finished, Key, Lives, LocalResult, MainRival, Monster, Mover, Outcome, Phase, Rhythm,
        Round, Steering, Values, Viewpoint,
    },
    matches::{
        Goals, RoundsBegun, Series, ThisRound,
        contests::{Next, Onward, Restart},
    },
    records::{
        Record,
        standings::{self, Best, Campaign, Marks, Medal},
    },
    screens::{Home, Screen},
    setup::{BestOf, Opponent, RobotKind, Run, Speed, Ticks},
    storage::Profile,
    view::{Aids, Faces, Figure},
    words::{Line, Occasion, Words},
};

const A_RULE_SHOWS_FOR: Ticks = Ticks::from_millis(4000);

type Runner = (&'static Mover, Option<&'static Finished>);

#[derive(SystemParam)]
pub struct Scoreboard<'w, 's> {
    series: Res<'w, Series>,
    rounds_begun: Res<'w, RoundsBegun>,
    home: Res<'w, Home>,
    round: Res<'w, Round>,
    this_round: Option<Res<'w, ThisRound>>,
    goals: Option<Res<'w, Goals>>,
    profile: Res<'w, Profile>,
    words: Res<'w, Words>,
    aids: Res<'w, Aids>,
    explorer: Option<Single<'w, 's, &'static Explorer, With<MainRival>>>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    conduct: Res<'w, Conduct>,
    outcome: Option<Res<'w, Outcome>>,
    lives: Option<Res<'w, Lives>>,
    rhythm: Option<Res<'w, Rhythm>>,
    keys: Query<'w, 's, (), With<Key>>,
    player: Single<'w, 's, Runner, With<Viewpoint>>,
    robot: Option<Single<'w, 's, Runner, With<MainRival>>>,
    monsters: Query<'w, 's, (&'static Monster, &'static Mover)>,
    guests: Guests<'w, 's>,
    machines: Query<'w, 's, &'static Mover, Without<Steering>>,
}

impl Scoreboard<'_, '_> {
    pub fn hud(&self) -> Hud {
        let rival = match (self.lives.as_deref(), self.rhythm.as_deref(), self.ghost()) {
            (Some(&lives), Some(&rhythm), _) => Rival::Monsters { rhythm, lives, keys_left: self.keys.count() },
            (.., Some(ghost)) => Rival::Ghost { finish: ghost.finish },
            (.., None) => Rival::Robot {
                kind: self.series.setup.robot,
                to_go: self.robot_to_go(),
                moves: self.robot.as_ref().map_or(0, |robot| robot.0.spent()),
            },
        };
        Hud {
            clock: *self.clock,
            phase: *self.phase,
            beat: Beat::at_the_start(*self.phase, *self.clock),
            faces: self.faces(),
            line: self.line(),
            target: self.target(),
            must_finish: self.series.must_finish,
            can_skip: self.series.is_extra_run || *self.phase == Phase::Overtime && !self.series.must_finish,
            caption: self.caption(),
            best_of: self.series.setup.best_of,
            wins: self.series.score.wins(),
            player_moves: self.player.0.moves(),
            keys: self.player.0.position().keys,
            is_at_a_locked_exit: !self.keys.is_empty() && self.round.board.is_goal(self.player.0.cell()),
            is_trapped: self.is_trapped() && !self.round.setup.is_a_party(),
            help: self.help(),
            level: self.level(),
            party: self.guests.board(),
            terms: self.series.terms(),
            is_new_player: self.profile.records.is_empty(),
            rival,
            robot_speed: self.machines.iter().next().map_or(self.series.setup.rival_speed(), |rival| rival.speed),
            conduct: *self.conduct,
        }
    }

    /// `None` until the round is decided and recorded.
    pub fn summary(&self, runs_with_ghost: bool) -> Option<Summary> {
        let record = self.record().filter(|_| self.outcome.is_some())?;
        let series = &self.series;
        let rules = series.rules();
        let records = &self.profile.records;
        let level = self.level().zip(record.stars);
        let marks = self.marks(record)?;
        let stakes = match series.local_result() {
            _ if series.is_extra_run && self.round.setup.is_a_party() => Stakes::Round,
            _ if series.is_extra_run => Stakes::Race,
            _ if series.setup.best_of == BestOf::ONE => Stakes::Race,
            Some(winner) => Stakes::Match(winner),
            None => Stakes::Round,
        };
        let is_a_race = self.round.setup.terms().has_one_best_route;
        let finish = record.verdict.finish();
        let has_a_companion = level.is_some() && is_a_race && (marks.best.is_some() || finish.is_some());
        Some(Summary {
            title: self.title(),
            verdict: record.verdict.clone(),
            faces: self.faces(),
            stakes,
            best_of: series.setup.best_of,
            party: self.guests.board(),
            rival: self.opponent(),
            rivals_figure: self.rivals_figure(),
            earlier_results: self.earlier_results(),
            rivals_time: self.rivals_time(),
            spent: self.player.0.spent(),
            has_terrain: !self.round.board.is_plain(),
            keys_left: self.keys.count(),
            marks,
            medal: Medal::of(record),
            level,
            standing: rules.standing(series, record, records),
            moment: rules.moment(series, record, records).filter(|_| !series.is_extra_run),
            beatable_speed: finish
                .filter(|_| is_a_race && level.is_none() && record.is_own() && !series.keeps_its_maze())
                .and_then(|time| beatable(self.round.robot_route(), time)),
            can_still_finish: *self.phase == Phase::Overtime && !self.is_trapped(),
            is_trapped: self.is_trapped(),
            shows_route: self.aids.route,
            attempts: self.round.ready_lesson().filter(|_| self.aids.lesson).map(|lesson| lesson.attempts.clone()),
            offers: Offers { companion: has_a_companion.then_some(runs_with_ghost), ..self.offers(record) },
        })
    }

    fn offers(&self, record: &Record) -> Offers {
        let terms = self.series.terms();
        let can_go_on = !(self.series.must_finish && *self.phase == Phase::Overtime);
        let is_over = can_go_on && self.series.local_result().is_some();
        let is_a_level = terms.restart == Restart::AsRetry;
        let is_a_race = self.round.setup.terms().has_one_best_route;
        let go_on = match self.onward() {
            Some(Onward::Retry) => "retry",
            Some(Onward::To(_)) => "next-level",
            Some(Onward::Ending) => "to-the-ending",
            Some(Onward::Home) => "to-the-map",
            None if self.ghost().is_some() => "race-again",
            None if is_over => terms.go_on_label,
            None => "next-round",
        };
        let has_a_ghost =
            || record.is_own() && standings::fastest_run_on(record.about.maze, &self.profile.records).is_some();
        Offers {
            go_on: can_go_on.then_some(go_on),
            leave: (is_over || is_a_level).then_some(match self.home.0 {
                _ if is_a_level => "map",
                Screen::Lobby => "to-the-lobby",
                _ => "menu",
            }),
            retry: can_go_on,
            show_route: is_a_race && !self.aids.route && self.series.allows_help_in(*self.phase),
            watch: can_go_on,
            race_ghost: is_over && !is_a_level && is_a_race && has_a_ghost(),
            copy: self.text_to_share().is_some(),
            save_run: record.is_own() && record.verdict.finish().is_some(),
            companion: None,
        }
    }

    /// `None` where rounds are not levels.
    pub fn onward(&self) -> Option<Onward> {
        let record = self.record().filter(|_| self.series.terms().next == Next::Level)?;
        Some(self.series.rules().onward(record, &self.profile.records))
    }

    /// A level's best is the campaign's, which has those of Chase too.
    fn marks(&self, record: &Record) -> Option<Marks> {
        let marks = self.goals.as_deref()?.marks?;
        let Some(level) = self.series.rules().level() else { return Some(marks) };
        let before = Campaign::of(standings::before(record.about.id, &self.profile.records));
        Some(Marks { best: before.on(level).best.map(|(time, _)| Best::OnThisMaze(time)), ..marks })
    }

    fn title(&self) -> String {
        let rules = self.series.rules();
        let name = rules.name(self.series.setup.mode, &self.words);
        let caption = self.caption();
        if caption.starts_with(&name) { caption } else { format!("{name} · {caption}") }
    }

    fn caption(&self) -> String {
        match self.ghost() {
            _ if self.series.is_extra_run => self.words.get("extra-run"),
            Some(_) => self.words.get("ghost-race"),
            None => self.series.rules().caption(&self.series, &self.words),
        }
    }

    /// In a Chase that is lost, the monster that made the last catch.
    fn rivals_figure(&self) -> Figure {
        let distance = |mover: &Mover| mover.destination().manhattan(self.player.0.cell());
        let nearest = self.monsters.iter().min_by_key(|&(&monster, mover)| (distance(mover), monster));
        nearest.map_or(Figure::of_opponent(self.opponent()), |(&monster, _)| Figure::Monster(monster))
    }

    fn faces(&self) -> Faces {
        Faces::of(*self.phase, self.outcome.as_deref())
    }

    fn line(&self) -> Option<Line> {
        let occasion = match self.outcome.as_deref().map(|outcome| outcome.local_result()) {
            Some(LocalResult::Won) => Occasion::Loses,
            Some(LocalResult::Lost) => Occasion::Wins,
            Some(LocalResult::Drew) => Occasion::Draws,
            None => return hud::line_at(self.clock.race, self.rounds_begun.0.saturating_sub(1)),
        };
        Some(Line { occasion, turn: self.earlier_results() })
    }

    fn earlier_results(&self) -> usize {
        self.profile.records.len().saturating_sub(1)
    }

    fn target(&self) -> Option<Target> {
        let marks = self.goals.as_deref()?.marks?;
        let robots_time = || self.rivals_time().filter(|_| self.is_oracle()).map(Target::Robot);
        let own = || Target::of(marks, self.round.shortest, *self.conduct, self.clock.race);
        self.ghost().map(|ghost| Target::Ghost(ghost.finish)).or_else(own).or_else(robots_time)
    }

    pub fn text_to_share(&self) -> Option<String> {
        self.series.rules().text_to_share(self.record()?, &self.profile.records, &self.words)
    }

    fn record(&self) -> Option<&Record> {
        let id = self.this_round.as_deref()?.id;
        self.profile.records.iter().rfind(|record| record.about.id == id)
    }

    fn level(&self) -> Option<LevelInPlay> {
        Some(LevelInPlay { level: self.series.rules().level()?, goals: self.goals.as_deref()?.stars? })
    }

    /// The level's own line. Without one, the round begins with the rule of each kind of terrain in turn.
    fn help(&self) -> Option<String> {
        let level = self.series.rules().level().map(|level| &*level.level).or(self.series.setup.level());
        let own = level.and_then(|level| level.help.as_ref()).map(|help| self.words.phrase(help));
        let turn = (self.clock.total.0 / A_RULE_SHOWS_FOR.0) as usize;
        own.or_else(|| self.round.board.mix().kinds().nth(turn).map(|kind| self.words.rule_of(kind)))
    }

    pub fn opponent(&self) -> Opponent {
        self.series.opponent_in(&self.round)
    }

    fn is_trapped(&self) -> bool {
        let player = self.player.0;
        player.step().is_none() && self.values.cost(player.position()).is_none()
    }

    fn ghost(&self) -> Option<&Run> {
        self.round.setup.ghosts().next()
    }

    fn is_oracle(&self) -> bool {
        self.round.setup.robots().next() == Some(RobotKind::Oracle)
    }

    /// The time that the rival took or would have taken.
    fn rivals_time(&self) -> Option<Ticks> {
        let &(robot, finish) = self.robot.as_deref()?;
        let known = finish.map(|finish| finish.0).or(self.ghost().map(|ghost| ghost.finish));
        // How long any other would have needed depends on walls that it has yet to meet.
        known.or_else(|| self.is_oracle().then(|| self.clock.race + robot.time_for(self.robot_to_go())))
    }

    /// For any but Oracle, what it could believe: the truth would tell the player when it had gone wrong.
    fn robot_to_go(&self) -> u32 {
        let to_go = |robot: &Mover| match &self.explorer {
            Some(explorer) => explorer.distance(robot.cell()),
            None if self.is_oracle() => robot.cost_to_go(&self.round.board, &self.values),
            None => self.round.board.goals().iter().map(|goal| goal.manhattan(robot.cell())).min(),
        };
        self.robot.as_ref().and_then(|robot| to_go(robot.0)).unwrap_or_default()
    }
}

/// The fastest Oracle, in hundredths, that needs longer than `time` for its `route`.
fn beatable(route: u32, time: Ticks) -> Option<Speed> {
    let hundredths =
        (u64::from(route) * 100 * u64::from(Ticks::PER_SECOND)).div_ceil(time.0.max(1).into()).saturating_sub(1);
    Speed::try_from((hundredths as f64 / 100.0).min(Speed::FASTEST.into())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_robot_that_would_have_drawn_is_not_beaten() {
        assert_eq!(beatable(50, Ticks(1200)), Some(Speed::nearest(4.99)));
        assert_eq!(beatable(50, Ticks(1199)), Some(Speed::nearest(5.0)));
        assert_eq!(beatable(50, Ticks(12_000)), None);
    }
}
