//! What can go wrong in a room, each with the plain sentence that a player is shown.

use crate::play::errors;

errors! {
    pub enum Trouble {
        BadKey: "This invitation is cut short or damaged. Ask for it again.", "この招待リンクは途中で切れているか、こわれています。もう一度もらってください。";
        /// Anybody can write to a relay, so this is no news to a player.
        NotForThisRoom: "A message that is not for this room was ignored.", "この部屋のものではないメッセージを読みとばしました。";
        TooLarge: "A message that was too large was ignored.", "大きすぎるメッセージを読みとばしました。";
        Unreadable: "A device in this room sent something that could not be read, and it was ignored.",
            "この部屋の端末から読めないものが来たので、読みとばしました。";
        Forged: "A device in this room tried to act for somebody else, and was ignored.",
            "この部屋の端末がほかの人のふりをしたので、読みとばしました。";
        Illegal: "A move that the rules do not allow was ignored.", "ルールに合わない手を読みとばしました。";
        TheyAreNewer: "Your friend has a newer Goraku. Update, then open the room again.",
            "相手の五楽のほうが新しい版です。更新してから、もう一度部屋を開いてください。";
        TheyAreOlder: "Your friend has an older Goraku, and needs to update it.", "相手の五楽が古い版です。更新してもらってください。";
        Diverged: "The same moves gave another game on another device. Update Goraku on both.",
            "同じ手なのに、ほかの端末では別の局面になりました。両方の五楽を更新してください。";
        NotNow: "That cannot be done just now.", "いまはできません。";
    }
}
