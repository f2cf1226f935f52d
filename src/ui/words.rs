//! Words that several screens use.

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
    pub LEVEL_NUMBER: "Level {0}", "レベル{0}";
    pub PLAYERS: "Players", "人数";
    pub ON: "On", "オン";
    pub OFF: "Off", "オフ";
    pub NAMED: "{0}: {1}", "{0}：{1}";
}
