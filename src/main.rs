//! With no arguments, the window; otherwise a subcommand.

#[cfg(not(feature = "cli"))]
fn main() {
    #[cfg(feature = "gui")]
    goraku::app::run(None);
}

#[cfg(feature = "cli")]
fn main() -> std::process::ExitCode {
    goraku::cli::exit_code(command_line::run())
}

#[cfg(feature = "cli")]
mod command_line {
    use goraku::cli::{Outcome, arguments, print};
    use goraku::games;
    use goraku::play::Text;

    /// Goraku's games. With no command, opens the window.
    #[derive(clap::Parser)]
    #[command(version)]
    struct Arguments {
        #[command(subcommand)]
        command: Option<Command>,
    }

    #[derive(clap::Subcommand)]
    enum Command {
        /// Open the window at a link
        Open {
            /// A whole address, or the part from `#`
            link: String,
        },
        /// Print the state at the end of a link's record, as JSON
        Replay {
            /// A whole address, or the part from `#`
            link: String,
        },
        #[command(flatten)]
        Game(games::Command),
    }

    pub fn run() -> Outcome {
        match arguments::<Arguments>().command {
            Some(Command::Game(command)) => command.run(),
            Some(Command::Replay { link }) => print(games::replay(&link.parse()?)?),
            Some(Command::Open { link }) => open(Some(link)),
            None => open(None),
        }
    }

    #[cfg(feature = "gui")]
    fn open(link: Option<String>) -> Outcome {
        if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
            return Err(Text::plain("there is no display to open a window on; see goraku --help").into());
        }
        goraku::app::run(link);
        Ok(())
    }

    #[cfg(not(feature = "gui"))]
    fn open(_link: Option<String>) -> Outcome {
        Err(Text::plain("this build has no window; see goraku --help").into())
    }
}
