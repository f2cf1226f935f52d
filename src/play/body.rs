//! What a chat message is about, without the marks and words that surround it.

/// The contents of a text's code fences, one after another, or nothing if it has none.
pub fn fenced(text: &str) -> Option<String> {
    let without_tag = |code: &'_ str| match code.split_once('\n') {
        Some((tag, rest))
            if (1..12).contains(&tag.trim().len()) && tag.trim().chars().all(|c| c.is_ascii_lowercase()) =>
        {
            rest.to_owned()
        }
        _ => code.to_owned(),
    };
    let fences: Vec<String> = text.split("```").skip(1).step_by(2).map(without_tag).collect();
    (!fences.is_empty()).then(|| fences.join("\n"))
}

/// Reads a map or a field, which may stand in a code fence, in a quotation, or between sentences. `read` gives
/// nothing for a text that it does not recognise.
pub fn read_block<T, E>(text: &str, read: impl Fn(&str) -> Option<Result<T, E>>) -> Option<Result<T, E>> {
    let whole = read(text);
    let body =
        Some(body(text)).filter(|body| !matches!(whole, Some(Ok(_))) && body != text && !body.is_empty());
    match body.and_then(|body| read(&body)) {
        Some(Err(problem)) if !text.contains("```") && !text.starts_with('>') => whole.or(Some(Err(problem))),
        inner => inner.or(whole),
    }
}

fn body(text: &str) -> String {
    let code = fenced(text);
    let lines: Vec<&str> = code
        .as_deref()
        .unwrap_or(text)
        .lines()
        .map(|line| line.trim_start_matches(['>', ' ']).trim_end())
        .collect();
    let is_wanted = |line: &&str| !line.is_empty() && !is_sentence(line);
    let (first, last) = (lines.iter().position(is_wanted), lines.iter().rposition(is_wanted));
    first.zip(last).map(|(first, last)| lines[first..=last].join("\n")).unwrap_or_default()
}

/// A level's own `name` and `tip` lines are no sentences, whatever they say.
fn is_sentence(line: &str) -> bool {
    let has_kana = line.contains(|c| ('ぁ'..='ん').contains(&c));
    let is_wordy = line.split(' ').count() > 2 && !line.contains(|c: char| c.is_ascii_digit());
    let is_level_line =
        ["name ", "tip ", "goal "].iter().any(|key| line.to_ascii_lowercase().starts_with(key));
    let has_word = line.split(' ').any(|word| word.chars().filter(char::is_ascii_lowercase).count() > 1);
    !is_level_line && (has_kana || has_word && (is_wordy || line.ends_with([':', '!', '?'])))
}
