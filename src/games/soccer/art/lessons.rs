//! The menu's cover and the pictures of how to play, staged on the real pitch.

use super::camera::Camera;
use super::history::Moment;
use super::{actors, stadium};
use crate::games::soccer::rules::{Player, PlayerId, Point, Pose, Team, point};
use crate::play::text::texts;
use crate::ui::Quat;
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Canvas, Cut, Lesson, Rect, Vec2, vec2};

texts! {
    STEER: "Watch, or join at any moment: drag anywhere to steer the marked player. Let go for a few seconds and the computer takes over.",
        "ながめるだけでも、いつ参加してもかまいません。どこでもドラッグすると、印のついた選手が動きます。数秒はなすと、コンピューターにかわります。";
    PASS: "Tap to pass to the team-mate in the white ring. Without the ball, tap to tackle.",
        "タップすると、白い輪の味方へパスします。ボールがないときは、タップでタックルします。";
    SHOOT: "Flick toward the goal to shoot. On a keyboard, steer with the arrows, pass with Z and shoot with X.",
        "ゴールへ向けてフリックするとシュート。キーボードでは、矢印で移動、Zでパス、Xでシュートです。";
    LOFT: "Hold, then let go, to loft the pass or chip the keeper: C on a keyboard, X on a gamepad. Flick as a high ball arrives to head or volley it.",
        "長おししてはなすと、うきだまのパスやループシュート。キーボードはC、ゲームパッドはXです。高いボールに合わせてフリックすると、ヘディングやボレーになります。";
}

pub const LESSONS: &[Lesson] = &[
    Lesson { picture: steer, text: STEER },
    Lesson { picture: pass, text: PASS },
    Lesson { picture: shoot, text: SHOOT },
    Lesson { picture: loft, text: LOFT },
];

const TEAMS: [Team; 2] = [Team::Foxes, Team::Whales];
/// The tick at which the pictures are drawn, which is part of the way through every pose.
const NOW: f32 = 7.0;

/// Someone in a picture: their index among the ten, place and pose.
type Part = (usize, Point, Pose);

const SHOT: [Part; 4] = [
    (4, point(492.0, 172.0), Pose::Kicking),
    (5, point(580.0, 152.0), Pose::Diving),
    (6, point(522.0, 196.0), Pose::Tackling),
    (2, point(522.0, 130.0), Pose::Running),
];

/// Draws a scene on the pitch. If `marked`, the first of the cast is marked as a person's player.
fn stage(
    canvas: &mut Canvas,
    camera: &Camera,
    cast: &[Part],
    (ball, ball_height): (Point, f32),
    marked: bool,
) {
    let mut players = [Player::default(); 10];
    for &(index, at, pose) in cast {
        let (player, facing) = (&mut players[index], at.toward(ball));
        (player.at, player.pose, player.facing, player.velocity) = (at, pose, facing, facing);
        player.lunge = point(-0.75, -0.66);
    }
    let moment = Moment {
        now: NOW,
        players,
        ball,
        ball_height,
        gaze: ball,
        carrier: None,
        spin: Quat::from_rotation_x(0.4),
        goal: None,
    };
    canvas.clipped(camera.window.inset(4.0), |canvas| {
        stadium::draw_stands(canvas, camera, TEAMS.map(Into::into), None, NOW);
        stadium::draw_pitch(canvas, camera);
        if marked {
            actors::draw_ring(canvas, camera, cast[0].1);
            actors::draw_pointer(canvas, camera, cast[0].1, NOW);
        }
        let ids = PlayerId::all().filter(|id| cast.iter().any(|part| part.0 == id.index()));
        actors::draw(canvas, camera, &moment, TEAMS.map(Into::into), ids);
    });
    stadium::draw_frame(canvas, camera.window, stadium::WOOD[0]);
}

pub fn cover(canvas: &mut Canvas, rect: Rect) {
    let camera = Camera::close_up(rect.inset(rect.h * 0.06), point(552.0, 146.0), 180.0);
    canvas.shadow(camera.window, stadium::CORNER, 5.0);
    stage(canvas, &camera, &SHOT, (point(545.0, 146.0), 0.0), false);
    actors::draw_arrow(
        canvas,
        camera.place(point(506.0, 165.0)),
        camera.place(point(536.0, 150.0)),
        1.4 * camera.scale,
        WHITE,
    );
}

