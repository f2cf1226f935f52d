//! What each animal says. They are kind, and none names a game, so that all games can use them.

use crate::play::text::texts;
use crate::play::{Animal, Text};

/// What has just happened, as the animal sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    Greeting,
    /// It has gained something: a piece, a pair, a goal.
    Gain,
    /// It has lost something, or is about to.
    Trouble,
    Won,
    Lost,
}

impl Moment {
    pub const ALL: [Self; 5] = [Self::Greeting, Self::Gain, Self::Trouble, Self::Won, Self::Lost];
}

texts! {
    DOG_GREETS: "Let's play! Let's play!", "あそぼ！あそぼ！";
    DOG_GLOATS: "Got it! Woof!", "とったワン！";
    DOG_SWEATS: "Oh, my tail!", "しっぽが ふるえる…";
    DOG_WINS: "That was fun! Again?", "たのしかった！もういっかい？";
    DOG_LOSES: "You did it! Woof woof!", "すごいワン！";
    DUCK_GREETS: "It's my first time too!", "ぼくも はじめてなんだ！";
    DUCK_GLOATS: "Ooh, did I do that?", "わあ、できちゃった！";
    DUCK_SWEATS: "Peep! Oh no!", "ピッ！たいへん！";
    DUCK_WINS: "I won? You'll get me next!", "かてた？つぎは きみだね！";
    DUCK_LOSES: "Wow! Teach me that!", "すごーい！おしえて！";
    SHEEP_GREETS: "I'll try to stay awake.", "ねないように がんばるね。";
    SHEEP_GLOATS: "Just like in my dream.", "ゆめで みたとおり〜。";
    SHEEP_SWEATS: "Now I'm wide awake!", "めが さめちゃった！";
    SHEEP_WINS: "That was cosy. Once more?", "いいきもち。もういちど？";
    SHEEP_LOSES: "Lovely. Well played.", "すてき。じょうずだね〜。";
    MOUSE_GREETS: "Small, but quick!", "ちいさくても すばやいよ！";
    MOUSE_GLOATS: "Nibble, nibble!", "いただきチュー！";
    MOUSE_SWEATS: "Eek! Where's my hole?", "チュー！あなは どこ？";
    MOUSE_WINS: "Just by a whisker!", "ひげ いっぽんの さだね！";
    MOUSE_LOSES: "You earned my cheese!", "チーズを あげちゃう！";
    HARE_GREETS: "Race you! Ready?", "きょうそうだ！よーい…";
    HARE_GLOATS: "Hop, hop, hooray!", "ぴょんぴょーん！";
    HARE_SWEATS: "I hopped too soon!", "とびだしすぎた！";
    HARE_WINS: "Phew, you nearly had me!", "ふう、あぶなかった！";
    HARE_LOSES: "You caught me! Bravo!", "おいつかれた！おみごと！";
    FROG_GREETS: "Lovely weather for a game.", "あそびびより だケロ。";
    FROG_GLOATS: "Splash! Right on it.", "ちゃぽん！いただきケロ。";
    FROG_SWEATS: "Is that rain, or sweat?", "あめかな？あせかな？";
    FROG_WINS: "Jump back in soon!", "また とびこんでおいで！";
    FROG_LOSES: "What a leap! Well done!", "だいジャンプだケロ！";
    BEE_GREETS: "Busy, busy! Let's begin.", "ぶんぶん！はじめましょ。";
    BEE_GLOATS: "Sweet as honey!", "はちみつみたいに あまい！";
    BEE_SWEATS: "Ouch, that stings!", "チクッと きたわ！";
    BEE_WINS: "Good work. Keep buzzing!", "いいちょうし。そのままね！";
    BEE_LOSES: "You're the bee's knees!", "はなまるを あげる！";
    BOAR_GREETS: "I only go forward!", "まっすぐ いくぞー！";
    BOAR_GLOATS: "Coming through!", "どいた どいたー！";
    BOAR_SWEATS: "Where are my brakes?", "と、とまれない！";
    BOAR_WINS: "Good charge! Come again!", "いい あたりだ！また こい！";
    BOAR_LOSES: "You stopped me! Great!", "とめられた！やるなあ！";
    CAT_GREETS: "Oh, all right. One game.", "しかたないニャ。いっかいね。";
    CAT_GLOATS: "Pounce! Purr.", "つかまえたニャ。";
    CAT_SWEATS: "My fur is on end!", "けが さかだつニャ！";
    CAT_WINS: "Not bad. You may stay.", "わるくないニャ。また きてね。";
    CAT_LOSES: "I'm impressed. Really!", "ほんとに すごいニャ！";
    PENGUIN_GREETS: "I dressed up for this.", "おしゃれして きました。";
    PENGUIN_GLOATS: "Smooth as ice.", "すいーっと いきました。";
    PENGUIN_SWEATS: "This ice is thin!", "こおりが われそう！";
    PENGUIN_WINS: "A splendid game, thank you.", "よいしょうぶを ありがとう。";
    PENGUIN_LOSES: "So cool! My compliments.", "クールです！おみごと。";
    TANUKI_GREETS: "Watch out for my tricks!", "ばかされないでね！";
    TANUKI_GLOATS: "Ta-da! Surprise!", "どろん！びっくりした？";
    TANUKI_SWEATS: "My leaf is slipping!", "はっぱが おちそう！";
    TANUKI_WINS: "Now you know my trick!", "もう たねは わかったね！";
    TANUKI_LOSES: "You saw through me!", "みやぶられた！あっぱれ！";
    PANDA_GREETS: "No hurry. Snack first?", "のんびり いこうよ。";
    PANDA_GLOATS: "Munch, munch.", "もぐもぐ、うまい。";
    PANDA_SWEATS: "I dropped my bamboo!", "ささを おとしちゃった！";
    PANDA_WINS: "Have a rest, then try again.", "ひとやすみして、また やろう。";
    PANDA_LOSES: "That deserves a hug!", "ぎゅーって したいくらい！";
    FOX_GREETS: "I have a little plan.", "いい さくせんが あるんだ。";
    FOX_GLOATS: "All part of the plan.", "さくせんどおり！";
    FOX_SWEATS: "That wasn't in my plan!", "そんなの きいてないよ！";
    FOX_WINS: "You made me think hard!", "うんと かんがえたよ！";
    FOX_LOSES: "Outfoxed! Clever you!", "きみのほうが うわてだ！";
    WHALE_GREETS: "Let's dive in deep.", "ふかく もぐろうか。";
    WHALE_GLOATS: "Here comes a big wave.", "おおなみが いくよ。";
    WHALE_SWEATS: "I need to come up for air!", "いきつぎ させて！";
    WHALE_WINS: "The tide will turn for you.", "つぎは きみに なみが くるよ。";
    WHALE_LOSES: "A spout of joy for you!", "おいわいの しおふきだ！";
    CRANE_GREETS: "Let us play gracefully.", "うつくしく まいりましょう。";
    CRANE_GLOATS: "Light as a feather.", "はねのように かろやかに。";
    CRANE_SWEATS: "Oh dear, I'm wobbling.", "あら、ぐらぐら します。";
    CRANE_WINS: "You grow better each time.", "たしかに つよくなっています。";
    CRANE_LOSES: "Beautiful. I bow to you.", "おみごと。まいりました。";
    TURTLE_GREETS: "Slow and steady, young one.", "あせらず ゆっくりじゃ。";
    TURTLE_GLOATS: "One step at a time.", "いっぽ いっぽじゃよ。";
    TURTLE_SWEATS: "Time to hide in my shell.", "こうらに かくれたいのう。";
    TURTLE_WINS: "I lost often at your age.", "わしも むかしは まけたもんじゃ。";
    TURTLE_LOSES: "Best game in 100 years!", "ひゃくねんぶりの めいしょうぶ！";
    OWL_GREETS: "What shall we learn today?", "きょうは なにを まなぼうか。";
    OWL_GLOATS: "Hoo! As I foresaw.", "ホウ、よみどおり。";
    OWL_SWEATS: "Hoo? That's not in my book!", "ホウ？ほんに のってない！";
    OWL_WINS: "Look back, and you'll see it.", "ふりかえれば わかるはず。";
    OWL_LOSES: "Now you are the teacher!", "きょうから きみが せんせいだ！";
    DRAGON_GREETS: "Welcome to the very top.", "てっぺんへ ようこそ。";
    DRAGON_GLOATS: "Feel the warmth!", "もえてきたぞ！";
    DRAGON_SWEATS: "My fire is flickering!", "ほのおが きえそうだ！";
    DRAGON_WINS: "Few climb so high. Return!", "よくぞ ここまで。また こい！";
    DRAGON_LOSES: "A new legend is born!", "でんせつの たんじょうだ！";
}

