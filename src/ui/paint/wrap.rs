//! Line breaking for English and Japanese.

/// Japanese may break almost anywhere, but reads better in phrases: a word with the hiragana after it.
fn splits_a_phrase(text: &str, at: usize) -> bool {
    let (Some(before), Some(after)) = (text[..at].chars().next_back(), text[at..].chars().next()) else {
        return false;
    };
    let hiragana = |letter: char| ('ぁ'..='ん').contains(&letter);
    before.is_alphanumeric()
        && after.is_alphanumeric()
        && before != 'を'
        && (hiragana(after) || !hiragana(before))
}

/// A number that starts a line, as in "takes 1.", reads like an item of a list, so it stays with the
/// word before it.
fn strands_a_number(text: &str, at: usize) -> bool {
    let follows_word =
        text[..at].strip_suffix(' ').is_some_and(|before| before.ends_with(char::is_alphabetic));
    let rest = text[at..].trim_start_matches(|letter: char| letter.is_ascii_digit());
    follows_word && rest.len() < text.len() - at && rest.starts_with(['.', ','])
}

/// Whether any of the lines that [`wrap`] made of `text` ends in the middle of a phrase.
pub fn cuts_a_phrase(text: &str, lines: &[&str]) -> bool {
    lines.iter().any(|line| splits_a_phrase(text, line.as_ptr().addr() - text.as_ptr().addr() + line.len()))
}

/// Whether a line may not start with a letter: closing punctuation, a small kana, an accent or a part of an emoji.
fn clings(letter: char) -> bool {
    use unicode_linebreak::BreakClass::*;
    matches!(
        unicode_linebreak::break_property(letter.into()),
        ClosePunctuation
            | CloseParenthesis
            | Exclamation
            | InfixSeparator
            | NonStarter
            | ConditionalJapaneseStarter
            | CombiningMark
            | EmojiModifier
            | ZeroWidthJoiner
    )
}

/// The length of the longest start of a word that fits. It has at least one letter, with all that clings to it.
pub fn longest_start(word: &str, fits: impl Fn(&str) -> bool) -> usize {
    let may_cut =
        |&(at, letter): &(usize, char)| at > 0 && !clings(letter) && !word[..at].ends_with('\u{200d}');
    let mut cuts = word.char_indices().filter(may_cut).map(|(at, _)| at).chain([word.len()]);
    let first = cuts.next().unwrap_or(0);
    cuts.take_while(|&cut| fits(&word[..cut])).last().unwrap_or(first)
}

/// Splits text into lines no wider than `width`. Only a word wider than a line is broken.
pub fn wrap(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut fitted) = (0, 0);
    let fits = |from: usize, to: usize| measure(text[from..to].trim_end()) <= width;
    for (end, opportunity) in unicode_linebreak::linebreaks(text)
        .filter(|&(at, _)| !splits_a_phrase(text, at) && !strands_a_number(text, at))
    {
        if fitted > start && !fits(start, end) {
            lines.push(text[start..fitted].trim_end());
            start = fitted;
        }
        while !fits(start, end) {
            let cut = start + longest_start(&text[start..end], |part| fits(start, start + part.len()));
            if cut == end {
                break;
            }
            lines.push(&text[start..cut]);
            start = cut;
        }
        fitted = end;
        if opportunity == unicode_linebreak::BreakOpportunity::Mandatory {
            lines.push(text[start..end].trim_end());
            start = end;
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    fn wrap(text: &str, width: u8) -> Vec<&str> {
        super::wrap(text, width.into(), |line| line.chars().count() as f32)
    }

    #[test]
    fn english_breaks_at_spaces_and_inside_only_overlong_words() {
        assert_eq!(wrap("the lion is safe\nnow", 8), ["the lion", "is safe", "now"]);
        assert_eq!(wrap("a bcdefghij k", 4), ["a", "bcde", "fghi", "j k"]);
        assert_eq!(wrap("Archer takes 1. Ow", 13), ["Archer", "takes 1. Ow"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn japanese_breaks_between_phrases_and_never_before_punctuation() {
        assert_eq!(wrap("小さなライオンをつかまえる", 6), ["小さな", "ライオンを", "つかまえる"]);
        assert_eq!(wrap("あなたの番。どうぞ", 5), ["あなたの", "番。どうぞ"]);
        assert_eq!(wrap("つかまえました。どうぞ", 7), ["つかまえまし", "た。どうぞ"]);
        assert_eq!(wrap("ありがとう、", 5), ["ありがと", "う、"]);
        let text = "コンピューター レベル2";
        assert_eq!([6, 7].map(|width| super::cuts_a_phrase(text, &wrap(text, width))), [true, false]);
    }
}
