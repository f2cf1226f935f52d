//! What subcommands share: line input, output, errors and progress.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use encoding_rs_io::DecodeReaderBytes;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::play::text::shorten;
use crate::play::{MAX_TEXT_BYTES, Rng, Text, quote, tidy};

/// Why a subcommand stopped early.
#[derive(Debug)]
pub enum Failure {
    Input(Text),
    Io(io::Error),
}

impl<E: Into<Text>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Input(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub type Outcome = Result<(), Failure>;

/// The parsed command line. On bad input it exits as clap does, but quotes only the start of it.
pub fn arguments<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|mut error| {
        for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand] {
            if let Some(ContextValue::String(text)) = error.get(kind) {
                error.insert(kind, ContextValue::String(shorten(text)));
            }
        }
        // Its tips repeat the input whole.
        error.remove(ContextKind::Suggested);
        error.exit()
    })
}

/// Reports a failure on stderr. A closed pipe is none.
pub fn exit_code(outcome: Outcome) -> ExitCode {
    let message = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) => error.to_string(),
        Err(Failure::Input(text)) => text.to_string(),
    };
    remark(message);
    ExitCode::FAILURE
}

/// Prints a line on stderr. With that closed, there is nobody left to tell.
pub fn remark(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "goraku: {message}");
}

/// The text of a file, or of stdin for `-`. It stops one byte past the limit, so that a reader can refuse it.
pub fn read_file(file: &Path, limit: usize) -> Result<String, Text> {
    let fail =
        |cause: &dyn std::fmt::Display| Text::plain(format!("{}: {cause}", quote(&file.to_string_lossy())));
    let source: Box<dyn Read> = match file.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(file).map_err(|error| fail(&error))?),
    };
    let (mut source, mut text) = (DecodeReaderBytes::new(source).take(limit as u64 + 1), String::new());
    match source.read_to_string(&mut text) {
        Ok(_) => Ok(text),
        Err(_) if source.limit() == 0 => Err(fail(&format!("longer than the limit of {} KB", limit / 1024))),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            Err(fail(&"not text in UTF-8 or UTF-16; save it as UTF-8, and open it again"))
        }
        Err(error) => Err(fail(&error)),
    }
}

/// A reader in which every line ends in LF, though it was saved with CRLF or a lone CR.
struct LineFeeds<R> {
    source: R,
    is_after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        for byte in &mut buffer[..count] {
            let was_after_return = std::mem::replace(&mut self.is_after_return, *byte == b'\r');
            match *byte {
                b'\r' => *byte = b'\n',
                // The line has ended already, and a space at the start of the next is harmless.
                b'\n' if was_after_return => *byte = b' ',
                _ => {}
            }
        }
        Ok(count)
    }
}

/// Prints one line. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(line: impl std::fmt::Display) -> Outcome {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Prints an answer to each line of stdin that is not blank, and stops at the first bad one.
pub fn answer_lines(mut answer: impl FnMut(&str) -> Result<String, Text>) -> Outcome {
    let mut input =
        BufReader::new(LineFeeds { source: DecodeReaderBytes::new(io::stdin()), is_after_return: false });
    let mut line = String::new();
    for number in 1_u64.. {
        let at_line = |reason: &dyn std::fmt::Display| Text::plain(format!("line {number}: {reason}"));
        line.clear();
        match input.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_line(&mut line) {
            Ok(0) => break,
            Ok(length) if length > MAX_TEXT_BYTES => {
                return Err(at_line(&format!("longer than the limit of {} KB", MAX_TEXT_BYTES / 1024)).into());
            }
            Ok(_) if tidy(&line).is_empty() => {}
            Ok(_) => print(answer(tidy(&line)).map_err(|reason| at_line(&reason))?)?,
            Err(error) => return Err(at_line(&error).into()),
        }
    }
    Ok(())
}

/// The seed of one game in a series. It has few enough bits that any reader of JSON keeps them all.
pub fn series_seed(seed: u64, game: u64) -> u64 {
    Rng::stream(seed, game).next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS)
}

/// Plays `count` games on all cores and prints each one's line in order, with a progress bar if
/// stderr is a terminal.
pub fn print_series(count: u64, play: impl Fn(u64) -> String + Sync) -> Outcome {
    let bar = ProgressBar::new(count);
    let batch = 16 * rayon::current_num_threads() as u64;
    for first in (0..count).step_by(batch as usize) {
        let games = (first..count.min(first.saturating_add(batch))).into_par_iter();
        let lines: Vec<String> = games.map(&play).inspect(|_| bar.inc(1)).collect();
        bar.suspend(|| print(lines.join("\n")))?;
    }
    bar.finish_and_clear();
    Ok(())
}
