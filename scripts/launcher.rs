//! `Maze Race.exe`, which starts the game without a console.
//!
//! On Windows, a console program always opens a console, and a shell never waits for a windowed program.
//! `maze-race.exe` is a console program, so that its commands can print and return an exit status. This launcher is a
//! windowed program. If the game fails, the launcher shows the error in a message box.

#![windows_subsystem = "windows"]

mod crash_report;

use std::{
    env, io,
    process::{Command, Output},
};

fn main() {
    let error_text = match run_the_game() {
        Ok(output) if output.status.success() => return,
        Ok(output) => crash_report::describe(&output),
        Err(error) => format!("maze-race.exe must be in the same folder: {error}"),
    };
    rfd::MessageDialog::new()
        .set_title("Maze Race")
        .set_level(rfd::MessageLevel::Error)
        .set_description(error_text)
        .show();
}

fn run_the_game() -> io::Result<Output> {
    let mut game = Command::new(env::current_exe()?.with_file_name("maze-race.exe"));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    // Bevy colours its log, and a message box would show the escape codes.
    game.env("NO_COLOR", "1");
    game.args(env::args_os().skip(1)).output()
}
