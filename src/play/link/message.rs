//! Finding an address among the words of a message, and where it ends.

use percent_encoding::percent_decode_str;

use super::{Link, LinkError, ValueKind, without_closing_marks};
use crate::play::plain::is_invisible;
use crate::play::{plain, tidy};

/// Marks that no app leaves bare in an address, and that people put around one.
const ENCLOSING: &str = "<>\"`|「」『』【】《》〈〉〔〕«»“”";
/// Mail folds no line that is shorter than this.
const SHORTEST_FOLDED_LINE: usize = 60;

/// More links than this in one text are not looked for.
const MOST_LINKS: usize = 8;

/// Whatever in a text has the form of a Goraku link, in order.
///
/// ```
/// let links = goraku::play::find_links("Your move: (https://example.org/#/shogi?moves=b2b3). #goraku");
/// assert_eq!(links[0].as_ref().unwrap().to_string(), "#/shogi?moves=b2b3");
/// ```
pub fn find_links(text: &str) -> Vec<Result<Link, LinkError>> {
    let (has_words, text) = (["name=", "tip="].iter().any(|key| text.contains(key)), parted_from_prose(text));
    let text = if has_words { text.replace(is_invisible, "").replace("\r\n", "\n") } else { plain(&text) };
    let (text, mut links, mut end) = (tidy(&text), Vec::new(), 0);
    for (start, _) in text.match_indices("#/") {
        if links.len() < MOST_LINKS && start >= end && starts_link(text, start) {
            let address = cut_out(text, start);
            end = start + address.len();
            links.push(address.parse());
        }
    }
    if links.is_empty() { find_escaped(text).into_iter().collect() } else { links }
}

/// Puts a space where an address that was copied runs straight into full-width text, which would otherwise be
/// made narrow and read as more of it.
fn parted_from_prose(text: &str) -> String {
    let mut parted = String::with_capacity(text.len());
    for word in text.split_inclusive(char::is_whitespace) {
        let foreign = word.find("://").and_then(|scheme| {
            Some(scheme + word[scheme..].find(|c: char| !c.is_ascii() && !is_invisible(c))?)
        });
        let is_prose = |&at: &usize| {
            let (key, value) = (last_key(&word[..at]), word[..at].rsplit('=').next().unwrap_or_default());
            // A move in Japanese may begin with its square.
            let takes_it = ValueKind::of(&key) == ValueKind::Words || key == Link::ACTIONS && value.len() < 3;
            !takes_it && !word[..at].ends_with(['=', '/', '?', '&', '#'])
        };
        let (address, prose) = word.split_at(foreign.filter(is_prose).unwrap_or(word.len()));
        parted.extend([address, if prose.is_empty() { "" } else { " " }, prose]);
    }
    parted
}

/// The first address at one of these hosts in a text, from the host on. It may end in the sentence's
/// punctuation, since only the site's reader knows whether that could be a part of it.
pub fn find_address(text: &str, hosts: &[&str]) -> Option<String> {
    let text = plain(&parted_from_prose(text));
    let lower = text.to_ascii_lowercase();
    let is_whole = |at: usize, host: &str| {
        let continues_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
        !lower[..at].ends_with(continues_name) && !lower[at + host.len()..].starts_with(continues_name)
    };
    let starts =
        hosts.iter().filter_map(|host| lower.match_indices(host).find(|&(at, _)| is_whole(at, host)));
    let (before, rest) = text.split_at(starts.min()?.0);
    // A site's code may hold square brackets, so one closes around the address only if another opened before it.
    let is_bracketed = before.rfind('[') > before.rfind(']');
    let text = before.to_owned() + &if is_bracketed { rest.to_owned() } else { rest.replace(']', "%5D") };
    Some(cut_out(&text, before.len()).replace("&amp;", "&"))
}

/// A field or a map may have `#/` in it too, where a row ends in a wall.
fn starts_link(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 2..]);
    let name = after.len() - after.trim_start_matches(|c: char| c.is_ascii_alphabetic()).len();
    let ends_row = before.ends_with(|c: char| c.is_ascii_alphanumeric() || ".#~".contains(c));
    let lead: String = before.chars().rev().take(2000).take_while(|c| !c.is_whitespace()).collect();
    !ends_row || after[name..].starts_with('?') || lead.contains("//:")
}

