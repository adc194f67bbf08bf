//! Turns a panic while the window opens into advice for the user.
//!
//! Bevy and winit panic when there is no display, no driver or a missing library. An event loop can be created only
//! once, so it cannot be tried beforehand, and the panic is the only signal.

use std::{
    env, panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

use super::Fail;

static STARTING: AtomicBool = AtomicBool::new(true);

/// Installs a panic hook that gives advice until the first frame. Call this before adding the plugins that may panic.
pub fn guard(app: &mut App, fail: Fail) {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !STARTING.load(Ordering::Relaxed) {
            return usual_report(panic);
        }
        fail(&advice(panic.payload_as_str().unwrap_or("unknown cause")));
    }));
    // From the first frame on, a panic is a bug and must look like one.
    app.add_systems(PreStartup, || STARTING.store(false, Ordering::Relaxed));
}

fn advice(cause: &str) -> String {
    if cause.contains("GPU") {
        format!("no graphics driver was found. {}", driver_advice(env::consts::OS))
    } else if cause.contains(".so") || cause.contains("Library") {
        format!("a system library is missing; install the package that has it ({cause})")
    } else if cause.contains("event loop") {
        "there is no display to open a window on. Run the game from a desktop session, or check DISPLAY and \
         WAYLAND_DISPLAY. `maze-race generate` and `maze-race solve` need no display."
            .into()
    } else {
        format!("the window could not be opened; check the display and the graphics driver ({cause})")
    }
}

fn driver_advice(system: &str) -> &'static str {
    match system {
        "windows" => "Install the latest driver from the maker of your card; the game needs DirectX 12 or Vulkan.",
        "macos" => "The game needs a Mac with Metal, which a virtual machine may lack.",
        _ => "Install a Vulkan or an OpenGL (EGL) driver for your card. Mesa's drivers work without a card.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_driver_advice_names_the_graphics_of_each_operating_system() {
        for (system, graphics) in [("windows", "DirectX"), ("macos", "Metal"), ("linux", "Mesa")] {
            assert!(driver_advice(system).contains(graphics));
        }
    }
}
