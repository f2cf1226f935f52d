//! A list of moves, with the numbers, comments, variations, result and words that stand among them.

use super::japanese::{ANIMALS, MARKS};
use super::results::{SCORES, take_ending};
use super::scan::{is_space, take_named, take_while};
use super::spelling::{resembles_move, take_move};
use super::transcript::{Claim, Entry, Step, Transcript};
use crate::games::shogi::rules::Side;
use crate::play::text::texts;

texts! {
    COMMENTS: "The record's comments were left out.", "棋譜のコメントは読みとばしました。";
    VARIATIONS: "The record's variations were left out.", "棋譜の変化は読みとばしました。";
    BEFORE_NUMBERS: "The moves before move 1 were left out.", "1手目より前の手は読みとばしました。";
    pub AFTER_RESULT: "Only the first game was read. The moves after its end were left out.", "読み込んだのは最初の対局だけです。そのあとの手は読みとばしました。";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Moves among a person's words.
    Message,
    /// Moves and nothing else, as in a link, so that any other word is an error.
    Bare,
    Kif,
    Pgn,
}

pub fn read(text: &str, style: Style) -> Transcript {
    let last_number = (style == Style::Kif).then_some(0);
    let mut list = List {
        text,
        rest: text,
        style,
        last_number,
        depth: 0,
        is_move_due: false,
        word: None,
        found: Transcript::default(),
    };
    while !list.rest.is_empty() {
        list.advance();
    }
    list.found
}

struct List<'a> {
    text: &'a str,
    rest: &'a str,
    style: Style,
    /// The latest move number, if the list has them.
    last_number: Option<usize>,
    /// How many brackets have been opened since the first move. The moves inside them are variations.
    depth: usize,
    /// Whether the next number in order has just been read, so that what follows must be a move.
    is_move_due: bool,
    /// The first word that was passed over since the last move.
    word: Option<&'a str>,
    found: Transcript,
}

impl<'a> List<'a> {
    /// Reads one thing, of at least one character.
    fn advance(&mut self) {
        let start = self.rest;
        if let Some(written) = take_move(&mut self.rest) {
            self.push(Entry::Move(written), self.since(start));
        } else if let Some(side) =
            take_named(&mut self.rest, &[("resign-first", Side::First), ("resign-second", Side::Second)])
        {
            self.push(Entry::Resignation(side), self.since(start));
        } else if !(self.aside() || self.result() || self.number()) {
            self.other();
        }
    }

    fn since(&self, start: &'a str) -> &'a str {
        &start[..start.len() - self.rest.len()]
    }

    fn before(&self) -> &'a str {
        self.since(self.text)
    }

    fn push(&mut self, entry: Entry, text: &str) {
        if self.depth > 0 {
            if !matches!(entry, Entry::Unreadable) {
                self.found.remark(VARIATIONS);
            }
            return;
        }
        // Japanese prose has words between any two moves, and may mention an ending along the way.
        let word_before = self.word.take().filter(|_| text.is_ascii() && !self.found.steps.is_empty());
        self.found.steps.push(Step {
            entry,
            text: text.to_owned(),
            word_before: word_before.map(str::to_owned),
        });
        (self.found.result, self.is_move_due) = (None, false);
    }

    /// Passes over a comment, or KIF's variations.
    fn aside(&mut self) -> bool {
        let starts_line =
            || self.before().trim_end_matches([' ', '\t', '>']).chars().next_back().is_none_or(|c| c == '\n');
        match (self.rest.as_bytes(), self.style) {
            ([b'{', ..], _) => {
                // pychess keeps its clocks in comments.
                if !take_while(&mut self.rest, |c| c != '}')[1..].trim_start().starts_with("[%") {
                    self.found.remark(COMMENTS);
                }
                return true;
            }
            ([b'*' | b'&', ..], Style::Kif) if !starts_line() => self.skip_to_next_move(),
            ([b'*' | b'&' | b'#', ..], Style::Kif) | ([b';', ..], Style::Pgn) => self.skip_line(),
            ([b'#', b' ' | b'#', ..], _) if starts_line() => self.skip_line(),
            (_, Style::Kif) if self.rest.starts_with("変化:") => {
                self.rest = "";
                self.found.remark(VARIATIONS);
                return true;
            }
            _ => return false,
        }
        self.found.remark(COMMENTS);
        true
    }

    fn skip_line(&mut self) {
        take_while(&mut self.rest, |c| c != '\n');
    }

    /// In a KIF that has lost its line breaks, a comment ends where the next move's number stands.
    fn skip_to_next_move(&mut self) {
        let next = self.last_number.unwrap_or(0) + 1;
        while !self.rest.is_empty() && !self.rest.starts_with('\n') && !self.rest.starts_with("変化:") {
            let mut after = self.rest;
            let number = take_while(&mut after, |c| c.is_ascii_digit());
            if number.is_empty() {
                after = &after[after.ceil_char_boundary(1)..];
            } else if !take_while(&mut after, is_space).is_empty()
                && number.parse() == Ok(next)
                && (take_move(&mut &*after).is_some() || take_ending(&mut &*after).is_some())
            {
                return;
            }
            self.rest = after;
        }
    }

