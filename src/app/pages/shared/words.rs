//! Words that several pages use.

crate::play::text::texts! {
    pub GORAKU: "Goraku", "五楽";
    pub RECORDS: "Records", "記録";
    pub OPEN_LINK: "Open a link", "リンクを開く";
    pub GONE: "The game is no longer saved here.", "そのゲームはもう保存されていません。";
    pub STREAK: "{0}-day streak", "{0}日連続";
    pub DONE: "{0} of {1} done", "{0} / {1} クリア";
}
