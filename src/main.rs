//! With no arguments, the window; otherwise a subcommand.

#[cfg(feature = "cli")]
fn main() -> std::process::ExitCode {
    use clap::Parser;
    goraku::cli::exit_code(match Arguments::parse().command {
        Some(Command::Game(command)) => command.run(),
        None => Ok(()),
    })
}

#[cfg(not(feature = "cli"))]
fn main() {}

#[cfg(feature = "cli")]
#[derive(clap::Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[cfg(feature = "cli")]
#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Game(goraku::games::commands::Command),
}
