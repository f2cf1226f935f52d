//! The kinds of unit, with their sides, stats and words.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use self::Kind::*;
use super::Gait;
use crate::play::text::texts;
use crate::play::{Language, Say, Text};

texts! {
    SOLDIER: "soldier", "兵士";
    ARCHER: "archer", "弓兵";
    RIDER: "rider", "騎兵";
    ENGINEER: "engineer", "工兵";
    RAIDER: "raider", "山ぞく";
    SLINGER: "slinger", "石投げ";
    MORTAR: "mortar", "大づつ";
    RAM: "ram", "つき車";
    OGRE: "ogre", "オニ";
    BOMBER: "bomber", "バクダン";
    COTTAGE: "cottage", "家";
    ANGLER: "angler", "つり名人";
    TRICKSTER: "trickster", "化けだぬき";
    LEAPER: "leaper", "とびガエル";
    GUARD: "guard", "守りガメ";
    WRESTLER: "wrestler", "力士";
    MAGNET: "magnet", "じしゃく";
    SPINNER: "spinner", "コマ";
    LANCER: "lancer", "やり兵";
    STOKER: "stoker", "火投げ";
    KITE: "kite", "たこ";
    DRUMMER: "drummer", "たいこ";
    SNOWPLOUGH: "snowplough", "雪かき車";
    DREDGER: "dredger", "どろほり船";
    FURNACE: "furnace", "大かまど";
    BLOW: "Strikes the next square and pushes.", "となりのマスをたたいて、おします。";
    ARROW: "Shoots over anything, 2 to 4 squares in a line, and pushes.",
        "まっすぐ2から4マス先を、何でもこえてうち、おします。";
    LANCE: "Drives its target back two squares. Sand costs it 3 steps, and rock 5.",
        "となりの相手を2マスおします。砂地は3歩、岩場は5歩かかります。";
    SPADE: "Raises a wall, clears a wall or rock, fills in water, or shoves a unit.",
        "かべを作る、かべや岩をどける、水をうめる、ユニットをおす、のどれかをします。";
    STONE: "Hits the first thing in a line.", "まっすぐ先の、最初のものに当てます。";
    SHELL: "Lobs a shell over anything, 2 to 5 squares in a line.", "まっすぐ2から5マス先を、何でもこえてうちます。";
    CHARGE: "Charges in a line and pushes what it hits. It breaks walls, and cannot stop for water.",
        "まっすぐ走って、当たったものをおします。かべをこわし、水には落ちます。";
    SWEEP: "Sweeps three squares. Nothing can push it.", "前の3マスをなぎはらいます。おしても動きません。";
    BURST: "Bursts on all eight squares around, when it strikes or falls.",
        "こうげきするときも、たおれるときも、まわり8マスをふきとばします。";
    HOME: "If one falls, the battle is lost.", "一つでもこわされると負けです。";
    SHARED_HOME: "Damage to it costs the village as much.", "家が受けたダメージだけ、村の体力がへります。";
    HOOK: "Hooks the first unit within 4 squares in a line, over water, and reels it in.",
        "まっすぐ4マス先までの最初の相手を、水ごしでもつって、引きよせます。";
    SWAP: "Swaps places with any unit up to 3 squares away in a line.", "まっすぐ3マス先までの相手と、場所を入れかえます。";
    LEAP: "Leaps 2 or 3 squares over anything, and pushes away all that stands beside its landing.",
        "何でもこえて2か3マスとび、おりた所のまわりをおします。";
    SHIELD: "Shields a friend or a cottage up to 3 squares away from one blow, or shoves an enemy.",
        "まっすぐ3マス先までの味方や家を、たてで一度守ります。となりの敵はおします。";
    THROW: "Throws a neighbour, however heavy, to the square behind it.", "となりの相手を、重くても、自分の後ろへ投げます。";
    ATTRACT: "Hits the first unit in a line, over water, and drags it close.",
        "まっすぐ先の最初の相手を、水ごしでもこうげきして、引きよせます。";
    WHIRL: "Strikes and pushes all four of its neighbours.", "となりの4マスをたたいて、おします。";
    PIERCE: "Pierces two squares in a line.", "まっすぐ2マスをつらぬきます。";
    COAL: "Lobs a burning coal 2 to 4 squares in a line, and sets the ground on fire.",
        "まっすぐ2から4マス先へ火を投げて、地面をもやします。";
    SWOOP: "Flies over any ground and strikes the next square. It never drowns, slides or burns.",
        "どんな地形もとびこえて、となりをたたきます。水も氷も火も平気です。";
    DRUM: "While it stands, every other enemy does 1 more damage.", "これがいる間、ほかの敵のダメージが1ふえます。";
    PLOUGH: "Charges in a line. Only a crash hurts it: make it run into a wall or another toy.",
        "まっすぐ走ります。こうげきはききません。かべか、ほかの敵につっこませよう。";
    DREDGE: "Drops its bucket 2 to 4 squares away, and digs water. Only a toy that drowns hurts it, by clogging its pump.",
        "2から4マス先をたたき、水をほります。こうげきはききません。敵を水に落として、ポンプをつまらせよう。";
    BLAZE: "Breathes fire over three squares. Only smothering hurts it: end the turn with three of its sides blocked.",
        "3マスに火をはきます。こうげきはききません。三方をふさいでターンを終えよう。";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Ours,
    Theirs,
    /// The cottages, which the player defends but does not move.
    Village,
}

