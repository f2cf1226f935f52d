//! The pages of how to play.

use crate::games::chains::art::pictures;
use crate::play::text::texts;
use crate::ui::Lesson;

texts! {
    POPPING: "Join four blobs of one colour, side to side or on top of each other, and they pop.",
        "同じ色を、たてか横に4つつなげると消えます。";
    CHAINING: "What is above falls. If that joins four more, they pop too: a chain! Each link scores far more than the last.",
        "消えると上のものが落ちます。それでまた4つつながれば連鎖！続くほどスコアがぐんとのびます。";
    STAIRS: "Build stairs: stack three of each colour in a column, with the fourth waiting on top of the next column, ready to fall.",
        "まずは階段積み。同じ色を3つ積み、4つ目は、先に消える列の上にのせておきます。";
    GARBAGE: "In versus, chains send garbage. Chain back to cancel what waits above you, or pop beside it once it lands.",
        "対戦では連鎖でおじゃまを送ります。予告は連鎖で相殺でき、落ちたものはとなりで消すと消えます。";
    LOSING: "Pairs come in at the cross. Fill that cell and you are out, so keep the third column low.",
        "×印のマスがうまると負けです。左から3列目は積みすぎないようにしましょう。";
    TOUCHING: "Drag sideways to move. Tap the left or right half to turn. Pull down to drop. For buttons, pause and choose Controls.",
        "横になぞって移動、左右どちらかをタップして回転、下に引いて落下。一時停止の「操作」でボタンにもできます。";
    TYPING: "On a keyboard, the arrows move and drop, Z and X turn, and Esc pauses. Change the keys under Controls.",
        "キーボードでは、矢印で移動と落下、ZとXで回転、Escで一時停止。キーは「操作」で変えられます。";
}

pub const LESSONS: &[Lesson] = &[
    Lesson { picture: pictures::popping, text: POPPING },
    Lesson { picture: pictures::touching, text: TOUCHING },
    Lesson { picture: pictures::typing, text: TYPING },
    Lesson { picture: pictures::chaining, text: CHAINING },
    Lesson { picture: pictures::stairs, text: STAIRS },
    Lesson { picture: pictures::garbage, text: GARBAGE },
    Lesson { picture: pictures::losing, text: LOSING },
];
