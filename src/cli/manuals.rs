//! `maze-race manuals SHARE`, which only the build for packaging has: man pages and completions, made from the flags.

use std::{fs, io, path::Path};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Answer, Failure, args::Args};

const NAME: &str = "maze-race";
const DESCRIPTION: &str = "Race a robot through a maze. With no command, opens the main menu. The arrows or WASD move, Enter goes on, and Esc pauses.

Settings are in ~/.config/maze-race, and records in ~/.local/share/maze-race, unless MAZE_RACE_HOME names a folder for both. The manual is in share/doc/maze-race.";
/// Where each shell looks, below a `share` folder.
const COMPLETIONS: [(Shell, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", NAME),
    (Shell::Zsh, "zsh/vendor-completions", "_maze-race"),
    (Shell::Fish, "fish/vendor_completions.d", "maze-race.fish"),
];

pub fn run(share: &Path) -> Result<Answer, Failure> {
    write(share).map(|()| Answer::Yes).map_err(|error| Failure::in_file(share, error))
}

fn write(share: &Path) -> io::Result<()> {
    // Completions would offer even a hidden command.
    let commands: Vec<_> =
        Args::command().get_subcommands().filter(|command| !command.is_hide_set()).cloned().collect();
    let whole = Args::command();
    let mut program = clap::Command::new(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(whole.get_about().cloned().unwrap_or_default())
        .long_about(DESCRIPTION)
        .after_help(whole.get_after_help().cloned().unwrap_or_default())
        .args(whole.get_arguments().cloned())
        .subcommands(commands)
        .disable_help_subcommand(true);
    for (shell, folder, file) in COMPLETIONS {
        fs::create_dir_all(share.join(folder))?;
        fs::write(share.join(folder).join(file), completions(shell, program.clone()))?;
    }
    program.build();
    let pages = share.join("man/man6");
    fs::create_dir_all(&pages)?;
    for command in program.get_subcommands().chain([&program]) {
        clap_mangen::Man::new(command.clone())
            .section("6")
            .source(format!("{NAME} {}", env!("CARGO_PKG_VERSION")))
            .generate_to(&pages)?;
    }
    Ok(())
}

fn completions(shell: Shell, mut program: clap::Command) -> String {
    // With a hyphen in the name, the script for bash never finds its own subcommands.
    let name = if shell == Shell::Bash { "maze_race" } else { NAME };
    program = program.name(name);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, name, &mut script);
    String::from_utf8_lossy(&script).replace("default maze_race", "default maze-race")
}
