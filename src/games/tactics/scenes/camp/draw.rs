//! The animals on their lawn, and the choices round them.

use std::f32::consts::PI;

use super::{Camp, Control};
use crate::games::tactics::art::land::GRASS;
use crate::games::tactics::art::{GOLD, OURS, Sign, piece};
use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::words::{EXPEDITION, capital};
use crate::games::tactics::study::{Difficulty, Tactics};
use crate::play::Game;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, INK, WHITE, mix};
use crate::ui::words::{NAMED, list};
use crate::ui::{
    Affine2, Button, Cut, Frame, Icon, Ink, Rect, Request, TOUCH, Target, Ui, around, square, vec2,
};

texts! {
    SET_OUT: "Set out", "しゅっぱつ";
    CONTINUE: "Continue", "つづきから";
    DIFFICULTY: "Difficulty", "むずかしさ";
    ROUTE: "Route", "コース";
    pub NEW_ROUTE: "New route", "新しいコース";
    pub WEEKLY: "This week's", "今週のコース";
    pub NUMBERED_ROUTE: "No. {0}", "{0}番";
    WINS_AWAY: "{0} {0?win|wins} away", "あと{0}勝";
    NEW: "New", "新顔";
    IS_LOCKED: "locked", "まだえらべません";
    HAS_BEEN_WON: "won", "成功ずみ";
}

const GAP: f32 = 8.0;

impl Camp {
    pub(super) fn draw_screen(&self, ui: &mut Ui<Control>) {
        let (is_wide, mut page) = (Frame::is_wide(ui.safe), ui.safe.inset(GAP));
        page = around(
            page.center(),
            page.size().min(if is_wide { vec2(980.0, 620.0) } else { vec2(560.0, 900.0) }),
        );
        let mut panel = if is_wide { page.cut_right((page.w * 0.44).max(250.0)) } else { page };
        let is_roomy = panel.h > if is_wide { 440.0 } else { 640.0 };
        let heading =
            Frame::draw_corners_with(ui, panel.cut_top(TOUCH), Frame::own_help(Control::Help(true)));
        let colour = ui.theme.vivid(ui.accent);
        ui.one_line(EXPEDITION, heading, Ink::new(22.0, colour));
        let (start, gap) =
            (panel.cut_bottom(if is_roomy { 56.0 } else { 48.0 }), if is_roomy { 12.0 } else { 6.0 });
        let [routes, difficulties] = [(); 2].map(|()| panel.cut_bottom(TOUCH + gap).cut_top(TOUCH));
        panel = panel.pad(0.0, gap);
        let card = if is_wide { panel } else { panel.cut_bottom(if is_roomy { 116.0 } else { 80.0 }) };
        if is_wide {
            page.cut_right(2.0 * GAP);
            page.cut_left((Frame::corner(ui.safe).right() + GAP - page.x).max(0.0));
        } else {
            panel.cut_bottom(gap);
        }
        let lawn = if is_wide { page } else { panel };
        ui.grid(|ui| {
            for (index, kind) in Kind::ANIMALS.into_iter().enumerate() {
                self.draw_animal(ui, kind, lawn.cell(index, 3, 3, if is_roomy { GAP } else { 5.0 }));
            }
        });
        self.card().draw(ui, card);
        self.draw_difficulties(ui, difficulties);
        self.draw_routes(ui, routes);
        let set_out = match self.lack() {
            Some(lack) => Button::new(Control::SetOut, lack).enabled(false),
            None => Button::new(Control::SetOut, SET_OUT).icon(Icon::Play).primary(),
        };
        let resume = self
            .unfinished
            .iter()
            .map(|id| Button::new(Request::Resume(Tactics::NAME, id.clone()), CONTINUE));
        Button::draw_row(ui, &resume.chain([set_out]).collect::<Vec<_>>(), start, GAP);
    }

