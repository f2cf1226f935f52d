//! What each group of puzzles teaches.

use super::Form;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    POPS: "First pops", "はじめの一歩";
    POPS_TIP: "Join four of a colour, side to side or end to end, and they pop.",
        "同じ色をたて・よこに4つつなげると消えます。";
    FALLS: "Let it fall", "落としてつなぐ";
    FALLS_TIP: "Pop what is underneath, and what falls may pop too.",
        "下を消して、落ちてきたものをつなげましょう。";
    STAIRS: "Stairs", "階段積み";
    STAIRS_TIP: "Top each column with its neighbour’s colour, then light the end.",
        "となりの列の色を上にのせて、はしから火をつけます。";
    SANDWICHES: "Sandwiches", "はさみ込み";
    SANDWICHES_TIP: "Keep one colour apart with another: pop the filling and the bread meets.",
        "同じ色の間に別の色をはさみます。間の色が消えると上下がつながります。";
    MIXED: "Mix and match", "組み合わせ";
    MIXED_TIP: "Stairs and sandwiches join up. Mend the gaps before you fire.",
        "階段とはさみ込みはつなげられます。足りない所をうめてから発火しましょう。";
    LONG: "Long chains", "大連鎖";
    LONG_TIP: "Find the first pop, follow it link by link, and see where it stops.",
        "最初に消える所から一つずつたどって、止まる所をさがしましょう。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Chapter {
    Pops,
    Falls,
    Stairs,
    Sandwiches,
    Mixed,
    Long,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Pops, Self::Falls, Self::Stairs, Self::Sandwiches, Self::Mixed, Self::Long];

    /// The chapter's name in `assets/chains/puzzles.tsv`.
    pub fn key(self) -> &'static str {
        ["pops", "falls", "stairs", "sandwiches", "mixed", "long"][self as usize]
    }

    pub fn title(self) -> Text {
        [POPS, FALLS, STAIRS, SANDWICHES, MIXED, LONG][self as usize].clone()
    }

    pub fn tip(self) -> Text {
        [POPS_TIP, FALLS_TIP, STAIRS_TIP, SANDWICHES_TIP, MIXED_TIP, LONG_TIP][self as usize].clone()
    }

    /// The form of every chain that solves its puzzles.
    pub fn form(self) -> Form {
        match self {
            Self::Stairs => Form::Stairs,
            Self::Sandwiches => Form::Sandwiches,
            Self::Mixed => Form::Mixed,
            Self::Pops | Self::Falls | Self::Long => Form::Any,
        }
    }
}
