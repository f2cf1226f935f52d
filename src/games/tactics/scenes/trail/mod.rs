//! The start screen: the campaign as a trail up a valley, and the ways to the other modes.

use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{Grid, Medal, OURS, Prop, land};
use crate::games::tactics::rules::{Kind, Map, Medals, Square, Terrain};
use crate::games::tactics::scenes::shared::{links, medals, words};
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::campaign::{MISSIONS, Mission};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::words::{NAMED, PLAY};
use crate::ui::{
    Button, Cut, Frame, Icon, Ink, Input, Rect, Request, Scene, Sheet, TOUCH, Target, Ui, Vec2, about,
    around, sound, square, vec2,
};

texts! {
    CHOOSE: "Choose a battle. {0} of {1} medals earned.", "戦いを選んでください。メダルは{0}/{1}。";
    BATTLE: "Battle {0}, {1}", "第{0}戦、{1}";
    SKIRMISH_ABOUT: "A new battlefield every time, and always one that can be won.", "毎回ちがう戦場です。かならず勝ち方があります。";
}

/// The valley as it stands upright, with the trail starting at the foot. Besides terrain it has trees,
/// pines, houses, and digits for the enemies in `Kind::THEIRS`.
const VALLEY: [&str; 15] = [
    "P.P1..4##",
    ".sssssss#",
    "Ps.rr2r.#",
    "rsrrrrr.P",
    ".sssssss.",
    "P.3P.~.s5",
    "~~.~~~~s.",
    "~sssssss.",
    ".s.~~.0T.",
    "Ts.~~~..T",
    ".sssssss.",
    "..T..H.s.",
    "...T...sT",
    ".sssssss.",
    "H..H.T.~~",
];
/// Battles are this many squares apart, and this many to a stretch of the trail.
const STRIDE: usize = 3;

#[derive(Clone, Copy, Hash)]
enum Control {
    Skirmish,
    Close,
    Start(usize),
}

pub struct Trail {
    medals: Vec<Medals>,
    choosing_skirmish: bool,
}

/// A square of the upright valley, which lies left to right on a wide screen.
fn turned(x: usize, y: usize, wide: bool) -> Square {
    if wide { Square::new((VALLEY.len() - 1 - y) as u8, x as u8) } else { Square::new(x as u8, y as u8) }
}

fn valley(wide: bool) -> impl Iterator<Item = (Square, char)> {
    let rows = VALLEY.iter().enumerate();
    rows.flat_map(move |(y, row)| {
        row.chars().enumerate().map(move |(x, symbol)| (turned(x, y, wide), symbol))
    })
}

/// The square of the valley on which the mission with this index stands.
fn stop(index: usize, wide: bool) -> Square {
    let (stretch, along) = (index / STRIDE, index % STRIDE);
    let along = if stretch % 2 == 0 { along } else { STRIDE - 1 - along };
    turned(1 + along * STRIDE, VALLEY.len() - 2 - stretch * STRIDE, wide)
}

impl Trail {
    pub fn new(ui: &mut Ui) -> Self {
        Self { medals: medals::load(&mut ui.store), choosing_skirmish: false }
    }

