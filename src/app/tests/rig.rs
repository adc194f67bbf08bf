//! The test rig: a game without a window, which a test plays frame by frame.

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowCloseRequested, WindowEvent, WindowFocused, WindowOccluded},
};

pub use crate::game::tests::test_round::{FIELD, on_maze};
use crate::{
    app,
    game::{Course, Mover, Outcome, Phase, Robot, Trail, Values, Viewpoint},
    jobs::FrameWorkBudget,
    matches::{Announce, MatchEvent, StartMatch},
    maze::{Cell, Direction},
    records::Contest,
    screens::{RoundState, Screen, menu, round::Request},
    settings::Settings,
    setup::MatchOptions,
    sound,
    storage::{Folders, Profile},
    view::Stage,
};

pub const UP: KeyCode = KeyCode::ArrowUp;
pub const DOWN: KeyCode = KeyCode::ArrowDown;
pub const LEFT: KeyCode = KeyCode::ArrowLeft;
pub const RIGHT: KeyCode = KeyCode::ArrowRight;
pub const FRAME_RATES: [u32; 3] = [30, 60, 240];

pub struct Rig {
    pub app: App,
    /// The length of one frame.
    frame: Duration,
    /// The part of the time passed to `wait` that was too short for a frame, and is carried over to the next call.
    owed: Duration,
}

#[derive(Resource, Default)]
struct Announced(Vec<MatchEvent>);

fn collect_events(mut events: MessageReader<MatchEvent>, mut announced: ResMut<Announced>) {
    announced.0.extend(events.read().cloned());
}

impl Rig {
    /// Returns a game in the countdown of round 1, with nowhere to save.
    pub fn new(setup: MatchOptions, frames_per_second: u32) -> Self {
        let mut rig = Self::unstarted(None, frames_per_second);
        rig.app.world_mut().resource_mut::<Settings>().options.movement = setup.movement;
        app::launch::start_match_at_launch(&mut rig.app, Contest::Casual, setup);
        rig.frames(1);
        rig
    }

    /// Returns a game in the main menu, with its files in `home`.
    pub fn at_home(home: &Path, frames_per_second: u32) -> Self {
        let mut rig = Self::unstarted(Some(Folders::at(home.into()).last_chosen()), frames_per_second);
        rig.frames(1);
        rig
    }

    fn unstarted(folders: Option<Folders>, frames_per_second: u32) -> Self {
        let frame = Duration::from_secs(1) / frames_per_second + Duration::from_nanos(1);
        let (profile, settings) = Profile::open(folders);
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, AssetPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Mesh>();
        app.add_plugins((InputPlugin, sound::cues_plugin, sound::music::directing_plugin))
            .add_message::<WindowFocused>();
        app.add_message::<WindowOccluded>();
        app.add_message::<WindowEvent>().add_message::<WindowCloseRequested>().add_message::<FileDragAndDrop>();
        app.insert_resource(profile).insert_resource(settings);
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        app.add_plugins(app::plugin);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        app.insert_resource(Stage {
            open: Rect::new(0.0, 92.0, 1280.0, 720.0),
            maze: Rect::new(0.0, 100.0, 1280.0, 700.0),
        });
        // The budget is an hour, so that no test depends on how fast the machine is.
        app.insert_resource(FrameWorkBudget(Duration::from_secs(3600)));
        app.init_resource::<Announced>();
        app.add_systems(Last, collect_events.after(Announce));
        app::launch::use_single_threaded_executor(&mut app);
        Self { app, frame, owed: Duration::ZERO }
    }

    /// Starts a casual match.
    pub fn begin(&mut self, setup: MatchOptions) -> &mut Self {
        self.act(StartMatch { contest: Contest::Casual, options: setup })
    }

    /// Sets the budget for work within a frame to zero, so that slow work is left to later frames or to a thread.
    pub fn zero_frame_budget(&mut self) -> &mut Self {
        self.app.insert_resource(FrameWorkBudget(Duration::ZERO));
        self
    }

    /// Runs frames until the loading screen has gone, however long its thread takes, and checks which screen follows.
    pub fn wait_for_screen(&mut self, screen: Screen) -> &mut Self {
        while self.frames(1).screen() == Screen::Loading {
            std::thread::yield_now();
        }
        assert_eq!(self.screen(), screen);
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
        self.frames(1)
    }

    /// Writes everything that is waiting to be saved, and runs a frame.
    pub fn flush_saves(&mut self) -> &mut Self {
        self.resource::<Profile>().writer().flush();
        self.frames(1)
    }

