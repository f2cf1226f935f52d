//! The upgrades that change how an animal plays.

use self::Upgrade::*;
use super::{Kind, Side};
use crate::play::Text;
use crate::play::text::texts;

texts! {
    SWEEP: "Wide Sweep", "なぎはらい";
    SWEEPS: "Its blow also strikes and pushes what stands on each side of the target.", "相手の両どなりも、たたいておします。";
    DASH: "Dash", "とっしん";
    DASHES: "It runs any distance along a line to strike.", "まっすぐどこまでも走って、たたきます。";
    GUST: "Gust", "つむじ風";
    GUSTS: "Its arrow blows aside what stands on each side, and may be aimed at the ground.",
        "矢が両どなりを横へおします。地面もねらえます。";
    FLAME: "Fire Arrow", "火の矢";
    FLAMES: "The ground catches fire under the enemy that it shoots.", "うった敵の足もとに火がつきます。";
    KICK: "Back Kick", "後ろげり";
    KICKS: "It also strikes and pushes what stands behind it.", "後ろにいる相手も、けっておします。";
    BOWL: "Skittles", "玉つき";
    BOWLS: "Whatever its target bumps into is pushed on in turn.", "ぶつけられた相手も、続けておされます。";
    MOAT: "Moat", "ほり";
    MOATS: "It digs water where it would have raised a wall.", "かべを作るかわりに、水をほります。";
    POLE: "Long Spade", "長いシャベル";
    POLES: "It also digs and shoves two squares away, over anything.", "何でもこえて、2マス先もほったり、おしたりできます。";
    TWIN: "Two Rods", "二本ざお";
    TWINS: "It casts behind it too, and reels in both catches.", "後ろにも糸を投げて、両方を引きよせます。";
    TANGLE: "Tangle", "からみ糸";
    TANGLES: "An enemy that it hooks loses its attack.", "つられた敵は、こうげきできなくなります。";
    MUDDLE: "Muddle", "あべこべ";
    MUDDLES: "An enemy that it swaps with aims the opposite way.", "入れかえた敵は、反対の向きをねらいます。";
    FOXFIRE: "Foxfire", "きつね火";
    FOXFIRES: "An enemy that it swaps with lands in fire.", "入れかえた敵の足もとに火がつきます。";
    TRAMPLE: "Trample", "ふみつけ";
    TRAMPLES: "An enemy that it leaps over loses its attack.", "とびこえた敵は、こうげきできなくなります。";
    POND: "Pond", "水たまり";
    PONDS: "It leaves water on the square that it leaps from.", "とび立ったマスが水になります。";
    CANOPY: "Canopy", "大きなこうら";
    CANOPIES: "Whenever it acts, it shields the friends and cottages beside it.", "行動するたびに、となりの味方と家をたてで守ります。";
    SPIN: "Shell Spin", "こうら回し";
    SPINS: "Acting on a neighbour shoves every enemy beside it.", "となりへ行動すると、まわりの敵をすべておします。";
    QUAKE: "Quake", "地ひびき";
    QUAKES: "What it throws pushes away all that stands beside the landing.", "投げた相手が落ちると、そのまわりをおします。";
    SLAM: "Slam", "たたきつけ";
    SLAMS: "With the square behind it blocked, it slams an enemy into the block for 2 more damage.",
        "後ろがふさがっていたら、敵をたたきつけます。ダメージが2ふえます。";
    BALLOON: "Balloon", "風船";
    BALLOONS: "It floats over any ground for 1 step, and never drowns, slides or burns.",
        "どんな地形も1歩でこえます。水も氷も火も平気です。";
    ANCHOR: "Anchor", "いかり";
    ANCHORS: "Nothing pushes it, and neither bumps nor blocking hurt it.", "おされません。ぶつかっても、敵の入口をふさいでも平気です。";
    THORNS: "Thorns", "とげ";
    PRICKS: "An enemy that strikes it takes 2 damage.", "こうげきしてきた敵に、2ダメージを返します。";
    PARASOL: "Parasol", "日がさ";
    SHADES: "Acting without moving first gives it a shield.", "動かずに行動すると、たてがつきます。";
}

/// There are two for each of [`Kind::ANIMALS`], in that order, and then four that suit any animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Upgrade {
    Sweep,
    Dash,
    Gust,
    Flame,
    Kick,
    Bowl,
    Moat,
    Pole,
    Twin,
    Tangle,
    Muddle,
    Foxfire,
    Trample,
    Pond,
    Canopy,
    Spin,
    Quake,
    Slam,
    Balloon,
    Anchor,
    Thorns,
    Parasol,
}

/// How many upgrades belong to one animal alone.
const OWN: usize = 2;

impl Upgrade {
    pub const ALL: [Self; 22] = [
        Sweep, Dash, Gust, Flame, Kick, Bowl, Moat, Pole, Twin, Tangle, Muddle, Foxfire, Trample, Pond,
        Canopy, Spin, Quake, Slam, Balloon, Anchor, Thorns, Parasol,
    ];

    /// The one animal that can have it, or nothing if any can.
    #[inline(always)]
    pub fn owner(self) -> Option<Kind> {
        Kind::ANIMALS.get(self as usize / OWN).copied()
    }

    #[inline(always)]
    pub fn suits(self, kind: Kind) -> bool {
        self.owner().map_or(kind.side() == Side::Ours, |owner| owner == kind)
    }

    /// As levels and links spell it.
    pub fn word(self) -> &'static str {
        let words = "sweep dash gust flame kick bowl moat pole twin tangle muddle foxfire trample pond canopy spin \
            quake slam balloon anchor thorns parasol";
        words.split(' ').nth(self as usize).unwrap_or_default()
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|upgrade| upgrade.word() == word)
    }

    pub fn name(self) -> Text {
        static NAMES: [Text; 22] = [
            SWEEP, DASH, GUST, FLAME, KICK, BOWL, MOAT, POLE, TWIN, TANGLE, MUDDLE, FOXFIRE, TRAMPLE, POND,
            CANOPY, SPIN, QUAKE, SLAM, BALLOON, ANCHOR, THORNS, PARASOL,
        ];
        NAMES[self as usize].clone()
    }

    /// What it does, in a sentence.
    pub fn about(self) -> Text {
        static ABOUT: [Text; 22] = [
            SWEEPS, DASHES, GUSTS, FLAMES, KICKS, BOWLS, MOATS, POLES, TWINS, TANGLES, MUDDLES, FOXFIRES,
            TRAMPLES, PONDS, CANOPIES, SPINS, QUAKES, SLAMS, BALLOONS, ANCHORS, PRICKS, SHADES,
        ];
        ABOUT[self as usize].clone()
    }

    #[inline(always)]
    fn bit(self) -> u8 {
        1 << (self as usize)
            .checked_sub(OWN * Kind::ANIMALS.len())
            .map_or(self as usize % OWN, |shared| OWN + shared)
    }
}

/// One animal's upgrades. The animals share the bits for their own two, so a set is read with its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Upgrades(u8);

impl Upgrades {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn has(self, kind: Kind, upgrade: Upgrade) -> bool {
        self.0 & upgrade.bit() != 0 && upgrade.suits(kind)
    }

    /// The upgrade must suit the animal.
    pub fn add(&mut self, upgrade: Upgrade) {
        self.0 |= upgrade.bit();
    }

    pub fn remove(&mut self, upgrade: Upgrade) {
        self.0 &= !upgrade.bit();
    }

    pub fn iter(self, kind: Kind) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().filter(move |&upgrade| self.has(kind, upgrade))
    }
}
