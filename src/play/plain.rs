//! Text as keyboards, autocorrection and chat apps leave it, in the plain form that readers expect.

/// Marks that take no room: zero-width spaces and joiners, direction marks, soft hyphens and the like.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}')
}

/// Unicode's NFKC, which makes full-width text narrow, and then ASCII's own quotes, dashes, stops and line
/// ends. It is for notation only: a player's own words, such as a level's name, must not pass through it.
///
/// ```
/// assert_eq!(goraku::play::plain("ｂ２ｂ３、“…”\r\n"), "b2b3,\"...\"\n");
/// ```
pub fn plain(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace('\r', "\n");
    if lines.is_ascii() {
        return lines;
    }
    let plain_mark = |c| match c {
        '。' => '.',
        '、' => ',',
        '〜' => '~',
        '“' | '”' | '\u{201e}' => '"',
        '‘' | '’' => '\'',
        '\u{2010}' | '\u{2012}' | '–' | '\u{2212}' => '-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        c => c,
    };
    // Autocorrection makes an em dash of two hyphens.
    nfkc(&lines).replace('—', "--").chars().filter(|&c| !is_invisible(c)).map(plain_mark).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// The page sets this to the browser's own NFKC before the first frame, which spares players Unicode's tables.
#[cfg(target_arch = "wasm32")]
pub static BROWSER_NFKC: std::sync::OnceLock<fn(&str) -> String> = std::sync::OnceLock::new();

#[cfg(target_arch = "wasm32")]
fn nfkc(text: &str) -> String {
    BROWSER_NFKC.get().expect("the page has started")(text)
}
