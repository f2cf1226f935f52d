//! The game in pictures: its cover and how to play. The rules themselves work out what each lesson shows.

use super::battlefield;
use super::preview::Preview;
use super::selection::Selection;
use crate::games::tactics::art::piece::{self, CoverPiece, Pose};
use crate::games::tactics::art::{Grid, Medal, land, marks};
use crate::games::tactics::rules::{Kind, Map, Square};
use crate::games::tactics::study::Setup;
use crate::play::text::texts;
use crate::ui::{Canvas, Cut, Lesson, Rect, Vec2, about, vec2};

texts! {
    MOVING: "Tap an animal to see the steps it would have left on each square: grass takes 1, sand 2 and rock 3. Tap a square, then tap it again to go.",
        "動物をタップすると、マスごとの残り歩数が出ます。草地は1歩、砂地は2歩、岩場は3歩。マスを2回タップすると進みます。";
    INTENTS: "The tin toys show where they will strike, and go in the order of their numbers. Step aside before you end the turn.",
        "ブリキの敵は、次にこうげきするマスを見せ、番号の順に動きます。ターンを終える前によけよう。";
    PUSHING: "Each animal may move, then act. Blows push: into a wall or another unit for 1 more damage, or into water for good.",
        "動物は、動いてから1回行動できます。おした相手は、かべやユニットにぶつかると1ダメージ、水に落ちると退場です。";
    TURNING: "A pushed enemy still strikes the same way from its new square. Make them hit each other! The forecast is never wrong.",
        "おされた敵は、その場所から同じ向きにこうげきします。敵どうしで当てさせよう！予想はかならず当たります。";
    GOALS: "Rout the enemy, defend the cottages or reach the flags. Earn medals for winning, for losing nobody, and for winning by par without a hint.",
        "目的は、全めつ、家の守り、旗へのだっ出。勝つ、だれもたおれない、ヒントなしでパーまでに勝つ、でメダルがもらえます。";
    SIGNS: "Signs show what comes as the turn ends: the tide, fire, and enemies by parachute. Stand under a parachute to block it.",
        "ターンの終わりに来るものは、しるしで出ます。しお、火、パラシュートの敵です。パラシュートの下に立てば、ふせげます。";
}

/// A level without its goal, and the squares tapped on it.
const SCENES: [(&str, &str); 6] = [
    ("..ss..\n...s.r\n.r....\n~~.#..\nsoldier b2\nogre f4 wait", "b2"),
    ("....s\n.....\n~~...\narcher b1\nsoldier d3\nslinger e1 left\nraider e3 left\nmortar a2 right 2", ""),
    ("...~~\n...~~\ns...#\nsoldier a2\nraider c2 up\nslinger d3 wait", "a2 c2"),
    ("r....\n.....\n...ss\nsoldier b3\nslinger b2 right h4\nraider e1 wait\ncottage e2", "b3 b2"),
    ("....s\n~....\nrider b1\ncottage a1\nbomber c2 wait\nflag e2\nflag e1", ""),
    ("tide 1\ntt..b\nt...f\n~t..b\nsoldier c3\nraider a1 wait\nlancer c1 turn 2\nkite d3 turn 2", ""),
];

pub const LESSONS: &[Lesson] = &[
    Lesson { picture: |canvas, rect| draw_scene(canvas, rect, 0), text: MOVING },
    Lesson { picture: |canvas, rect| draw_scene(canvas, rect, 1), text: INTENTS },
    Lesson { picture: |canvas, rect| draw_scene(canvas, rect, 2), text: PUSHING },
    Lesson { picture: |canvas, rect| draw_scene(canvas, rect, 3), text: TURNING },
    Lesson { picture: goals, text: GOALS },
    Lesson { picture: |canvas, rect| draw_scene(canvas, rect, 5), text: SIGNS },
];

fn preview(index: usize) -> Preview {
    let (level, taps) = SCENES[index];
    let goal = if level.contains("flag") { "escape" } else { "rout" };
    let setup =
        format!("goal {goal}\n{level}").parse().and_then(Setup::new).expect("a lesson's level is valid");
    let (battle, mut selection) = (setup.battle(), Selection::default());
    taps.split(' ').flat_map(str::parse).for_each(|at| _ = selection.tap(battle.board(), at));
    Preview::new(&battle, selection, false)
}

fn draw_scene(canvas: &mut Canvas, rect: Rect, index: usize) {
    let preview = preview(index);
    let grid = Grid::fitting(land::room(rect.inset(8.0)), preview.board().map());
    land::draw(canvas, &grid, preview.board().map());
    battlefield::draw(canvas, &grid, &preview, None, 1.0);
}

fn goals(canvas: &mut Canvas, mut rect: Rect) {
    let row = rect.cut_bottom(rect.h * 0.32).pad(rect.w * 0.2, 0.0).offset(vec2(0.0, -6.0));
    draw_scene(canvas, rect, 4);
    for (index, medal) in [Medal::Won, Medal::Unbroken, Medal::Par].into_iter().enumerate() {
        canvas.art(medal, row.cell(index, 3, 1, 0.0).fit(1.0));
    }
}

pub fn cover(canvas: &mut Canvas, rect: Rect) {
    let map: Map = "..#~\ns..~\nss.r".parse().expect("the cover's map is valid");
    let grid = Grid::fitting(land::room(rect.inset(rect.h * 0.06)), &map);
    canvas.moved(about(rect.center(), Vec2::ONE, 0.04), |canvas| {
        land::draw(canvas, &grid, &map);
        marks::danger(canvas, &grid, Square::new(2, 2));
        let cast = [
            (Kind::Cottage, 0, 0, 1.0),
            (Kind::Raider, 2, 1, -1.2),
            (Kind::Soldier, 1, 1, 1.25),
            (Kind::Archer, 0, 2, 1.15),
            (Kind::Mortar, 3, 2, -1.05),
        ];
        for (kind, x, y, size) in cast {
            let pose = Pose { scale: vec2(size, f32::abs(size)), ..Pose::on(Square::new(x, y)) };
            let toppling = Pose { place: pose.place + vec2(0.3, 0.0), lean: 0.4, lift: 0.1, ..pose };
            piece::draw_as(
                canvas,
                &grid,
                CoverPiece(kind),
                kind,
                if kind == Kind::Raider { toppling } else { pose },
            );
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tactics::rules::{Side, Status};

    #[test]
    fn each_picture_shows_what_its_words_say() {
        let [moving, intents, pushing, turning, goals, signs] = [0, 1, 2, 3, 4, 5].map(preview);
        assert!(moving.range.is_some_and(|range| range.iter().any(|(_, left)| left == 0)));
        assert_eq!(intents.strikes.len(), 3);
        assert!(pushing.effects().iter().any(|change| change.after.status == Status::Fallen));
        assert!(matches!(turning.cost()[..], [change] if change.before.side() == Side::Theirs));
        assert!(!goals.board().flags().is_empty());
        assert!(signs.battle.arrivals().count() == 2 && signs.terrain_changes.len() == 6);
    }
}
