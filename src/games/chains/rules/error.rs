//! Why the rules refuse a setup or an action.

use super::field::RowsError;
use crate::play::{LinkError, errors};

errors! {
    pub enum RulesError from [Link(LinkError), Rows(RowsError)] {
        SeatCount { text: String }: "Chains is for one or two players, not {0}.", "連鎖は1人か2人で遊びます。{0}は使えません。";
        NoSuchPlayer { text: String }: "Each player must be human, a rival such as fox, or cpu1 to cpu5, not {0}.",
            "プレイヤーは human か、fox などのライバルか、cpu1 から cpu5 のどれかにしてください。{0}は使えません。";
        NotAnAction: "A move looks like 45k9: the ticks since the last one, a letter from a to x, and the soft-drop points.",
            "手は 45k9 のように、前の手からのフレーム数、a から x の文字、落下ボーナスの順に書きます。";
        Over: "The game is already over.", "ゲームはもう終わっています。";
        TooLate { most: u16 }: "Moves are never more than {0} ticks apart.", "手と手の間は{0}フレームまでです。";
        NoPair: "That player has no pair to place at that moment.", "その時点では、そのプレイヤーに置ける組がありません。";
        OutOfReach: "The pair cannot get there.", "その場所には置けません。";
        TooManyPoints: "The pair cannot have earned that many soft-drop points.", "落下ボーナスが多すぎます。";
    }
}