fn fingertip(canvas: &mut Canvas, at: Vec2, unit: f32) {
    canvas.line(at, at + vec2(9.0, 20.0) * unit, 15.0 * unit, INK);
    canvas.line(at, at + vec2(9.0, 20.0) * unit, 13.0 * unit, hex(0xFFD9B8));
    canvas.line(at + vec2(0.3, 0.6) * unit, at + vec2(1.5, 3.3) * unit, 7.0 * unit, WHITE.with_alpha(0.7));
}

fn steer(canvas: &mut Canvas, rect: Rect) {
    let camera = Camera::close_up(rect, point(300.0, 150.0), 200.0);
    let cast = [(4, point(245.0, 160.0), Pose::Running), (7, point(355.0, 135.0), Pose::Running)];
    stage(canvas, &camera, &cast, (point(257.0, 157.0), 0.0), true);
    actors::draw_arrow(
        canvas,
        camera.place(point(266.0, 153.0)),
        camera.place(point(312.0, 128.0)),
        2.0 * camera.scale,
        WHITE,
    );
    let (base, knob) = (rect.at(0.66, 0.76), rect.at(0.74, 0.69));
    actors::draw_stick(canvas, [base, knob], 20.0 * camera.scale);
    fingertip(canvas, knob, camera.scale);
}

fn pass(canvas: &mut Canvas, rect: Rect) {
    let camera = Camera::close_up(rect, point(400.0, 150.0), 200.0);
    let mate = point(455.0, 130.0);
    let cast = [
        (3, point(335.0, 175.0), Pose::Kicking),
        (4, mate, Pose::Running),
        (8, point(372.0, 128.0), Pose::Running),
    ];
    stage(canvas, &camera, &cast, (point(358.0, 168.0), 0.0), true);
    actors::draw_receiver(canvas, &camera, mate);
    actors::draw_arrow(
        canvas,
        camera.place(point(366.0, 165.0)),
        camera.place(point(436.0, 138.0)),
        2.0 * camera.scale,
        WHITE,
    );
    for radius in [12.0, 18.0] {
        canvas.ring(rect.at(0.72, 0.72), radius * camera.scale, 1.5 * camera.scale, WHITE);
    }
    fingertip(canvas, rect.at(0.72, 0.72), camera.scale);
}

fn shoot(canvas: &mut Canvas, rect: Rect) {
    let camera = Camera::close_up(rect, point(545.0, 155.0), 200.0);
    stage(canvas, &camera, &SHOT[..2], (point(548.0, 143.0), 0.0), true);
    actors::draw_arrow(canvas, rect.at(0.36, 0.9), rect.at(0.66, 0.68), 2.6 * camera.scale, WHITE);
    fingertip(canvas, rect.at(0.5, 0.78), camera.scale);
}

fn loft(canvas: &mut Canvas, rect: Rect) {
    const PEAK: f32 = 42.0;
    let camera = Camera::close_up(rect, point(420.0, 142.0), 200.0);
    let (from, to) = (point(352.0, 165.0), point(488.0, 160.0));
    let cast = [
        (3, point(343.0, 167.0), Pose::Kicking),
        (4, to, Pose::Jumping),
        (8, point(398.0, 162.0), Pose::Running),
    ];
    let flight = |share: f32| (from.lerp(to, share), 4.0 * PEAK * share * (1.0 - share));
    stage(canvas, &camera, &cast, flight(0.66), true);
    for (at, height) in (1..12_u8).map(|dot| flight(f32::from(dot) / 19.0)) {
        canvas.disc(camera.lifted(at, height), 1.3 * camera.scale, WHITE);
    }
    actors::draw_hold(canvas, rect.at(0.66, 0.78), 13.0 * camera.scale, 1.0);
    fingertip(canvas, rect.at(0.66, 0.78), camera.scale);
}