    /// Returns a game just after Go, with nowhere to save.
    pub fn racing(setup: MatchOptions, frames_per_second: u32) -> Self {
        let mut rig = Self::new(setup, frames_per_second);
        rig.wait_for_go();
        rig
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.owed += Duration::from_secs_f64(seconds);
        while self.owed + Duration::from_micros(1) >= self.frame {
            self.owed = self.owed.saturating_sub(self.frame);
            self.app.update();
        }
        self
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    pub fn wait_until(&mut self, done: impl Fn(&World) -> bool) -> &mut Self {
        for _ in 0..200_000 {
            if done(self.app.world()) {
                return self;
            }
            self.app.update();
        }
        panic!("it never happened");
    }

    pub fn wait_for_go(&mut self) -> &mut Self {
        self.wait_until(|world| world.get_resource() == Some(&Phase::Racing))
    }

    pub fn wait_for_outcome(&mut self) -> Outcome {
        self.wait_until(World::contains_resource::<Outcome>).resource::<Outcome>().clone()
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) -> &mut Self {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        let window = Entity::PLACEHOLDER;
        self.app.world_mut().write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat, window });
        self
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, false)
    }

    pub fn release(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released, false)
    }

    /// Presses and releases each key, all within one frame.
    pub fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.press(key).release(key);
        }
        self
    }

    /// Taps a key and lets a change of screen take effect.
    pub fn shortcut(&mut self, key: KeyCode) -> &mut Self {
        self.tap(&[key]).frames(2)
    }

    /// Sends a request as a button of the round's screen would, and lets it take effect.
    pub fn ask(&mut self, request: Request) -> &mut Self {
        self.app.world_mut().write_message(request);
        self.frames(2)
    }

    /// Leaves the pause, and waits out the countdown that follows.
    pub fn resume(&mut self) -> &mut Self {
        self.ask(Request::Resume).wait_until(|world| *world.resource::<State<RoundState>>() == RoundState::Running)
    }

    /// Triggers a screen's action, and runs a frame.
    pub fn act<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) -> &mut Self {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.frames(1)
    }

    /// Enters a contest, as its button in the menu does.
    pub fn enter(&mut self, contest: Contest) -> &mut Self {
        self.act(menu::Action::Enter(contest))
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn focus(&mut self, focused: bool) -> &mut Self {
        self.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        self.frames(2)
    }

    /// Taps along the shortest route to the exit.
    pub fn finish(&mut self) -> &mut Self {
        loop {
            let player = self.get::<Mover, Viewpoint>().clone();
            if player.step().is_some() && !self.resource::<Course>().is_plain() {
                self.frames(1);
                continue;
            }
            let at = player.position();
            let Some(direction) = self.resource::<Values>().best_move(self.resource::<Course>(), at) else {
                return self;
            };
            self.tap(&[key_for(direction)]).wait(0.1);
        }
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Returns the component `C` of the only entity that has both it and `Of`.
    pub fn get<C: Component, Of: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query_filtered::<&C, With<Of>>().single(world).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    /// Counts the sprites and opaque rectangles.
    pub fn shapes(&mut self) -> usize {
        self.shape_ids().len()
    }

    pub fn shape_ids(&mut self) -> Vec<Entity> {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, Or<(With<Sprite>, With<Mesh2d>)>>().iter(world).collect()
    }

    /// Returns the player's cell.
    pub fn cell(&mut self) -> Cell {
        self.get::<Mover, Viewpoint>().cell()
    }

    pub fn robot_moves(&mut self) -> u32 {
        self.get::<Mover, Robot>().moves()
    }

    /// Returns the player's completed moves, as in `"RRD"`.
    pub fn path(&mut self) -> String {
        self.get::<Trail, Viewpoint>().iter().map(|&(_, direction)| ['U', 'R', 'D', 'L'][direction as usize]).collect()
    }

    pub fn is_paused(&self) -> bool {
        *self.resource::<State<RoundState>>() == RoundState::Paused
    }

    pub fn forget_events(&mut self) {
        self.app.insert_resource(Announced::default());
    }

    /// Returns the events that have been announced, after writing everything that is waiting to be saved.
    pub fn events(&mut self) -> &[MatchEvent] {
        self.flush_saves().announced()
    }

    /// Returns the events that have been announced so far, without running a frame.
    pub fn announced(&self) -> &[MatchEvent] {
        &self.resource::<Announced>().0
    }
}

pub fn key_for(direction: Direction) -> KeyCode {
    [UP, RIGHT, DOWN, LEFT][direction as usize]
}