    /// The first battle not yet won, or else the first with a medal to earn.
    fn next(&self) -> &'static Mission {
        let lacking = self.medals.iter().position(|medals| !(medals.unbroken && medals.par));
        &MISSIONS[self.medals.iter().position(|medals| !medals.won).or(lacking).unwrap_or(0)]
    }

    fn count(&self) -> usize {
        self.medals.iter().flat_map(|&medals| medals::each(medals)).filter(|(_, earned)| *earned).count()
    }

    fn draw_valley(&self, ui: &mut Ui, area: Rect) {
        let wide = area.w > area.h;
        let (across, along) = (VALLEY[0].len() as u8, VALLEY.len() as u8);
        let mut map = if wide { Map::new(along, across) } else { Map::new(across, along) };
        for (at, symbol) in valley(wide) {
            map.set(
                at,
                Terrain::ALL.into_iter().find(|terrain| terrain.symbol() == symbol).unwrap_or_default(),
            );
        }
        let grid = Grid::fitting(land::room(area), &map);
        land::draw(ui, &grid, &map);
        for (at, symbol) in valley(wide) {
            let raised = grid.centre(at) - vec2(0.0, grid.cell * 0.15);
            match (symbol, symbol.to_digit(10)) {
                ('T', _) => grid.put(ui, Prop::Tree, raised, 1.2),
                ('P', _) => grid.put(ui, Prop::Pine, raised, 1.2),
                ('H', _) => piece::draw(ui, &grid, Kind::Cottage, Pose::on(at)),
                (_, Some(enemy)) => piece::draw(ui, &grid, Kind::THEIRS[enemy as usize], Pose::on(at)),
                _ => {}
            }
        }
        for (index, mission) in MISSIONS.iter().enumerate() {
            self.draw_stop(ui, &grid, grid.centre(stop(index, wide)), mission);
        }
    }

    fn draw_stop(&self, ui: &mut Ui, grid: &Grid, centre: Vec2, mission: &Mission) {
        let (medals, is_next) = (self.medals[mission.number - 1], mission.number == self.next().number);
        let (visit, side) = (Request::Visit(links::level(mission.number)), (grid.cell * 1.2).max(36.0));
        let earned = medals::each(medals).into_iter().filter(|(_, earned)| *earned);
        let name = words::list(
            BATTLE.with(&[&mission.number, &mission.title]),
            earned.map(|(medal, _)| words::medal(medal)),
        );
        let sunk = ui.glide(("stop", mission.number), f32::from(ui.is_pressed(visit.clone())), 0.1);
        ui.target(Target::new(visit, square(centre, (side * 1.4).max(TOUCH)), name));
        let (face, ink) = match (is_next, medals.won) {
            (true, _) => (ui.accent, INK),
            (_, true) => (OURS, WHITE),
            _ => (CREAM, hex(0x655F73)),
        };
        if is_next {
            ui.glow(square(centre, side * 1.45), side, side * 0.2, WHITE);
            grid.put(ui, Kind::Soldier, centre - vec2(0.0, side * 0.5 + grid.cell * 0.38), 1.2);
        }
        let top = centre + vec2(0.0, side * 0.06 * sunk);
        ui.disc(centre + vec2(0.0, side * 0.08), side / 2.0, mix(face, INK, 0.4));
        ui.disc(top, side / 2.0, face);
        ui.ring(top, side * 0.43, side * 0.035, ink.with_alpha(0.35));
        ui.text(mission.number, square(top, side), Ink::new((side * 0.46).floor(), ink));
        for (index, (medal, earned)) in medals::each(medals).into_iter().enumerate().filter(|_| medals.won) {
            let offset = index as f32 - 1.0;
            let place =
                square(centre + vec2(offset * 0.42, 0.56 - 0.1 * offset.abs()) * side, (side * 0.54).floor());
            if earned { ui.art(medal, place) } else { Medal::draw_place(ui, place) }
        }
    }

    fn draw_tally(&self, ui: &mut Ui, rect: Rect, titled: bool) {
        let (theme, tally) = (ui.theme, format!("{} / {}", self.count(), MISSIONS.len() * 3));
        let title = if titled { ui.text_width(words::TITLE, 22.0) + 14.0 } else { 0.0 };
        let mut row = around(rect.center(), vec2(title + 32.0 + ui.text_width(&tally, 17.0), 30.0));
        if titled {
            let colour = theme.vivid(ui.accent);
            ui.text(words::TITLE, row.cut_left(title), Ink::new(22.0, colour).left());
        }
        let medal = row.cut_left(30.0);
        ui.moved(about(medal.center(), Vec2::ONE, -0.12), |ui| ui.art(Medal::Won, medal));
        ui.text(&tally, row, Ink::new(17.0, theme.ink));
    }
}

impl Scene for Trail {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let Some(control) = input.tapped() else { return };
        ui.play(sound::TICK);
        self.choosing_skirmish = matches!(control, Control::Skirmish);
        if let Control::Start(index) = control {
            let link = links::skirmish(Difficulty::ALL[index], &mut ui.rng);
            ui.request(Request::Visit(link));
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (frame, next, theme) = (Frame::new(ui, 3), self.next(), ui.theme);
        let (mut stage, mut spare) = (frame.stage, frame.spare);
        let play = if frame.wide {
            spare.cut_bottom(56.0)
        } else {
            Rect { x: frame.tools.x, w: frame.tools.w, ..stage.cut_bottom(62.0).cut_bottom(54.0) }
        };
        frame.draw_header(ui, &words::TITLE);
        self.draw_tally(ui, frame.banner, !frame.wide);
        self.draw_valley(ui, stage);
        if frame.wide {
            ui.text(&next.tip, spare.cut_bottom(120.0).pad(4.0, 6.0), Ink::new(15.0, theme.muted));
        }
        let title = words::NUMBERED.with(&[&next.number, &next.title]);
        let button = Button::new(Request::Visit(links::level(next.number)), title.clone());
        button.icon(Icon::Play).primary().named(NAMED.with(&[&PLAY, &title])).draw(ui, play);
        let tools = [
            Button::tool(Control::Skirmish, Icon::Flag, words::SKIRMISH),
            Button::tool(Request::Visit(links::training()), Icon::Stick, words::TRAINING),
            Button::tool(Request::Visit(links::editor()), Icon::Pencil, words::EDITOR),
        ];
        frame.draw_tools(ui, &tools);
        if self.choosing_skirmish {
            let buttons =
                [0, 1, 2].map(|index| Button::new(Control::Start(index), Difficulty::ALL[index].name()));
            Sheet::new(words::SKIRMISH, Control::Close).words(SKIRMISH_ABOUT).footer(buttons).draw(ui);
        }
    }

    fn status(&self) -> Text {
        CHOOSE.with(&[&self.count(), &(MISSIONS.len() * 3)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_battle_has_a_stop_of_its_own_on_the_trail() {
        for wide in [false, true] {
            let stops: Vec<Square> = (0..MISSIONS.len()).map(|index| stop(index, wide)).collect();
            assert_eq!(
                valley(wide).filter(|(at, symbol)| *symbol == 's' && stops.contains(at)).count(),
                stops.len()
            );
        }
    }
}
