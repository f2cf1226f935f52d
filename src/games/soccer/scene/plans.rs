//! The overlay of what each player intends, and the passes that the carrier has weighed.

use super::action::draw_arrow;
use super::film::Moment;
use super::view::View;
use crate::games::soccer::rules::{Aim, Match};
use crate::play::Text;
use crate::play::text::{Say, texts};
use crate::ui::theme::{CORAL, INK, WHITE, deep, hex};
use crate::ui::{Color, Ink, Ui, Vec2, around, vec2};

texts! {
    CHASE: "chase", "追う";
    RECEIVE: "receive", "受ける";
    DRIBBLE: "dribble", "ドリブル";
    SUPPORT: "support", "サポート";
    RUN: "run", "走りこむ";
    PRESS: "press", "プレス";
    COVER: "cover", "カバー";
    MARK: "mark", "マーク";
    GUARD: "guard", "守る";
}

const ATTACK: Color = hex(0x1F6FB5);
const BEST_PASS: Color = hex(0xFFE640);
const TAG_SIZE: f32 = 10.0;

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
        Aim::Position | Aim::Steered | Aim::Celebrate => return None,
    })
}

fn tag(ui: &mut Ui, text: &impl Say, centre: Vec2, ground: Color, ink: Color) {
    let rect = around(centre, vec2(ui.text_width(text, TAG_SIZE) + 9.0, 14.0));
    ui.fill(rect, 7.0, ground);
    ui.text(text, rect, Ink::new(TAG_SIZE, ink));
}

pub fn draw(ui: &mut Ui, view: &View, moment: &Moment, game: &Match) {
    let width = view.scale.max(1.0);
    for player in &moment.players {
        let Some((word, colour)) = describe(player.intent.aim) else { continue };
        let (from, to) = (view.place(player.at), view.place(player.intent.target));
        if from.distance(to) > 10.0 * width {
            ui.line(from, to, 1.4 * width, colour.with_alpha(0.55));
            ui.disc(to, 2.6 * width, colour.with_alpha(0.8));
        }
        tag(ui, &word, from + vec2(0.0, 6.0 * view.scale + 7.0), colour.with_alpha(0.85), WHITE);
    }
    let Some((_, origin)) = game.considered_from() else { return };
    let best = game.chosen_pass().or_else(|| game.considered().max_by(|a, b| a.score.total_cmp(&b.score)));
    for pass in game.considered() {
        let (from, to) = (view.place(origin), view.place(pass.target));
        let (weight, colour) = if best.is_some_and(|best| std::ptr::eq(best, pass)) {
            (2.4, BEST_PASS)
        } else {
            (1.5, WHITE.with_alpha(0.85))
        };
        draw_arrow(ui, from, to, weight * width, colour);
        tag(ui, &format!("{}%", (pass.safety * 100.0).round() as u32), from.lerp(to, 0.6), colour, INK);
    }
}
