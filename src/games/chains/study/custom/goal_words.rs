//! A goal as a sentence.

use super::{Goal, GoalKind, Subject};
use crate::play::Text;
use crate::play::text::texts;

// Each sentence is given the number, "exactly" or "at least", and the subject.
texts! {
    CHAIN: "Make a chain of {1} {0}.", "{1}{0}連鎖しましょう。";
    CHAIN_CLEAR: "Make a chain of {1} {0} that leaves no {2}.", "{1}{0}連鎖して、{2}を全部消しましょう。";
    CLEAR: "Leave no {0}.", "{0}を全部消しましょう。";
    COLOURS: "Pop {1} {0} {0?colour|colours} in all.", "合わせて{1}{0}色消しましょう。";
    BLOBS: "Pop {1} {0} {2} in all.", "{2}を合わせて{1}{0}個消しましょう。";
    LINK_COLOURS: "Pop {1} {0} {0?colour|colours} at once.", "同時に{1}{0}色消しましょう。";
    LINK_BLOBS: "Pop {1} {0} {2} at once.", "{2}を同時に{1}{0}個消しましょう。";
    LINK_GROUPS: "Pop {1} {0} {0?group|groups} of {2} at once.", "{2}を同時に{1}{0}か所で消しましょう。";
    GROUP: "Pop a group of {1} {0} {2}.", "{2}を{1}{0}個つなげて消しましょう。";
    EXACTLY: "exactly", "ちょうど";
    AT_LEAST: "at least", "少なくとも";
    ALL: "blobs of any kind", "色つきとおじゃま";
    RED: "red blobs", "赤";
    GREEN: "green blobs", "緑";
    BLUE: "blue blobs", "青";
    YELLOW: "yellow blobs", "黄";
    PURPLE: "purple blobs", "紫";
    GARBAGE: "garbage blobs", "おじゃま";
    ONE_GARBAGE: "garbage blob", "おじゃま";
    ANY_COLOUR: "coloured blobs", "色つき";
}

impl Subject {
    pub fn words(self) -> Text {
        [ALL, RED, GREEN, BLUE, YELLOW, PURPLE, GARBAGE, ANY_COLOUR][self.index()].clone()
    }
}

impl Goal {
    pub fn words(self) -> Text {
        let sentence = match self.kind {
            GoalKind::Clear => return CLEAR.with(&[&self.subject.words()]),
            GoalKind::Chain => CHAIN,
            GoalKind::ChainClear => CHAIN_CLEAR,
            GoalKind::Colours => COLOURS,
            GoalKind::Blobs => BLOBS,
            GoalKind::LinkColours => LINK_COLOURS,
            GoalKind::LinkBlobs => LINK_BLOBS,
            GoalKind::LinkGroups => LINK_GROUPS,
            GoalKind::Group => GROUP,
        };
        // Only garbage can pop alone.
        let is_one = self.subject == Subject::Garbage
            && self.number == 1
            && matches!(self.kind, GoalKind::Blobs | GoalKind::LinkBlobs);
        let subject = if is_one { ONE_GARBAGE } else { self.subject.words() };
        sentence.with(&[&self.number, &if self.or_more { AT_LEAST } else { EXACTLY }, &subject])
    }
}
