//! The `maze-race` program.

fn main() -> std::process::ExitCode {
    maze_race::run()
}