impl Side {
    /// The most units of this side that a level can start with.
    pub const fn most(self) -> usize {
        [4, 7, 5][self as usize]
    }
}

/// An expedition's link spells a kind by its place here, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Soldier,
    Archer,
    Rider,
    Engineer,
    Raider,
    Slinger,
    Mortar,
    Ram,
    Ogre,
    Bomber,
    Cottage,
    Angler,
    Trickster,
    Leaper,
    Guard,
    Wrestler,
    Magnet,
    Spinner,
    Lancer,
    Stoker,
    Kite,
    Drummer,
    Snowplough,
    Dredger,
    Furnace,
}

/// A unit's health, steps and power. A link carries them, so that tuning the defaults breaks no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stats {
    pub health: u8,
    pub steps: u8,
    /// The damage of its attack.
    pub power: u8,
}

impl Stats {
    /// The highest value of each stat.
    pub const MOST: u8 = 9;
}

impl Kind {
    /// The animals and the enemies of the campaign and of skirmishes.
    pub const OURS: [Self; 4] = [Soldier, Archer, Rider, Engineer];
    pub const THEIRS: [Self; 6] = [Raider, Slinger, Mortar, Ram, Ogre, Bomber];

    pub const ANIMALS: [Self; 9] =
        [Soldier, Archer, Rider, Engineer, Angler, Trickster, Leaper, Guard, Wrestler];
    /// Every enemy but the bosses.
    pub const TOYS: [Self; 12] =
        [Raider, Slinger, Mortar, Ram, Ogre, Bomber, Magnet, Spinner, Lancer, Stoker, Kite, Drummer];
    pub const BOSSES: [Self; 3] = [Snowplough, Dredger, Furnace];

