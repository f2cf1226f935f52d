//! The start screen: the campaign as a trail up a valley, and the ways to the other modes.

mod skirmish;
mod valley;

use crate::games::tactics::art::{Grid, Medal, OURS};
use crate::games::tactics::rules::{Kind, Medals};
use crate::games::tactics::scenes::shared::{links, medals, words};
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::campaign::{MISSIONS, Mission};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::words::{NAMED, PLAY};
use crate::ui::{
    Button, Context, Cut, Frame, Icon, Ink, Input, Rect, Request, Scene, TOUCH, Target, Ui, Vec2, about,
    around, sound, square, vec2,
};
use skirmish::SkirmishSheet;

texts! {
    CHOOSE: "Choose a battle. {0} of {1} medals earned.", "戦いを選んでください。メダルは{0}/{1}。";
    BATTLE: "Battle {0}, {1}", "第{0}戦、{1}";
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Skirmish,
    Close,
    Start(Difficulty),
}

pub struct Trail {
    medals: Vec<Medals>,
    skirmish: Option<SkirmishSheet>,
}

impl Trail {
    pub fn new(cx: &mut Context) -> Self {
        Self { medals: medals::load(cx.store), skirmish: None }
    }

    /// The first battle not yet won, or else the first with a medal to earn.
    fn next(&self) -> &'static Mission {
        let lacking = self.medals.iter().position(|medals| !(medals.unbroken && medals.par));
        &MISSIONS[self.medals.iter().position(|medals| !medals.won).or(lacking).unwrap_or(0)]
    }

    fn count(&self) -> usize {
        self.medals.iter().flat_map(|&medals| medals::each(medals)).filter(|(_, earned)| *earned).count()
    }

    fn draw_valley(&self, ui: &mut Ui<Control>, area: Rect) {
        let (grid, wide) = valley::draw(ui, area);
        for (index, mission) in MISSIONS.iter().enumerate() {
            self.draw_stop(ui, &grid, grid.centre(valley::stop(index, wide)), mission);
        }
    }

    fn draw_stop(&self, ui: &mut Ui<Control>, grid: &Grid, centre: Vec2, mission: &Mission) {
        let (medals, is_next) = (self.medals[mission.number - 1], mission.number == self.next().number);
        let (visit, side) = (Request::Visit(links::level(mission.number)), (grid.cell * 1.2).max(36.0));
        let earned = medals::each(medals).into_iter().filter(|(_, earned)| *earned);
        let name = words::list(
            BATTLE.with(&[&mission.number, &mission.title]),
            earned.map(|(medal, _)| words::medal(medal)),
        );
        let is_pressed = ui.is_pressed(visit.clone());
        let sunk = ui.glide(("stop", mission.number), f32::from(is_pressed), 0.1);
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

    fn draw_tally(&self, ui: &mut Ui<Control>, rect: Rect, titled: bool) {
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
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let Some(control) = input.tapped() else { return };
        cx.play(sound::TICK);
        self.skirmish = matches!(control, Control::Skirmish).then(|| SkirmishSheet::new(cx.store));
        if let Control::Start(difficulty) = control {
            let link = links::new_skirmish(difficulty, cx.rng);
            cx.request(Request::Visit(link));
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.medals = medals::load(cx.store);
        self.skirmish = self.skirmish.take().map(|_| SkirmishSheet::new(cx.store));
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let (frame, next, theme) = (Frame::new(ui.safe, 3), self.next(), ui.theme);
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
        self.skirmish.as_ref().inspect(|sheet| sheet.draw(ui));
    }

    fn status(&self) -> Text {
        CHOOSE.with(&[&self.count(), &(MISSIONS.len() * 3)])
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