/// Some apps escape a link's `#`, and a site that redirects escapes the whole link as one of its own keys.
fn find_escaped(text: &str) -> Option<Result<Link, LinkError>> {
    let lower = text.to_ascii_lowercase();
    let is_address = |&at: &usize| text[..at].contains("://") || text[..at].ends_with('/');
    if let Some(at) = lower.find("%23/").filter(is_address) {
        return Some(cut_out(&format!("{}#{}", &text[..at], &text[at + 3..]), at).parse());
    }
    let escaped = cut_out(text, lower.find("%23%2f").filter(is_address)?);
    Some(percent_decode_str(escaped.split('&').next()?).decode_utf8_lossy().parse())
}

/// The address that begins at `start`, with any spaces and line breaks that belong to it.
fn cut_out(text: &str, start: usize) -> String {
    let (before, rest) = text.split_at(start);
    let lead = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    // Mail marks both ends of an address so, however it folds it.
    if let Some((inside, _)) = rest.split_once('>').filter(|_| lead.contains('<') && !lead.contains('>')) {
        return inside.split('|').next().unwrap_or_default().replace('\n', "");
    }
    // A link that starts the text at its `#` has been typed, and so may have bare spaces and quotes.
    let is_typed = start == 0 && rest.starts_with('#');
    let mut lines = rest.split('\n');
    let mut line = lines.next().unwrap_or_default().to_owned();
    let mut length = before.rsplit('\n').next().unwrap_or_default().chars().count() + line.chars().count();
    for (folds, next) in lines.map(str::trim).enumerate() {
        if !is_folded(&line, length, next, folds > 0) {
            break;
        }
        (line, length) = (line + next, next.len());
    }
    let address = &line[..end_of_address(&line, is_typed)];
    if is_typed { address.to_owned() } else { without_surroundings(address).replace('\\', "") }
}

/// Whether a line is the rest of the address that ends the line before, which is `length` characters long. A word,
/// a name, a time or a number never is, unless the address plainly stops short or has been folded already.
fn is_folded(line: &str, length: usize, next: &str, is_folded_already: bool) -> bool {
    let piece = without_closing_marks(next.split(' ').next().unwrap_or_default());
    if next.is_empty() || !next.is_ascii() || piece.contains(':') || piece.starts_with(['#', '@', '-', '(']) {
        return false;
    }
    let has_digit = piece.contains(|c: char| c.is_ascii_digit());
    let has_key = piece.split_once('=').is_some_and(|(before, _)| {
        before.rsplit('&').next().is_some_and(|key| key.chars().all(|c| c.is_ascii_lowercase()))
    });
    let has_escape =
        piece.split('%').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_hexdigit).count() > 1);
    if line.ends_with(['&', '=', '%']) || has_key || has_escape {
        return true;
    }
    let value = line.rsplit('=').next().unwrap_or_default();
    let is_list_cut =
        value.split_once(',').zip(value.rsplit_once(',')).is_some_and(|((first, _), (_, last))| {
            last.is_empty()
                || last.len() < first.len()
                    && last.len() + piece.len() <= first.len() + 1
                    && first.parse::<u32>().is_err()
        });
    let has_parts = piece.contains(',') && has_digit
        || piece.contains('/') && piece.contains(|c: char| c == '.' || c.is_ascii_alphabetic());
    let is_code = has_digit && (is_list_cut || is_folded_already || piece.len() >= 16)
        || next.starts_with('.')
        || is_folded_already && piece.contains('_');
    !next.contains(' ') && (has_parts || is_code && length >= SHORTEST_FOLDED_LINE)
}

/// The key whose value an address ends in.
fn last_key(address: &str) -> String {
    let pair = address.rsplit('&').next().unwrap_or_default();
    let key = pair.split('=').next().unwrap_or_default().rsplit(['?', ';']).next().unwrap_or_default();
    key.trim().to_ascii_lowercase()
}

