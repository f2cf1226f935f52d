//! The story of the golden key, which hops from one of the cast to the next and makes each wind up the tin army.

use crate::play::Text;
use crate::play::text::texts;

texts! {
    LINE_1: "I only found the golden key! Look, it's hopping away!", "金のねじをひろっただけなの。あっ、にげていく！";
    LINE_2: "The key made me wind them. Now it's over the river!", "ねじが勝手にまかせるの。こんどは川の向こうだ！";
    LINE_3: "A key! I wonder how fast these rams can go.", "ねじだ！このつき車、どれだけ速いのかな。";
    LINE_4: "It's my key now, and I've built walls.", "ねじはぼくのもの。かべも作ったよ。";
    LINE_5: "What does the round one do? It's fizzing!", "この丸いの、なあに？パチパチいってる！";
    LINE_6: "Nobody crosses my bridge. Ask the ogre!", "このはしは通さないよ。オニがいるからね！";
    LINE_7: "It's run off into the sand. Let me come too!", "砂の海へにげたよ。いっしょに行かせて！";
    LINE_8: "There was a name on the key. It said “Tatsu”.", "ねじに名前があったよ。「タツ」だって。";
    LINE_9: "Taking it home? Play one game with me first.", "とどけに行くの？その前に、ひと勝負！";
    LINE_10: "Oops. I've turned your swords into spades.", "しまった。みんなの武器をシャベルに変えちゃった。";
    LINE_11: "Caught you! And the key is mine.", "つかまえた！ねじもいただきだ。";
    LINE_12: "It slipped through my paws, into the lake!", "手がすべって、水の中に落としちゃった！";
    LINE_13: "I flew too high. Toys are falling on both villages!", "高くとびすぎた。二つの村におもちゃが落ちる！";
    LINE_14: "My key! Now somebody has to play with me.", "わしのねじだ！さあ、だれか遊んでおくれ。";
    LINE_15: "I only wanted friends to play with. Again tomorrow?", "遊ぶ友だちがほしかったんだ。あしたもまた、いいかな？";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    /// The rival who has just been beaten.
    Friend,
    /// The one who has the key now.
    Rival,
}

pub struct Page {
    pub speaker: Speaker,
    pub line: Text,
    /// A diorama. The friend stands on its left and the rival on its right.
    pub scene: [&'static str; 5],
}

const fn page(speaker: Speaker, line: Text, scene: [&'static str; 5]) -> Page {
    Page { speaker, line, scene }
}

/// The page that follows each battle of the campaign.
pub static PAGES: [Page; 15] = {
    use Speaker::{Friend, Rival};
    [
        page(Friend, LINE_1, ["TH.T..P", ".......", ".sssss.", "~.S.1..", "~~..0.2"]),
        page(Friend, LINE_2, ["T..~.FP", "...~...", "...~...", ".SE~~0.", "T.R~~.1"]),
        page(Rival, LINE_3, ["H.T..P.", ".......", ".sssss.", ".S..3s3", "T.A..3s"]),
        page(Rival, LINE_4, ["T.H#1#P", "...#...", "...#...", ".E.###.", "A..#1.1"]),
        page(Rival, LINE_5, ["T.T.T.T", ".......", "..sss..", "S..505.", ".A..5.r"]),
        page(Rival, LINE_6, ["P.~~~.P", "..~~~..", "..s4s..", ".S~~~0.", "A.~~~.1"]),
        page(Friend, LINE_7, ["T.sssrs", "..sssss", "..sssss", ".Rss2ss", "S.ssrss"]),
        page(Friend, LINE_8, ["ss.~~#1", "s..~~..", "...~...", "sA.~2..", "s.A~~~~"]),
        page(Rival, LINE_9, ["~.....~", ".......", ".......", ".R.0.1.", "~.R.0.~"]),
        page(Friend, LINE_10, ["H.T..P.", "...#...", "...#...", ".E.~.3.", "E.E~~.0"]),
        page(Rival, LINE_11, ["P.r.r.P", ".......", "..###..", ".#SEA#0", ".#####1"]),
        page(Friend, LINE_12, ["T.~~~~~", "..~~~~~", "...sss~", ".S~~~~~", "A.~~~~~"]),
        page(Rival, LINE_13, ["H0.T.2H", ".......", "...~...", "H..~.5H", ".SA~R.."]),
        page(Rival, LINE_14, ["P.r####", "..r....", "..r....", "SA.0.4.", "RE.r1.2"]),
        page(Rival, LINE_15, ["THT.THT", ".......", ".sssss.", "S0A4R1E", "T3.2.5T"]),
    ]
};
