//! `maze-race manuals SHARE` writes man pages and shell completions into the folder `SHARE`. Only a build with the
//! feature `manuals`, which packaging uses, has this command.

use std::{fs, io, path::Path};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Answer, Failure, args::Args};

const NAME: &str = "maze-race";
const DESCRIPTION: &str = "\
Race a robot through a maze. With no command, opens the main menu. Move with the arrows or WASD. Enter starts the \
next round, and Esc pauses.

Settings are in ~/.config/maze-race, and records in ~/.local/share/maze-race, unless MAZE_RACE_HOME names a \
folder for both. The manual is in share/doc/maze-race.";
/// Each shell, with the folder below `share` where it looks for completions, and the name of the file.
const COMPLETIONS: [(Shell, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", NAME),
    (Shell::Zsh, "zsh/vendor-completions", "_maze-race"),
    (Shell::Fish, "fish/vendor_completions.d", "maze-race.fish"),
];

pub fn run(share: &Path) -> Result<Answer, Failure> {
    write(share).map(|()| Answer::Yes).map_err(|error| Failure::in_file(share, error))
}

fn write(share: &Path) -> io::Result<()> {
    // The command is rebuilt without its hidden subcommands, because completions would offer them.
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

/// Returns the completion script for `shell`.
fn completions(shell: Shell, mut program: clap::Command) -> String {
    // The generated bash script cannot find its subcommands if the program's name has a hyphen.
    let name = if shell == Shell::Bash { "maze_race" } else { NAME };
    program = program.name(name);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, name, &mut script);
    String::from_utf8_lossy(&script).replace("default maze_race", "default maze-race")
}
