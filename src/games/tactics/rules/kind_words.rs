//! What each kind of unit is called, and the sentence that says what it does.

use std::borrow::Cow;

use super::Kind;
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

impl Kind {
    /// The kind that levels and links call by this word.
    pub fn named(word: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name().get(Language::English) == word)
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
        if self == Self::Cottage && has_village { SHARED_HOME } else { self.about() }
    }
}

impl Say for Kind {
    fn say(&self, language: Language) -> Cow<'_, str> {
        self.name().get(language).to_owned().into()
    }
}
