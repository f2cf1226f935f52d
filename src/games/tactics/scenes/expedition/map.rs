//! The branching route, on which the player chooses the next battle.

use std::f32::consts::PI;

use super::control::{Control, Place};
use super::landscape::Landscape;
use super::page::Page;
use super::stop;
use crate::games::tactics::art::{GOLD, OURS, sounds};
use crate::games::tactics::scenes::shared::battle::describe::sentence;
use crate::games::tactics::scenes::shared::expedition::words::battle_number;
use crate::games::tactics::scenes::shared::words::{WINDING, capital};
use crate::games::tactics::study::expedition::{Expedition, Generator, Route, RunAction};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{INK, WHITE, hex, mix};
use crate::ui::words::list;
use crate::ui::{
    Button, Canvas, Color, Context, Cut, Icon, TOUCH, Target, Task, Ui, Vec2, about, square, vec2,
};

texts! {
    GO: "To battle {0}", "第{0}戦へ";
    TO_THE_BOSS: "To the boss", "ボスのもとへ";
    CHOOSE: "Choose a glowing stop", "光っている所をえらぼう";
    STOP: "Battle {0}, path {1}", "第{0}戦、道{1}";
    PASSED: "won", "勝利";
    OPEN: "next", "次に行ける";
    LATER: "further on", "この先";
    MISSED: "out of reach", "行けない";
}

const TRAIL: Color = hex(0x7A4A2B);
const WALK_SECONDS: f32 = 0.7;
/// While the squad waits for its battle, frames are far apart, so that the generator gets most of the time.
const WAITING_FRAME_SECONDS: f64 = 0.08;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Passed,
    Open,
    Later,
    Missed,
}

fn standing(run: &Expedition, (row, lane): Place) -> Standing {
    let (next, mut lanes) = (run.path().len(), run.next_stops());
    if row < next {
        return if run.path()[row] == lane { Standing::Passed } else { Standing::Missed };
    }
    for earlier in next..row {
        lanes = Route::leads_to(earlier, lanes.start).start..Route::leads_to(earlier, lanes.end - 1).end;
    }
    match lanes.contains(&lane) {
        true if row == next => Standing::Open,
        true => Standing::Later,
        false => Standing::Missed,
    }
}

pub struct MapStage {
    selected: Place,
    /// Makes the selected stop's battle while the player reads its card, if the run can go there.
    generator: Option<Task<Generator>>,
    /// When the squad set off for it.
    set_off: Option<f64>,
}

impl MapStage {
    pub fn new(run: &Expedition) -> Self {
        Self::at((run.path().len(), run.next_stops().start), run)
    }

    fn at(selected: Place, run: &Expedition) -> Self {
        let is_open = standing(run, selected) == Standing::Open;
        Self {
            selected,
            generator: is_open.then(|| Task::start(Generator::new(run, selected.1))),
            set_off: None,
        }
    }

    pub fn select(&mut self, place: Place, run: &Expedition) {
        if place != self.selected {
            *self = Self::at(place, run);
        }
    }

    pub fn set_off(&mut self, cx: &mut Context) {
        if self.generator.is_some() && self.set_off.is_none() {
            self.set_off = Some(cx.now());
            cx.play(sounds::WIND_UP);
        }
    }

    /// Returns the action that begins the battle, once the squad has got there and the battle is ready.
    pub fn update(&mut self, cx: &Context) -> Option<RunAction> {
        let has_arrived = cx.progress(self.set_off?, WALK_SECONDS) >= 1.0;
        self.generator.as_mut().filter(|_| has_arrived)?.take()
    }