    fn result(&mut self) -> bool {
        let (start, mut after) = (self.rest, self.rest);
        let is_apart = |c: Option<char>| c.is_none_or(|c| !c.is_ascii_alphanumeric() && !"*/-".contains(c));
        let score = take_named(&mut after, &SCORES).filter(|&claim| {
            let is_bullet = || {
                self.before().trim_end_matches(' ').ends_with('\n')
                    && !after.lines().next().unwrap_or_default().trim().is_empty()
            };
            let may_end = claim != Claim::Unfinished || self.last_number.is_some() && !is_bullet();
            may_end
                && !self.found.steps.is_empty()
                && is_apart(self.before().chars().next_back())
                && is_apart(after.chars().next())
        });
        if score.is_none() {
            after = start;
        }
        let Some(claim) = score.or_else(|| take_ending(&mut after)).filter(|_| self.depth == 0) else {
            return false;
        };
        (self.rest, self.is_move_due) = (after, false);
        let spelling = self.since(start).to_owned();
        self.found.result.get_or_insert((claim, spelling));
        if score.is_some() {
            let mut words = self.rest.split(|c: char| is_space(c) || c == '.');
            if words.any(|word| take_move(&mut &*word).is_some()) {
                self.found.remark(AFTER_RESULT);
            }
            self.rest = "";
        }
        true
    }

    fn number(&mut self) -> bool {
        let mut after = self.rest;
        let digits = take_while(&mut after, |c| c.is_ascii_digit());
        if digits.is_empty() || after.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return false;
        }
        let dots = take_while(&mut after, |c| c == '.').len();
        let is_spaced = !take_while(&mut &*after, is_space).is_empty();
        let is_before_move = take_move(&mut after.trim_start_matches(is_space)).is_some();
        let is_move_number = if self.style == Style::Kif { is_spaced } else { dots > 0 };
        if !is_move_number
            && (self.is_move_due || self.style == Style::Bare && !is_before_move && self.depth == 0)
        {
            return false;
        }
        self.rest = after;
        if let Some(number) = digits.parse::<u32>().ok().filter(|_| is_move_number && self.depth == 0) {
            let number = number as usize;
            // Any moves before a first number belong to the message, not to the game.
            if (number, dots, self.last_number, self.style) == (1, 1, None, Style::Message) && is_before_move
            {
                if self.found.has_moves() {
                    self.found.remark(BEFORE_NUMBERS);
                }
                self.found.steps.clear();
            }
            let expected = self.last_number.map(|last| last + 1).or((self.style == Style::Pgn).then_some(1));
            let is_in_sentence = self.word.is_some() && self.style != Style::Kif;
            self.is_move_due = expected == Some(number) && self.found.result.is_none() && !is_in_sentence;
            self.last_number = (is_before_move || self.is_move_due).then_some(number).or(self.last_number);
        }
        true
    }

    /// Passes over punctuation or a word, unless the word stands where a move must.
    fn other(&mut self) {
        let start = self.rest;
        let is_marked = take_named(&mut &*start, &MARKS).is_some() && resembles_japanese_move(start);
        let word = take_while(&mut self.rest, |c| {
            start.starts_with(|c: char| c.is_ascii_alphanumeric())
                && (c.is_ascii_alphanumeric() || "@*-/".contains(c))
        });
        if word.is_empty() {
            self.rest = &start[start.ceil_char_boundary(1)..];
        } else if self.rest.starts_with("://") {
            take_while(&mut self.rest, |c| c.is_ascii_graphic());
        }
        match start.as_bytes()[0] {
            b'(' if !self.found.steps.is_empty()
                && !self.before().ends_with(":(")
                && !self.before().ends_with(":-(") =>
            {
                return self.depth += 1;
            }
            b')' => return self.depth = self.depth.saturating_sub(1),
            first if first.is_ascii() && word.is_empty() => return,
            _ if ["position", "startpos", "moves"].contains(&word) => return,
            _ => {}
        }
        let word = word.trim_end_matches(['*', '-']);
        if self.is_move_due || is_marked || self.style == Style::Bare || resembles_move(word) {
            let length =
                start.char_indices().take(20).take_while(|&(_, c)| !c.is_whitespace() && c != ',').last();
            self.push(Entry::Unreadable, length.map_or(word, |(at, c)| &start[..at + c.len_utf8()]));
        } else if !word.is_empty() && self.depth == 0 {
            self.word.get_or_insert(word);
        }
    }
}

/// Whether a player's mark begins what was meant as a move, and is not just a bullet.
fn resembles_japanese_move(text: &str) -> bool {
    let mut next = text.char_indices().skip(1).take(3);
    next.any(|(at, c)| c.is_ascii_digit() || c == '同' || take_named(&mut &text[at..], &ANIMALS).is_some())
}