/// Where the address that starts a line ends: at its first space, unless what follows is plainly more of it.
fn end_of_address(line: &str, is_typed: bool) -> usize {
    let word_end = |from: usize| line[from..].find(char::is_whitespace).map_or(line.len(), |at| from + at);
    let next_address = line[word_end(0)..].find("://").map_or(line.len(), |at| word_end(0) + at);
    let starts_key = |&(at, _): &(usize, &str)| {
        let key = line[at + 1..].trim_start().trim_start_matches("amp;");
        key.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start().starts_with('=')
    };
    // Only a value with spaces of its own can hide the keys that follow it.
    let has_spaces = is_typed
        || !matches!(ValueKind::of(&last_key(&line[..word_end(0)])), ValueKind::List | ValueKind::Other);
    let reach = if has_spaces { next_address } else { word_end(0) };
    let last_pair = line[..reach].rmatch_indices('&').find(starts_key).map_or(0, |(at, _)| at);
    let last_value = line[last_pair..].find('=').map(|at| last_pair + at);
    let mut end = word_end(last_value.filter(|_| last_pair > 0).unwrap_or(0));
    let kind = ValueKind::of(&last_key(&line[..end]));
    let is_spaced = |value: &str| value.contains("%20") || value.contains('_');
    let may_take_turn = !is_spaced(&line[last_value.unwrap_or(0).min(end)..end]);
    for (count, word) in line[end..].split_whitespace().enumerate() {
        let has_digit = word.contains(|c: char| c.is_ascii_digit());
        let belongs = match (kind, without_closing_marks(word)) {
            _ if word.contains("://") || word.starts_with('#') && kind != ValueKind::Grid => false,
            _ if is_typed && line[..end].ends_with('=') => true,
            (ValueKind::Position, _) if is_typed => true,
            (ValueKind::Position, turn) if count == 0 => may_take_turn && ["w", "b"].contains(&turn),
            (ValueKind::Position, part) => count < 5 && part.chars().all(|c| "-0123456789PRBprb".contains(c)),
            (ValueKind::Words, _) => is_typed,
            (ValueKind::Grid, bare) => {
                is_typed
                    && (has_digit
                        || word.starts_with('.')
                        || bare.contains(['/', '.'])
                        || word.ends_with(".."))
            }
            // A recapture in Japanese names no square.
            (ValueKind::List, _) => {
                is_typed && (has_digit || word.contains('同') || line[..end].ends_with([',', '同']))
            }
            (ValueKind::Other, _) => false,
        };
        if !belongs {
            break;
        }
        end = word_end(line.len() - line[end..].trim_start().len());
    }
    end
}

