//! The game's cover, and the pictures that teach it.

use super::board::{self, HIGHLIGHT};
use super::tile::{self, Pose};
use crate::games::shogi::rules::Kind::{self, Chick, Elephant, Giraffe, Hen, Lion};
use crate::games::shogi::rules::Piece;
use crate::games::shogi::rules::Side::{self, First, Second};
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::{Canvas, Cut, Icon, Lesson, Rect, Vec2, about, square};

texts! {
    MOVING: "Each animal takes one step toward any of its dots. Drag it there, or tap it and then the square.",
        "どの動物も、点のある向きに1マス進めます。指で運ぶか、駒とマスを順にタップします。";
    CATCHING: "Step onto one of the other side's animals to catch it. Catch the lion and you win!",
        "相手の動物のいるマスに進むと、つかまえられます。ライオンをつかまえたら勝ち！";
    DROPPING: "What you catch joins your hand. Instead of moving, you may drop it on any empty square.",
        "つかまえた動物は持ち駒になります。駒を動かすかわりに、空いているマスに置けます。";
    PROMOTING: "A chick that steps onto the far row grows into a hen, which moves six ways.",
        "ひよこがいちばん奥の段に進むと、にわとりになり、6つの向きに動けます。";
    TRYING: "You also win if your lion reaches the far row and nothing can catch it there. That is called a try.",
        "ライオンがいちばん奥の段に着き、そこでつかまらなければ「トライ」で勝ちです。";
}

pub const LESSONS: &[Lesson] = &[
    Lesson { picture: moving, text: MOVING },
    Lesson { picture: catching, text: CATCHING },
    Lesson { picture: dropping, text: DROPPING },
    Lesson { picture: promoting, text: PROMOTING },
    Lesson { picture: trying, text: TRYING },
];

fn put(canvas: &mut Canvas, side: Side, kind: Kind, rect: Rect) {
    tile::draw(canvas, Piece { side, kind }, Pose::resting(rect.center(), rect.w * 0.86, side == First));
}

fn point(canvas: &mut Canvas, from: Rect, to: Rect) {
    board::arrow(canvas, from.center().lerp(to.center(), 0.1), to.center(), to.w * 0.1, board::ADVICE);
}

pub fn cover(canvas: &mut Canvas, rect: Rect) {
    canvas.moved(about(rect.center(), Vec2::ONE, -0.05), |canvas| {
        let at =
            board::small_board(canvas, rect.pad(rect.w * 0.09, 0.0).offset(Vec2::Y * rect.h * -0.03), 3, 2);
        put(canvas, Second, Chick, at(1, 0));
        put(canvas, First, Elephant, at(0, 1));
        put(canvas, First, Giraffe, at(2, 1));
        let centre = at(1, 1).at(0.5, 0.72);
        let pose = Pose { centre, size: at(1, 1).w * 1.08, turn: 0.045, lift: 1.0 };
        tile::draw(canvas, Piece { side: First, kind: Lion }, pose);
    });
}

fn moving(canvas: &mut Canvas, rect: Rect) {
    for (index, kind) in [Giraffe, Elephant].into_iter().enumerate() {
        let at = board::small_board(canvas, rect.inset(8.0).cell(index, 2, 1, 8.0), 3, 3);
        for &(across, forward) in kind.steps() {
            let to = at((1 + across) as usize, (1 - forward) as usize);
            board::fill_square(canvas, to, HIGHLIGHT.with_alpha(0.7));
            board::step_mark(canvas, to, First, 1.0);
        }
        put(canvas, First, kind, at(1, 1).inset(at(1, 1).w * -0.2));
    }
}

fn catching(canvas: &mut Canvas, rect: Rect) {
    let at = board::small_board(canvas, rect.inset(12.0), 3, 2);
    board::fill_square(canvas, at(1, 0), HIGHLIGHT);
    put(canvas, Second, Lion, at(1, 0));
    put(canvas, First, Elephant, at(0, 1));
    canvas.art(board::CaptureMark, at(1, 0));
    board::arrow(canvas, at(0, 1).at(0.6, 0.4), at(1, 0).at(0.25, 0.75), at(0, 0).w * 0.09, board::ADVICE);
}

fn dropping(canvas: &mut Canvas, rect: Rect) {
    let mut area = rect.inset(10.0);
    let hand = area.cut_right(area.w * 0.3).fit(1.0).inset(4.0);
    let at = board::small_board(canvas, area, 2, 2);
    put(canvas, Second, Lion, at(0, 0));
    for (column, row) in [(1, 0), (0, 1), (1, 1)] {
        board::fill_square(canvas, at(column, row), HIGHLIGHT.with_alpha(0.7));
        board::step_mark(canvas, at(column, row), First, 1.0);
    }
    put(canvas, First, Giraffe, hand);
    point(canvas, hand, at(1, 0).offset(Vec2::new(0.15, 0.05) * at(1, 0).w));
}

fn promoting(canvas: &mut Canvas, rect: Rect) {
    let at = board::small_board(canvas, rect.inset(12.0), 3, 2);
    put(canvas, First, Chick, at(0, 1));
    point(canvas, at(0, 1), at(0, 0));
    put(canvas, First, Hen, at(2, 0));
    canvas.tinted(Icon::Next, square(at(1, 0).center(), at(1, 0).w * 0.5), crate::ui::theme::INK);
    canvas.tinted(Icon::Star, square(at(2, 0).at(0.9, 0.1), at(2, 0).w * 0.34), AMBER);
}

fn trying(canvas: &mut Canvas, rect: Rect) {
    let at = board::small_board(canvas, rect.inset(12.0), 3, 2);
    board::fill_square(canvas, at(2, 0), HIGHLIGHT);
    put(canvas, Second, Lion, at(0, 0));
    put(canvas, First, Lion, at(2, 1));
    canvas.tinted(Icon::Star, square(at(2, 0).at(0.5, 0.33), at(2, 0).w * 0.5), AMBER);
    board::arrow(canvas, at(2, 1).at(0.5, 0.3), at(2, 0).at(0.5, 0.6), at(2, 0).w * 0.09, board::ADVICE);
}
