//! Words that several screens use.

use crate::play::{Language, Outcome, Text};

crate::play::text::texts! {
    pub MENU: "Menu", "メニュー";
    pub HELP: "How to play", "あそびかた";
    pub MORE: "More", "その他";
    pub SETTINGS: "Settings", "設定";
    pub SHARE: "Share", "共有";
    pub CLOSE: "Close", "閉じる";
    pub PLAY: "Play", "はじめる";
    pub PLAY_AGAIN: "Play again", "もう一度";
    pub NEW_GAME: "New game", "新しいゲーム";
    pub UNDO: "Undo", "戻す";
    pub REDO: "Redo", "進める";
    pub HINT: "Hint", "ヒント";
    pub BACK: "Back", "前へ";
    pub NEXT: "Next", "次へ";
    pub YOU: "You", "あなた";
    pub COMPUTER: "Computer", "コンピューター";
    pub LEVEL: "Level", "レベル";
    pub PLAYER: "Player {0}", "プレイヤー{0}";
    pub VERSUS: "{0} v {1}", "{0} 対 {1}";
    pub YOU_WIN: "You win!", "あなたの勝ち！";
    pub WINS: "{0} wins!", "{0}の勝ち！";
    pub RESULT: "Result", "結果";
    pub PAUSE: "Pause", "一時停止";
    pub RESUME: "Resume", "再開";
    pub SPEED: "Speed: {0}×", "速さ：{0}倍";
    pub PLAYERS: "Players", "人数";
    pub ON: "On", "オン";
    pub OFF: "Off", "オフ";
    pub BACKUP: "Backup", "バックアップ";
    pub REPLAY: "Replay", "リプレイ";
    pub DAILY: "Daily challenge", "今日のチャレンジ";
    pub MY_GAMES: "My games", "マイゲーム";
    pub MOVES: "{0} {0?move|moves}", "{0}手";
    pub TWO_PLAYERS: "Two players", "ふたりで";
    pub NEEDS_KEYS: "A game for two needs a keyboard or gamepads. Connect one, and press any key or button.",
        "ふたりで遊ぶには、キーボードかゲームパッドが必要です。つないで、キーかボタンを押してください。";
    pub SOLO: "Solo", "ひとり";
    pub WON: "Won", "勝ち";
    pub LOST: "Lost", "負け";
    pub DRAWN: "Drawn", "引き分け";
    pub SOLVED: "Solved", "クリア";
    pub FROM_A_LINK: "This game came from a link, so it earns no stars.", "リンクから開いたゲームなので、星はもらえません。";
    pub NO_HANDICAP: "Win with no handicap for more stars.", "ハンデなしで勝つと、星がふえます。";
    pub LADDER: "Ladder", "はしご";
    pub YOUR_ANIMAL: "Your animal", "あなたのどうぶつ";
    pub WITH_A_FRIEND: "With a friend", "ともだちと";
    pub KEEP_PLAYING: "Keep playing", "続ける";
    pub YOUR_TURN: "Your turn", "あなたの番";
    pub COPY_LINK: "Copy link", "コピー";
    pub SEND: "Send", "送る";
    pub DONE: "Done", "完了";
    pub AND: "{0}, {1}", "{0}、{1}";
    COMMA: ", ", "、";
    SENTENCE: "{0}.", "{0}。";
    pub REVIEW: "Review", "ふり返り";
    pub PUZZLES: "Puzzles", "パズル";
    pub COPY: "Copy", "コピー";
    pub LOAD: "Load", "読み込む";
    pub NAMED: "{0}: {1}", "{0}：{1}";
}

/// How a game ended for the player, as lists show it.
pub fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Won => WON,
        Outcome::Lost => LOST,
        Outcome::Drawn => DRAWN,
    }
}

/// Some texts with commas between them, leaving out the empty ones.
pub fn list(items: impl IntoIterator<Item = Text>) -> Text {
    with_commas(&mut items.into_iter())
}

/// Every square's name in Tactics is built with this, so it avoids [`Text::with`], which is slower.
fn with_commas(items: &mut dyn Iterator<Item = Text>) -> Text {
    const ROOM: usize = 64;
    let mut both = [String::with_capacity(ROOM), String::with_capacity(ROOM)];
    for (index, item) in items.filter(|item| *item != Text::default()).enumerate() {
        for (list, language) in both.iter_mut().zip([Language::English, Language::Japanese]) {
            if index > 0 {
                list.push_str(COMMA.get(language));
            }
            list.push_str(item.get(language));
        }
    }
    both.into()
}

/// Some words with a full stop after them.
pub fn sentence(words: &Text) -> Text {
    SENTENCE.with(&[words])
}

/// Some sentences one after another, unless there are none.
pub fn join(sentences: impl IntoIterator<Item = Text>) -> Option<Text> {
    sentences.into_iter().reduce(|all, next| all.then(&next))
}

/// Minutes and seconds, such as 1:05.
pub fn clock(seconds: u32) -> Text {
    Text::plain(format_args!("{}:{:02}", seconds / 60, seconds % 60))
}
