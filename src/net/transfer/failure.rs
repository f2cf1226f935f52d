//! Why a transfer did not finish. Devices tell each other, so each sentence must be true on both screens.

use serde::{Deserialize, Serialize};

use crate::play::errors;

errors! {
    #[derive(Serialize, Deserialize)]
    pub enum Failure {
        Cancelled: "The transfer was cancelled.", "とりやめました。";
        Taken: "Another device opened this link first. Cancel on the sending device, and make a new link.",
            "ほかの端末が先にこのリンクを開きました。送る側でとりやめて、新しいリンクを作ってください。";
        Gone: "The other device has gone.", "もう一台の端末がいなくなりました。";
        Unanswered: "The sending device did not answer. Make a new link there, and keep it on screen.",
            "送る側の端末から返事がありません。新しいリンクを作って、その画面を開いたままにしてください。";
        Unreachable: "The relay cannot be reached. Check the connection, or use a backup file.",
            "中継サーバーにつながりません。接続を確かめるか、バックアップのファイルを使ってください。";
        NoRoom: "Saving is blocked on the receiving device, or it has no room for the progress.",
            "受けとる側の端末で、保存ができないか、空きが足りません。";
        TooBig: "The progress is too big to send: the limit is 16 MB.", "記録が大きすぎて送れません。上限は16MBです。";
        Damaged: "What arrived was not a sound backup.", "とどいた記録がこわれていました。";
        SenderIsNewer: "The sending device has a newer Goraku. Update the receiving one, then try again.",
            "送る側の五楽のほうが新しい版です。受けとる側を更新してから、もう一度ためしてください。";
        ReceiverIsNewer: "The receiving device has a newer Goraku. Update the sending one, then try again.",
            "受けとる側の五楽のほうが新しい版です。送る側を更新してから、もう一度ためしてください。";
    }
}
