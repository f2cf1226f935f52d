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
    use goraku::cli::{Outcome, arguments, print, read_file, remark};
    use goraku::games;
    use goraku::play::{Found, Link, MAX_RECORD_BYTES, Text};

    /// Goraku's games. With no command, opens the window.
    #[derive(clap::Parser)]
    #[command(version)]
    struct Arguments {
        #[command(subcommand)]
        command: Option<Command>,
        #[command(flatten)]
        window: WindowOptions,
    }

    #[derive(clap::Args)]
    struct WindowOptions {
        /// A relay for the window's rooms, instead of those in relays.json; repeat it for fallbacks
        #[cfg(feature = "gui")]
        #[arg(long = "relay", value_name = "URL", value_parser = goraku::platform::check_relay)]
        relays: Vec<String>,
    }

    #[derive(clap::Subcommand)]
    enum Command {
        /// Open the window at a link
        Open {
            /// A link, or any text that `replay` reads
            text: String,
            #[command(flatten)]
            window: WindowOptions,
        },
        /// Print the state that a link, game record, position, field or level ends in, as JSON
        Replay {
            /// The text, with any words around it, or - for stdin
            text: String,
        },
        #[command(flatten)]
        Game(games::Command),
    }

    pub fn run() -> Outcome {
        let Arguments { command, window } = arguments();
        match command {
            Some(Command::Game(command)) => command.run(),
            Some(Command::Replay { text }) => print(games::replay(&read(text)?)?),
            Some(Command::Open { text, window: later }) => {
                open(Some(read(text)?.to_string()), vec![window, later])
            }
            None => open(None, vec![window]),
        }
    }

    fn read(text: String) -> Result<Link, Text> {
        let text = if text == "-" { read_file("-".as_ref(), MAX_RECORD_BYTES)? } else { text };
        let Found { link, remarks } = games::read_text(&text, None)?;
        remarks.iter().for_each(remark);
        Ok(link)
    }

    #[cfg(feature = "gui")]
    fn open(link: Option<String>, options: Vec<WindowOptions>) -> Outcome {
        if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
            return Err(Text::plain("there is no display to open a window on; see goraku --help").into());
        }
        goraku::platform::choose_relays(options.into_iter().flat_map(|options| options.relays).collect());
        goraku::app::run(link);
        Ok(())
    }

    #[cfg(not(feature = "gui"))]
    fn open(_link: Option<String>, _options: Vec<WindowOptions>) -> Outcome {
        Err(Text::plain("this build has no window; see goraku --help").into())
    }
}
