//! Why a record cannot be read.

use crate::games::shogi::rules::{FenError, Kind, MoveError, ShogiError, Side};
use crate::play::errors;

errors! {
    /// These name no square, because each notation has its own names for them.
    pub enum NotationError from [Fen(FenError), Move(MoveError), Rules(ShogiError)] {
        Unrecognised { text: String }: "{0} is not a position, which looks like gle/1c1/1C1/ELG[] w, nor a game record.",
            "{0}は局面でも棋譜でもありません。局面は gle/1c1/1C1/ELG[] w のように書きます。";
        OtherGame: "This record is of another game, not of Animal Shogi.", "これは動物将棋ではないゲームの棋譜です。";
        OtherHandicap { name: String }: "The record's handicap, {0}, is not one of Animal Shogi's.", "手合割の{0}は動物将棋のものではありません。";
        OnlyAnId { site: &'static str }: "This address holds no moves. Export the game from {0} as KIF or PGN, and paste that.",
            "このアドレスには指し手が入っていません。{0} で棋譜を KIF か PGN に書き出して、貼り付けてください。";
        TwoStarts: "The link's position is not the one that its moves start from.", "リンクの局面と、棋譜のはじめの局面がちがいます。";
        CellCount { cells: usize }: "The drawn board has {0} {0?square|squares}, not 12.", "盤面は12マスのはずですが、{0}マスあります。";
        NoHandCounts: "The board must be followed by six digits for the hands, and then + or - for the turn.",
            "盤面のあとに、持ち駒の数字6けたと、手番の + か - を書いてください。";
        NoTurnMark: "The drawn board needs a * beside the player to move.", "盤面の手番の側に * を書いてください。";
        Unreadable: "This is not a move of Animal Shogi, such as b2b3, C@a2, Cxb3 or 2c2b.",
            "動物将棋の指し手として読めません。指し手は b2b3、▲B2ひよこ のように書きます。";
        WrongSide { turn: Side }: "It is the {0}'s turn.", "{0}の番です。";
        NoLastMove: "It goes to the square of the move before, but there is none.", "前の手がないので、「同」のマスがわかりません。";
        NothingThere { side: Side }: "The {0} has no piece on the square that it starts from.", "動かすマスに{0}の駒がありません。";
        OtherPiece { found: Kind, named: Kind }: "The piece that it moves is the {0}, not the {1}.", "動かすマスにあるのは{1}ではなく{0}です。";
        CannotGo { side: Side, kind: Kind }: "The {0}'s {1} cannot go there.", "{0}の{1}はそこへ行けません。";
        Ambiguous { kind: Kind }: "Two {0}s can go there, and it does not say which.", "そこへ行ける{0}が二枚あり、どちらかわかりません。";
    }
}
