//! What the page says.

crate::play::text::texts! {
    pub SEND_TITLE: "Send progress", "記録を送る";
    pub RECEIVE_TITLE: "Receive progress", "記録を受けとる";
    pub SCAN: "Scan this with your other device, or open the link there. Keep this screen open.",
        "もう一台の端末で読みとるか、リンクを開いてください。この画面は開いたままにします。";
    pub LOOKING: "Looking for the sending device. Keep its link on screen there.",
        "送る側の端末をさがしています。そちらの画面は開いたままにしてください。";
    pub COMPARE: "Does your other device show the same animals?", "もう一台の端末にも、同じどうぶつが出ていますか？";
    pub CONFIRM_THERE: "Now confirm on your other device too.", "もう一台の端末でも「はい」をおしてください。";
    pub ROOMS_STAY: "Unfinished games with a friend are not sent.", "ともだちと遊んでいるとちゅうのゲームは、送られません。";
    pub ANIMALS: "The animals are {0}.", "どうぶつは {0} です。";
    pub YES_SEND: "Yes, send", "はい、送る";
    pub YES_IMPORT: "Yes, import", "はい、読み込む";
    pub CANCEL: "Cancel", "とりやめる";
    pub SENDING: "Sending… {0}%", "送っています… {0}%";
    pub RECEIVING: "Receiving… {0}%", "受けとっています… {0}%";
    pub SENT: "Your progress is now on the other device too.", "もう一台の端末にも記録が入りました。";
    pub RECEIVED: "Your progress has arrived, and has been added to what was here.", "記録がとどきました。今あるデータに合わせました。";
    pub NO_RELAY: "This copy of Goraku has no relay to send through. A backup file carries the same progress.",
        "この五楽には中継サーバーがないので、送れません。バックアップのファイルなら、同じ記録をうつせます。";
    pub USE_FILE: "Use a file", "ファイルを使う";
    pub USED: "That link has been opened already. To receive progress, make a new link on the sending device.",
        "このリンクはもう開きました。記録を受けとるには、送る側で新しいリンクを作ってください。";
}