    fn draw_animal(&self, ui: &mut Ui<Control>, kind: Kind, tile: Rect) {
        let (theme, wins, is_chosen) = (ui.theme, self.wins_needed(kind), self.squad.contains(&kind));
        let (name, away) = (capital(&kind.name()), WINS_AWAY.with(&[&wins]));
        let spoken = if wins > 0 { list([name.clone(), IS_LOCKED, away.clone()]) } else { name.clone() };
        ui.target(Target::new(Control::Animal(kind), tile, spoken).chosen((wins == 0).then_some(is_chosen)));
        let chosen = ui.glide(("chosen", kind), f32::from(is_chosen), 0.25);
        if wins > 0 {
            ui.fill(tile, 16.0, theme.well);
        } else {
            ui.shadow(tile, 16.0, 2.0);
            ui.fill(tile, 16.0, mix(theme.card, GRASS, chosen * if theme.dark { 0.3 } else { 0.6 }));
        }
        let mut inside = tile.inset(4.0);
        let label = inside.cut_bottom((tile.h * 0.2).clamp(15.0, 28.0));
        let ink = Ink::new(
            if tile.h > 100.0 { 15.0 } else { 12.0 },
            if wins > 0 { theme.muted } else { theme.ink },
        );
        ui.one_line(if wins > 0 { away } else { name }, label, ink);
        let picture = square(inside.center(), (inside.size().min_element() * 0.96).min(128.0).floor());
        let mark = square(tile.at(1.0, 0.0) + vec2(-15.0, 15.0), 20.0);
        if wins > 0 {
            piece::silhouette(ui, kind, picture);
            return ui.art(Sign::Lock, mark);
        }
        let hop = vec2(0.0, -(chosen * PI).sin() * picture.h * 0.14);
        ui.moved(Affine2::from_translation(hop), |ui| ui.art(kind, picture));
        if !Kind::BASIC_ANIMALS.contains(&kind) && !self.progress.has_won_with(kind) {
            let tag = Rect::new(tile.x + 5.0, tile.y + 5.0, ui.text_width(NEW, 11.0) + 12.0, 18.0);
            ui.fill(tag, 9.0, GOLD);
            ui.one_line(NEW, tag, Ink::new(11.0, INK));
        }
        if is_chosen {
            ui.outline(tile, 16.0, 3.0, theme.vivid(OURS));
            ui.disc(mark.center(), 10.0, OURS);
            ui.tinted(Icon::Check, mark.inset(3.0), WHITE);
        }
    }

    /// One on which an expedition has been won carries a cup.
    fn draw_difficulties(&self, ui: &mut Ui<Control>, row: Rect) {
        for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            let (place, is_won) = (row.cell(index, 3, 1, 6.0), self.progress.runs_won(difficulty) > 0);
            let name = list(
                [NAMED.with(&[&DIFFICULTY, &difficulty.name()])]
                    .into_iter()
                    .chain(is_won.then_some(HAS_BEEN_WON)),
            );
            let button = Button::new(Control::Difficulty(difficulty), difficulty.name()).named(name);
            button.chosen(difficulty == self.difficulty).draw(ui, place);
            if is_won {
                let centre = place.at(1.0, 0.0) + vec2(-9.0, 5.0);
                ui.disc(centre, 10.0, AMBER);
                ui.tinted(Icon::Trophy, square(centre, 14.0), INK);
            }
        }
    }

    fn draw_routes(&self, ui: &mut Ui<Control>, row: Rect) {
        let linked = self.linked.map(|seed| (Some(seed), NUMBERED_ROUTE.with(&[&seed])));
        let routes = [(None, NEW_ROUTE), (Some(self.weekly), WEEKLY)].into_iter().chain(linked);
        let buttons = routes.map(|(seed, label)| {
            Button::new(Control::Route(seed), label.clone())
                .named(NAMED.with(&[&ROUTE, &label]))
                .chosen(seed == self.seed)
        });
        Button::draw_row(ui, &buttons.collect::<Vec<_>>(), row, 6.0);
    }
}
