//! Tells the caller when the process is asked to end: by Ctrl+C, by `kill`, or because its terminal was closed.

use std::io;

/// Calls `callback` on a background thread for each SIGINT, SIGTERM and SIGHUP, instead of ending the process.
///
/// If the process was started with SIGHUP ignored, as `nohup` starts it, SIGHUP stays ignored.
#[cfg(unix)]
pub fn on_request(mut callback: impl FnMut() + Send + 'static) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };

    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    if !is_hangup_ignored() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::Builder::new().name("signals".into()).spawn(move || signals.forever().for_each(|_| callback()))?;
    Ok(())
}

/// Calls `callback` on a background thread for each Ctrl+C and Ctrl+Break, and when the console is closed.
#[cfg(windows)]
pub fn on_request(callback: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(callback).map_err(io::Error::other)
}

/// Whether this process ignores SIGHUP.
///
/// Safe Rust cannot read how a signal is handled. A child process inherits the signals that are ignored, so this starts
/// a shell that sends SIGHUP to itself. The shell survives only if the signal is ignored.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    shell.is_ok_and(|output| output.status.success())
}