/// Cuts an address at the bracket or quote that closes around it, or where Japanese goes on with no space.
fn without_surroundings(address: &str) -> &str {
    let last_value = address.rfind('=').map_or(0, |at| at + 1);
    let is_words = ValueKind::of(&last_key(address)) == ValueKind::Words;
    // Moves in Japanese begin with one of its characters, or with a square and then one.
    let takes_japanese = is_words
        || last_value > 0
            && address[last_value..].chars().take(3).any(|c| !c.is_ascii())
            && last_key(address) == Link::ACTIONS;
    let has_marks = is_words || ValueKind::of(&last_key(address)) == ValueKind::Grid;
    let without_openers = |address| str::trim_end_matches(address, |c| c == '(' || c == '~' && !has_marks);
    let mut depth = 0;
    for (at, c) in address.char_indices() {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        // With no value or code before it, Japanese is a mistake in one and not the sentence going on.
        let follows_value =
            || !address[..at].ends_with(['/', '=']) || address.starts_with('#') && last_value == 0;
        let is_hashtag = c == '#' && at > 0 && address.starts_with('#') && !has_marks;
        if depth < 0
            || at >= last_value
                && (ENCLOSING.contains(c)
                    || is_hashtag
                    || !c.is_ascii() && !takes_japanese && follows_value())
        {
            return without_openers(&address[..at]);
        }
    }
    without_openers(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "#/shogi?v=1&opponent=human&moves=b2b3,c4b3";

    fn found(text: &str) -> Option<String> {
        find_links(text).into_iter().next().map(|link| link.unwrap().to_string())
    }

    #[test]
    fn a_link_is_found_whatever_stands_around_it() {
        for message in [
            "#goraku {} your move",
            "{} 2 moves so far, b1a2 next",
            "{}, then #goraku",
            "({}).",
            "“{}”",
            "'{}'",
            "「{}」です",
            "どうぞ{}です。",
            "これ：{}、次の手は？",
            "（{}）！",
            "[our game]({}) is on",
            "[{}]({})",
            "**{}**",
            "_{}_",
            "`{}`",
            "<{}|our game>",
            "<a href=\"{}\">our game</a>",
            "{}?fbclid=x&utm_source=y",
            "{}\u{200e}",
            "{}\nthanks\nAnna",
            "{}\n2 to go",
            "{}\n10:42",
            "{}\nAnna92",
            "{}\nanna_k",
            "{}\n1-0",
            "{}\n2026",
            "{}\n12/30",
            "{}\n100% sure",
            "{}\nR&D room",
            "{}ｗｗｗ",
            "{}１回やってみて",
            "{}、b1a2はどう？",
            "{}！GG",
            "{}—your move",
            "{}(笑)",
            "{}～",
            "~~{}~~",
            "{}#goraku",
            "{} vs Tom & Jerry = fun",
            "{} Q&A=fun",
            "{} 😀",
            "{}😀",
            "https://example.org/news {} https://example.org/?a=1&b=2",
        ] {
            let text = message.replace("{}", &format!("https://example.org/play/{LINK}"));
            assert_eq!(found(&text).as_deref(), Some(LINK), "{text}");
        }
    }

    #[test]
    fn a_link_is_found_however_it_was_escaped_typed_or_folded() {
        for text in [
            "https://example.org/%23/shogi?v=1&opponent=human&moves=b2b3,c4b3 ok",
            "https://example.net/out?u=https%3A%2F%2Fexample.org%2F%23%2Fshogi%3Fv%3D1%26opponent%3Dhuman%26moves%3Db2b3%2Cc4b3&h=x",
            "＃／ｓｈｏｇｉ？ｖ＝１＆ｏｐｐｏｎｅｎｔ＝ｈｕｍａｎ＆ｍｏｖｅｓ＝ｂ２ｂ３、ｃ４ｂ３",
            "https://example.org/#/shogi?v=1\\&opponent=human&amp;moves=b2b3,c4b3",
            "Hello,\r\nhttps://example.org/#/shogi?v=1&oppo\r\nnent=human&moves=b2b3,c4b3\r\nBye",
            "https://example.org/a/long/way/down/#/shogi?v=1&opponent=human&moves=b2b3,c4\nb3\n\nBye",
            "#/shogi?v=1& opponent = human&moves= b2b3,c4b3 your move",
        ] {
            assert_eq!(found(text).as_deref(), Some(LINK), "{text}");
        }
    }

    #[test]
    fn bare_spaces_stay_in_a_value_that_has_them() {
        let value = |text: &str, key| find_links(text).remove(0).unwrap().get(key).unwrap().to_owned();
        assert_eq!(
            value("see https://a.org/#/shogi?fen=gle/3/3/ELG[] w - - 0 1 now", "fen"),
            "gle/3/3/ELG[] w - - 0 1"
        );
        assert_eq!(value("https://a.org/#/shogi?fen=gle/3/3/ELG[]%20w 2 points", "fen"), "gle/3/3/ELG[] w");
        assert_eq!(value("https://a.org/#/tactics?name=森の ＡＢ&map=.../... 楽しい", "name"), "森の ＡＢ");
        assert_eq!(value("#/shogi?moves=b2b3 c4b3", "moves"), "b2b3 c4b3");
        assert_eq!(value("#/tactics?map=goal rout/.../soldier a1", "map"), "goal rout/.../soldier a1");
    }

    #[test]
    fn a_wall_at_the_end_of_a_row_starts_no_link() {
        assert_eq!(found(".....#/RRRRBB"), None);
    }

    #[test]
    fn another_site_s_address_is_cut_out_from_its_host() {
        let address = |text| find_address(text, &["puyop.com"]);
        assert_eq!(address("GTR (https://www.puyop.com/s/pg0) lol").as_deref(), Some("puyop.com/s/pg0"));
        assert_eq!(address("https://notpuyop.com/s/pg0"), None);
    }
}