    pub fn status(&self, run: &Expedition) -> Text {
        let (row, lane) = self.selected;
        match self.set_off {
            Some(_) => WINDING,
            None => {
                sentence(&capital(&battle_number(run))).then(&stop::spoken(&run.route().rows()[row][lane]))
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui<Control>, run: &Expedition) {
        let (mut page, (row, lane)) = (Page::begin(ui, run), self.selected);
        let card = page.cut_card(if ui.safe.h > 700.0 { 164.0 } else { 122.0 });
        let landscape = Landscape::draw(ui, page.stage, run.route());
        draw_paths(ui, &landscape, run, self.selected);
        ui.grid(|ui| {
            for (row, stops) in run.route().rows().iter().enumerate() {
                (0..stops.len()).for_each(|lane| self.draw_stop(ui, &landscape, run, (row, lane)));
            }
        });
        self.draw_squad(ui, &landscape, run);
        stop::draw_card(ui, card, &run.route().rows()[row][lane]);
        let label = if row + 1 == Route::ROWS { TO_THE_BOSS } else { GO.with(&[&(row + 1)]) };
        let main = match self.set_off {
            Some(_) => Button::new(Control::Go, WINDING).enabled(false),
            None if self.generator.is_none() => Button::new(Control::Go, CHOOSE).enabled(false),
            None => Button::new(Control::Go, label).icon(Icon::Play).primary(),
        };
        page.finish(ui, main);
    }

    fn draw_stop(&self, ui: &mut Ui<Control>, landscape: &Landscape, run: &Expedition, place: Place) {
        let (stop, standing) = (&run.route().rows()[place.0][place.1], standing(run, place));
        let (centre, is_selected) = (landscape.centre(run.route(), Some(place)), place == self.selected);
        let badge = square(centre, (landscape.badge() * if stop.foe.is_boss() { 1.5 } else { 1.0 }).floor());
        let state = [PASSED, OPEN, LATER, MISSED][standing as usize].clone();
        let name = list([STOP.with(&[&(place.0 + 1), &(place.1 + 1)]), stop::name(stop), state]);
        ui.target(
            Target::new(Control::Stop(place), square(centre, badge.w.max(TOUCH)), name)
                .chosen(Some(is_selected)),
        );
        let grown = ui.glide(("stop", place), f32::from(is_selected), 0.15);
        let (size, opacity) = match standing {
            Standing::Open => (1.0, 1.0),
            Standing::Later | Standing::Passed => (0.82, 1.0),
            Standing::Missed => (0.5, 0.45),
        };
        ui.moved(about(centre, Vec2::splat(size + 0.12 * grown), 0.0), |ui| {
            if standing == Standing::Open {
                ui.glow(badge.inset(-9.0), badge.w, 9.0, WHITE);
                ui.disc(centre, badge.w / 2.0 + 4.0, GOLD);
            }
            if is_selected {
                ui.ring(centre, badge.w / 2.0 + 7.5, 3.5, OURS);
            }
            if standing == Standing::Passed {
                ui.disc(centre, badge.w * 0.42, WHITE);
                ui.disc(centre, badge.w * 0.36, OURS);
                return ui.tinted(Icon::Check, square(centre, badge.w * 0.5), WHITE);
            }
            ui.faded(f32::max(opacity, grown), |ui| {
                stop::draw_badge(ui, badge, stop, standing == Standing::Open || is_selected)
            });
        });
    }

    /// The three animals stand where the run has got to, and hop along the path once they have set off.
    fn draw_squad(&self, canvas: &mut Canvas, landscape: &Landscape, run: &Expedition) {
        let here = run.path().iter().copied().enumerate().next_back();
        let (from, to) =
            (landscape.centre(run.route(), here), landscape.centre(run.route(), Some(self.selected)));
        let (share, side) = (
            self.set_off.map_or(0.0, |start| canvas.progress(start, WALK_SECONDS)),
            (landscape.badge() * 0.8).floor(),
        );
        let hopping =
            self.set_off.filter(|_| !canvas.reduced_motion()).map(|start| (canvas.now() - start) as f32);
        hopping.inspect(|_| canvas.wake_in(WAITING_FRAME_SECONDS));
        for (index, offset) in [(0, vec2(-0.55, -0.12)), (2, vec2(0.55, -0.12)), (1, vec2(0.0, 0.06))] {
            let hop = hopping.map_or(0.0, |time| (time * 3.0 * PI + index as f32).sin().abs() * 0.25);
            let centre = from.lerp(to, share * 0.7) + (offset - vec2(0.0, hop)) * side;
            canvas.art(run.squad()[index].kind, square(centre, side));
        }
    }
}

/// The way that has been come is blue, the next ways are gold, later ones are dotted, and the rest are faint.
fn draw_paths(canvas: &mut Canvas, landscape: &Landscape, run: &Expedition, selected: Place) {
    let route = run.route();
    let firsts = (0..route.rows()[0].len()).map(|lane| (None, (0, lane)));
    let onward = route.rows().iter().enumerate().flat_map(|(row, stops)| {
        (0..stops.len()).flat_map(move |lane| {
            Route::leads_to(row, lane).map(move |next| (Some((row, lane)), (row + 1, next)))
        })
    });
    let width = landscape.badge() * 0.15;
    for (from, to) in firsts.chain(onward) {
        let (start, end) = (landscape.centre(route, from), landscape.centre(route, Some(to)));
        let colour = match (from.map_or(Standing::Passed, |from| standing(run, from)), standing(run, to)) {
            (Standing::Missed, _) | (_, Standing::Missed) => {
                canvas.line(start, end, width * 0.6, INK.with_alpha(0.14));
                continue;
            }
            (_, Standing::Passed) => OURS,
            (_, Standing::Open) if to == selected => OURS,
            (_, Standing::Open) => GOLD,
            _ => {
                let steps = (start.distance(end) / (width * 1.4)).ceil();
                (0..steps as u8).for_each(|step| {
                    canvas.disc(start.lerp(end, f32::from(step) / steps), width * 0.42, TRAIL)
                });
                continue;
            }
        };
        canvas.line(start, end, width + 3.0, mix(colour, INK, 0.55));
        canvas.line(start, end, width, colour);
    }
}
