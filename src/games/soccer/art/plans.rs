//! The overlay of the card that each player follows or what they intend, and the passes that the carrier has weighed.

use super::actors::draw_arrow;
use super::camera::Camera;
use super::cards;
use super::figure::HEIGHT;
use super::history::Moment;
use crate::games::soccer::rules::{Aim, Match, PlayerId, Side};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CORAL, INK, WHITE, deep, hex};
use crate::ui::{Canvas, Color, Ink, Rect, Vec2, around, square, vec2};

texts! {
    CHASE: "chase", "追う";
    RECEIVE: "receive", "受ける";
    DRIBBLE: "dribble", "ドリブル";
    SUPPORT: "support", "サポート";
    RUN: "run", "走りこむ";
    PRESS: "press", "プレス";
    COVER: "cover", "カバー";
    MARK: "mark", "マーク";
    LURK: "lurk", "まちぶせ";
    GUARD: "guard", "守る";
}

const ATTACK: Color = hex(0x1F6FB5);
const BEST_PASS: Color = hex(0xFFE640);
const TAG_SIZE: f32 = 10.0;
const TAG_HEIGHT: f32 = 14.0;

fn describe(aim: Aim) -> Option<(Text, Color)> {
    let defence = deep(CORAL);
    Some(match aim {
        Aim::Chase => (CHASE, INK),
        Aim::Receive => (RECEIVE, ATTACK),
        Aim::Dribble => (DRIBBLE, ATTACK),
        Aim::Support => (SUPPORT, ATTACK),
        Aim::Run => (RUN, ATTACK),
        Aim::Press => (PRESS, defence),
        Aim::Cover => (COVER, defence),
        Aim::Mark(_) => (MARK, defence),
        Aim::Guard => (GUARD, INK),
        Aim::Lurk => (LURK, ATTACK),
        Aim::Position | Aim::Steered | Aim::Celebrate => return None,
    })
}

/// A label, and the places that it may take, best first.
pub struct Tag {
    /// The number of the card that it names, in its role's list.
    number: Option<u8>,
    words: Text,
    places: [Vec2; 3],
    ground: Color,
    ink: Color,
}

/// Draws what lies on the grass. Returns its labels, the most telling first, to go over the players.
pub fn draw_lines(canvas: &mut Canvas, camera: &Camera, moment: &Moment, game: &Match) -> Vec<Tag> {
    draw_lines_of(canvas, camera, moment, game, &Side::BOTH)
}

/// As [`draw_lines`], for some of the sides only.
pub fn draw_lines_of(
    canvas: &mut Canvas,
    camera: &Camera,
    moment: &Moment,
    game: &Match,
    sides: &[Side],
) -> Vec<Tag> {
    let (width, mut tags) = (camera.scale.max(1.0), Vec::new());
    for id in PlayerId::all().filter(|id| sides.contains(&id.side())) {
        let (player, followed) = (&moment.players[id.index()], game.card_followed(id));
        let label = followed.map(|(_, card)| {
            (cards::words::short_action(card.action), deep(cards::colour(card.action.situation())))
        });
        let Some((words, ground)) = label.or_else(|| describe(player.intent.aim)) else { continue };
        let number = followed.map(|(card, _)| card.index + 1);
        let (from, to) = (camera.place(player.at), camera.place(player.intent.target));
        if from.distance(to) > 10.0 * width {
            canvas.line(from, to, 1.4 * width, ground.with_alpha(0.55));
            canvas.disc(to, 2.6 * width, ground.with_alpha(0.8));
        }
        let unit = camera.scale_at(player.at);
        let (under, over) = (6.0 * unit + TAG_HEIGHT / 2.0, -HEIGHT * unit - TAG_HEIGHT / 2.0);
        let places = [under, over, under + TAG_HEIGHT + 1.0].map(|down| from + vec2(0.0, down));
        tags.push(Tag { number, words, places, ground, ink: WHITE });
    }
    let Some((_, origin)) = game.considered_from().filter(|(side, _)| sides.contains(side)) else {
        return tags;
    };
    let best = game.chosen_pass().or_else(|| game.considered().max_by(|a, b| a.score.total_cmp(&b.score)));
    for pass in game.considered() {
        let (from, to) = (camera.place(origin), camera.place(pass.target));
        let is_best = best.is_some_and(|best| std::ptr::eq(best, pass));
        let (weight, ground) = if is_best { (2.4, BEST_PASS) } else { (1.5, WHITE) };
        draw_arrow(canvas, from, to, weight * width, ground);
        let words = Text::plain(format_args!("{}%", (pass.safety * 100.0).round() as u32));
        let places = [0.6, 0.4, 0.8].map(|share| from.lerp(to, share));
        tags.insert(
            if is_best { 0 } else { tags.len() },
            Tag { number: None, words, places, ground, ink: INK },
        );
    }
    tags
}

/// Draws each label in the first of its places that hides neither another label nor the ball. A label with no
/// such place is left out.
pub fn draw_tags(canvas: &mut Canvas, tags: Vec<Tag>, ball: Vec2) {
    let mut taken = vec![square(ball, 4.0)];
    for Tag { number, words, places, ground, ink } in tags {
        let stub = if number.is_some() { TAG_HEIGHT - 2.0 } else { 0.0 };
        let size = vec2(stub + canvas.text_width(&words, TAG_SIZE) + 9.0, TAG_HEIGHT);
        let is_free = |rect: &Rect| taken.iter().all(|other| !other.overlaps(rect));
        if let Some(rect) = places.into_iter().map(|centre| around(centre, size)).find(is_free) {
            canvas.fill(rect, TAG_HEIGHT / 2.0, ground);
            if let Some(number) = number {
                let disc = Rect { w: TAG_HEIGHT, ..rect };
                canvas.disc(disc.center(), TAG_HEIGHT / 2.0 - 1.0, WHITE);
                canvas.one_line(number, disc, Ink::new(TAG_SIZE, ground));
            }
            canvas.text(words, Rect { x: rect.x + stub, w: rect.w - stub, ..rect }, Ink::new(TAG_SIZE, ink));
            taken.push(rect);
        }
    }
}