static LINES: [[Text; Moment::ALL.len()]; Animal::ALL.len()] = [
    [DOG_GREETS, DOG_GLOATS, DOG_SWEATS, DOG_WINS, DOG_LOSES],
    [DUCK_GREETS, DUCK_GLOATS, DUCK_SWEATS, DUCK_WINS, DUCK_LOSES],
    [SHEEP_GREETS, SHEEP_GLOATS, SHEEP_SWEATS, SHEEP_WINS, SHEEP_LOSES],
    [MOUSE_GREETS, MOUSE_GLOATS, MOUSE_SWEATS, MOUSE_WINS, MOUSE_LOSES],
    [HARE_GREETS, HARE_GLOATS, HARE_SWEATS, HARE_WINS, HARE_LOSES],
    [FROG_GREETS, FROG_GLOATS, FROG_SWEATS, FROG_WINS, FROG_LOSES],
    [BEE_GREETS, BEE_GLOATS, BEE_SWEATS, BEE_WINS, BEE_LOSES],
    [BOAR_GREETS, BOAR_GLOATS, BOAR_SWEATS, BOAR_WINS, BOAR_LOSES],
    [CAT_GREETS, CAT_GLOATS, CAT_SWEATS, CAT_WINS, CAT_LOSES],
    [PENGUIN_GREETS, PENGUIN_GLOATS, PENGUIN_SWEATS, PENGUIN_WINS, PENGUIN_LOSES],
    [TANUKI_GREETS, TANUKI_GLOATS, TANUKI_SWEATS, TANUKI_WINS, TANUKI_LOSES],
    [PANDA_GREETS, PANDA_GLOATS, PANDA_SWEATS, PANDA_WINS, PANDA_LOSES],
    [FOX_GREETS, FOX_GLOATS, FOX_SWEATS, FOX_WINS, FOX_LOSES],
    [WHALE_GREETS, WHALE_GLOATS, WHALE_SWEATS, WHALE_WINS, WHALE_LOSES],
    [CRANE_GREETS, CRANE_GLOATS, CRANE_SWEATS, CRANE_WINS, CRANE_LOSES],
    [TURTLE_GREETS, TURTLE_GLOATS, TURTLE_SWEATS, TURTLE_WINS, TURTLE_LOSES],
    [OWL_GREETS, OWL_GLOATS, OWL_SWEATS, OWL_WINS, OWL_LOSES],
    [DRAGON_GREETS, DRAGON_GLOATS, DRAGON_SWEATS, DRAGON_WINS, DRAGON_LOSES],
];

pub fn line(animal: Animal, moment: Moment) -> Text {
    LINES[animal as usize][moment as usize].clone()
}
