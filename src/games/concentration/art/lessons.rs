//! The game in pictures: its cover and how to play.

use super::avatar::Avatar;
use super::{card, cloth, style, thought};
use crate::games::concentration::rules::Suit::{self, Clubs, Diamonds, Hearts, Spades};
use crate::games::concentration::rules::{Face, Picture, Player, Rank, Rival};
use crate::play::text::texts;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::{Canvas, Cut, Lesson, Rect, Vec2, about, around, square, vec2};

texts! {
    PAIRING: "Tap two cards to turn them over. The same number or letter, or the same picture, is a pair. Find every pair to clear the table.",
        "カードを2枚タップしてめくります。同じ数字か同じ絵ならペア。全部そろえたらクリアです。";
    MISSING: "Two that differ stay showing until your next tap. Have a good look, and remember where they lie.",
        "ちがうカードは、次にタップするまで表のままです。よく見て場所を覚えましょう。";
    ALONE: "Alone, try to match par: the turns that somebody who never forgets would need. Missing a card you have already seen is a slip.",
        "ひとりならパーをめざします。パーは、何も忘れない人がかかるターン数です。見たはずのペアをのがすと「うっかり」です。";
    TOGETHER: "With friends or a rival, a pair earns another turn. Whoever takes the most pairs wins.",
        "友だちやライバルと遊ぶときは、ペアを取るともう一度めくれます。いちばん多く取った人の勝ち。";
    REMEMBERING: "Each rival remembers in its own way. On its turn, little clouds mark the cards that it has in mind.",
        "ライバルには、それぞれ覚え方のくせがあります。ライバルの番には、覚えているカードに雲の印がつきます。";
}

pub const LESSONS: &[Lesson] = &[
    Lesson { picture: pairing, text: PAIRING },
    Lesson { picture: missing, text: MISSING },
    Lesson { picture: alone, text: ALONE },
    Lesson { picture: together, text: TOGETHER },
    Lesson { picture: remembering, text: REMEMBERING },
];

const CARD_ASPECT: f32 = 0.72;

pub fn standard(number: usize, suit: Suit) -> Face {
    Face::Standard(Rank::all().nth(number - 1).expect("a rank from 1 to 13"), suit)
}

pub fn picture(index: usize) -> Face {
    Face::Picture(Picture::all().nth(index).expect("one of the pictures"))
}

/// Draws two rows of four, with some cards face up, and returns where each lies.
fn spread(canvas: &mut Canvas, rect: Rect, up: &[(usize, Face)]) -> [Rect; 8] {
    cloth::draw_cloth(canvas, rect);
    std::array::from_fn(|index| {
        let place = rect.inset(rect.h * 0.06).cell(index, 4, 2, rect.h * 0.04).fit(CARD_ASPECT);
        let face = up.iter().find(|(at, _)| *at == index).map(|(_, face)| *face);
        card::draw(canvas, face.unwrap_or(picture(0)), place, f32::from(face.is_some()));
        place
    })
}

pub fn cover(canvas: &mut Canvas, rect: Rect) {
    let fan = [
        (0.19, 0.54, -0.3, 0.0, Clubs),
        (0.81, 0.54, 0.3, 0.0, Clubs),
        (0.36, 0.48, -0.12, 1.0, Spades),
        (0.65, 0.48, 0.12, 1.0, Hearts),
    ];
    for (x, y, turn, up, suit) in fan {
        let place = around(rect.at(x, y), vec2(CARD_ASPECT, 1.0) * rect.h * (0.48 + 0.12 * up));
        canvas.moved(about(place.center(), Vec2::ONE, turn), |canvas| {
            card::draw(canvas, standard(12, suit), place, up)
        });
    }
    for (x, y, side) in [(0.5, 0.1, 0.11), (0.38, 0.09, 0.055), (0.62, 0.09, 0.055), (0.5, 0.89, 0.07)] {
        canvas.tinted(crate::ui::Icon::Star, square(rect.at(x, y), rect.h * side), style::GOLD);
    }
}

fn pairing(canvas: &mut Canvas, rect: Rect) {
    let places = spread(canvas, rect, &[(1, standard(7, Hearts)), (6, standard(7, Clubs))]);
    for index in [1, 6] {
        cloth::sparkle(canvas, places[index], 0.2);
    }
}

fn missing(canvas: &mut Canvas, rect: Rect) {
    spread(canvas, rect, &[(2, picture(1)), (4, picture(2))]);
}

fn alone(canvas: &mut Canvas, rect: Rect) {
    let places = spread(
        canvas,
        rect,
        &[(0, standard(13, Diamonds)), (5, standard(3, Spades)), (7, standard(13, Clubs))],
    );
    for index in [0, 7] {
        cloth::mark_slip(canvas, places[index]);
    }
}

fn together(canvas: &mut Canvas, rect: Rect) {
    let up = [(0, 9), (6, 9), (3, 0), (5, 0), (1, 16), (7, 16)].map(|(at, index)| (at, picture(index)));
    let places = spread(canvas, rect, &up);
    let avatars = Avatar::all(&[Player::Human, Player::Computer(Rival::LastTwo)], canvas.animal);
    for (order, (at, _)) in up.into_iter().enumerate() {
        avatars[order / 4].draw(canvas, square(places[at].at(0.88, 0.08), places[at].w * 0.44), Mood::Calm);
    }
}

fn remembering(canvas: &mut Canvas, rect: Rect) {
    let places = spread(canvas, rect, &[]);
    [1, 4].into_iter().for_each(|index| thought::mark(canvas, places[index]));
    canvas.art(Portrait(Rival::LastTwo.animal(), Mood::Thinking), square(rect.at(0.8, 0.62), rect.h * 0.56));
}