    /// All that the campaign uses.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::OURS.into_iter().chain(Self::THEIRS).chain([Cottage])
    }

    /// Every kind that a level can have, the expedition's included.
    pub fn every() -> impl Iterator<Item = Self> {
        Self::ANIMALS.into_iter().chain(Self::TOYS).chain(Self::BOSSES).chain([Cottage])
    }

    /// The kind that levels and links call by this word.
    pub fn named(word: &str) -> Option<Self> {
        Self::every().find(|kind| kind.name().get(Language::English) == word)
    }

    /// The one letter that stands for it in an expedition's link.
    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::every().find(|kind| kind.letter() == letter)
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        match self {
            Soldier | Archer | Rider | Engineer | Angler | Trickster | Leaper | Guard | Wrestler => {
                Side::Ours
            }
            Cottage => Side::Village,
            _ => Side::Theirs,
        }
    }

    /// A boss takes no damage but from its own weakness, and never drowns. Its fall wins the battle.
    #[inline(always)]
    pub fn is_boss(self) -> bool {
        matches!(self, Snowplough | Dredger | Furnace)
    }

    /// The default stats, which a level may override.
    pub fn stats(self) -> Stats {
        let (health, steps, power) = match self {
            Soldier => (4, 4, 2),
            Archer => (2, 3, 1),
            Rider => (3, 6, 1),
            Engineer => (3, 4, 0),
            Raider => (3, 4, 2),
            Slinger => (2, 3, 1),
            Mortar => (2, 2, 2),
            Ram => (3, 3, 2),
            Ogre => (5, 3, 3),
            Bomber => (2, 4, 2),
            Cottage => (3, 0, 0),
            Angler => (3, 4, 1),
            Trickster => (3, 4, 1),
            Leaper => (3, 3, 1),
            Guard => (5, 4, 1),
            Wrestler => (4, 4, 2),
            Magnet => (3, 3, 1),
            Spinner => (3, 4, 1),
            Lancer => (3, 3, 2),
            Stoker => (2, 3, 1),
            Kite => (2, 5, 1),
            Drummer => (2, 2, 0),
            Snowplough => (3, 3, 2),
            Dredger => (3, 2, 2),
            Furnace => (3, 2, 1),
        };
        Stats { health, steps, power }
    }

    /// How far along a row or column it aims.
    #[inline]
    pub fn reach(self) -> RangeInclusive<u8> {
        match self {
            Archer | Stoker | Dredger => 2..=4,
            Angler => 1..=4,
            Trickster | Guard => 1..=3,
            Leaper => 2..=3,
            // It never aims.
            Drummer => RangeInclusive::new(1, 0),
            Mortar => 2..=5,
            _ => 1..=1,
        }
    }

    /// Whether its attack runs along a line to the first thing in the way, however far that is.
    #[inline(always)]
    pub fn has_lane(self) -> bool {
        matches!(self, Slinger | Ram | Magnet | Snowplough)
    }

    /// How many squares in a line its attack covers.
    #[inline(always)]
    pub fn length(self) -> u8 {
        match self {
            Lancer => 2,
            Furnace => 3,
            _ => 1,
        }
    }

    /// How many squares its attack pushes.
    #[inline]
    pub fn push(self) -> u8 {
        match self {
            Rider => 2,
            Soldier | Archer | Engineer | Raider | Ram => 1,
            Leaper | Guard | Spinner | Snowplough => 1,
            _ => 0,
        }
    }

    /// Whether pushes and pulls leave it where it is.
    #[inline]
    pub fn is_heavy(self) -> bool {
        matches!(self, Ogre | Cottage | Dredger | Furnace)
    }

    #[inline]
    pub fn gait(self) -> Gait {
        match self {
            Rider => Gait::Mounted,
            Kite => Gait::Flying,
            _ if self.side() == Side::Theirs => Gait::Clockwork,
            _ => Gait::Foot,
        }
    }

    /// The name in lower case, to go inside a sentence.
    pub fn name(self) -> Text {
        static NAMES: [Text; 25] = [
            SOLDIER, ARCHER, RIDER, ENGINEER, RAIDER, SLINGER, MORTAR, RAM, OGRE, BOMBER, COTTAGE, ANGLER,
            TRICKSTER, LEAPER, GUARD, WRESTLER, MAGNET, SPINNER, LANCER, STOKER, KITE, DRUMMER, SNOWPLOUGH,
            DREDGER, FURNACE,
        ];
        NAMES[self as usize].clone()
    }

    /// What it does, in a sentence or two.
    pub fn about(self) -> Text {
        static ABOUT: [Text; 25] = [
            BLOW, ARROW, LANCE, SPADE, BLOW, STONE, SHELL, CHARGE, SWEEP, BURST, HOME, HOOK, SWAP, LEAP,
            SHIELD, THROW, ATTRACT, WHIRL, PIERCE, COAL, SWOOP, DRUM, PLOUGH, DREDGE, BLAZE,
        ];
        ABOUT[self as usize].clone()
    }

    /// Like [`Kind::about`], for a level with or without a village that shares its health.
    pub fn about_in(self, has_village: bool) -> Text {
        if self == Cottage && has_village { SHARED_HOME } else { self.about() }
    }
}

impl Say for Kind {
    fn say(&self, language: Language) -> Cow<'_, str> {
        self.name().get(language).to_owned().into()
    }
}
