//! The editor's map, palette and tools.

use super::document::title;
use super::drawer::Drawer;
use super::state::{Control, Editor};
use crate::games::tactics::art::piece::{self, Health, Pose};
use crate::games::tactics::art::{DANGER, GOLD, Grid, OURS, Sign, land, marks, middle};
use crate::games::tactics::rules::{Battle, Level, Opening, Side, Square};
use crate::games::tactics::scenes::shared::palette::{Brush, FLAG, Layout};
use crate::games::tactics::scenes::shared::{battle, forecast_marks, links, words};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{NAMED, REDO, SHARE, UNDO};
use crate::ui::{Button, Canvas, Cut, Frame, Icon, Ink, Rect, Request, TOUCH, Ui, around, theme, vec2};

texts! {
    pub SET_UP: "Set up", "ルール";
    pub TEXT: "Text", "テキスト";
    pub TEST: "Test", "テスト";
    NEW: "New level", "新しいマップ";
    pub EARLIER: "Earlier levels", "前のマップ";
    ARRIVES: "arrives on turn {0}", "ターン{0}に来る";
    MARKED: "faulty", "エラー";
}

/// A map with a longer side than this gets buttons to zoom and pan.
const LONGEST_PLAIN_SIDE: u8 = 10;
const LANDING_SECONDS: f32 = 0.18;

fn is_large(level: &Level) -> bool {
    level.map.width().max(level.map.height()) > LONGEST_PLAIN_SIDE
}

pub fn layout(safe: Rect, level: &Level) -> (Frame, Layout) {
    // The palette needs all the height of a phone on its side.
    let frame = Frame::shaped(safe, 6, 1.0);
    (frame, Layout::new(&frame, 3 + usize::from(is_large(level))))
}

pub fn more() -> Vec<Button<Control>> {
    vec![
        Button::new(Control::New, NEW).icon(Icon::Plus),
        Button::new(Control::Earlier, EARLIER).icon(Icon::Clock),
        Button::new(Control::Share, SHARE).icon(Icon::Share),
        Button::new(Request::Visit(links::training()), words::MOVE_RANGE).icon(Icon::Eye),
        Button::new(links::LADDER, words::BATTLES).icon(Icon::Ladder),
    ]
}

impl Editor {
    /// What is wrong with the level, or else its name and goal.
    pub fn state(&self) -> Text {
        let fine = || NAMED.with(&[&title(&self.level), &self.goal()]);
        self.fault_text().unwrap_or_else(fine)
    }

    /// The level's problem without its line and column, since the level's text is not on screen.
    pub fn fault_text(&self) -> Option<Text> {
        self.fault.as_ref().map(|fault| fault.problem.clone().into())
    }

    /// The goal as the battle will put it, once the level can be played.
    pub fn goal(&self) -> Text {
        match self.level.check() {
            Ok(()) => battle::goal(&Battle::new(&self.level)),
            Err(_) => self.level.goal.map(|goal| goal.sentence(self.level.turns)).unwrap_or_default(),
        }
    }

    fn marked(&self) -> Option<Square> {
        self.fault.as_ref()?.square.filter(|&at| self.level.map.contains(at))
    }

    fn describe(&self, at: Square) -> Text {
        let Level { units, flags, map, .. } = &self.level;
        let mut parts = Vec::new();
        for unit in units.iter().filter(|unit| unit.square == at) {
            parts.push(unit.kind.name());
            parts.extend(unit.upgrades.iter(unit.kind).map(|it| it.name()));
            parts.extend(unit.shield.then_some(words::SHIELDED));
            parts.extend(unit.arrives.map(|turn| ARRIVES.with(&[&turn])));
        }
        parts.extend(flags.contains(&at).then_some(FLAG));
        parts.push(map.get(at).name());
        parts.extend((self.marked() == Some(at)).then_some(MARKED));
        words::square(at, parts)
    }

    pub fn draw_screen(&self, ui: &mut Ui<Control>) {
        let (level, brushes, large) = (&self.level, self.drawer.brushes(), is_large(&self.level));
        let (frame, layout) = layout(ui.safe, level);
        frame.draw_header(ui, &words::EDITOR);
        self.draw_banner(ui, frame.banner);
        let (marked, pointed, landed) = (self.marked(), self.view.pointed(), self.landed);
        self.view.draw(ui, &level.map, |ui, grid| {
            marked.inspect(|&at| marks::danger(ui, grid, at));
            pointed.inspect(|&at| marks::border(ui, grid, at, OURS));
            draw_pieces(ui, grid, level, landed);
            marked.inspect(|&at| marks::sights(ui, grid, at, GOLD));
        });
        let first = level.units.first().map(|unit| unit.square);
        ui.part(Control::Map, |ui| self.view.targets(ui, first, |at| self.describe(at)));
        let tray = layout.slot(6).combine_with(layout.slot(17));
        for (index, drawer) in Drawer::ALL.into_iter().enumerate() {
            ui.part(Control::Drawer, |ui| {
                drawer.draw_tab(ui, layout.slot(index), tray, drawer == self.drawer)
            });
        }
        for (index, &brush) in (Drawer::ALL.len()..).zip([Brush::Pan, Brush::Erase].iter().chain(&brushes)) {
            ui.part(Control::Brush, |ui| {
                brush.draw(ui, layout.slot(index), brush.name(), brush == self.brush)
            });
        }
        for (index, button) in
            self.view.zoom_buttons().map(|it| it.map(Control::Map)).iter().enumerate().filter(|_| large)
        {
            button.draw(ui, around(layout.slot(20 + index).center(), vec2(TOUCH, TOUCH)));
        }
        layout.draw_caption(ui, &self.brush.about(), &self.brush.name());
        let tools = [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(self.document.can_undo()),
            Button::tool(Control::Redo, Icon::Redo, REDO).enabled(self.document.can_redo()),
            Button::tool(Control::Settings, Icon::Flag, SET_UP),
            Button::tool(Control::Text, Icon::List, TEXT),
            Button::more_tool(),
            Button::tool(Control::Test, Icon::Play, TEST).primary(),
        ];
        frame.draw_tools(ui, &tools);
        if self.typed.is_some() {
            // A dot on the Text button says that typed text is waiting to be corrected or loaded.
            let text =
                if frame.wide { frame.tools.cell(3, 3, 2, 6.0) } else { frame.tools.cell(3, 6, 1, 6.0) };
            ui.disc(text.at(1.0, 0.0) + vec2(-6.0, 6.0), 6.0, theme::CORAL);
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas, mut rect: Rect) {
        let theme = canvas.theme;
        if let Some(fault) = self.fault_text() {
            canvas.fill(rect, 12.0, theme.wash(theme::CORAL));
            return canvas.text(fault, rect.pad(6.0, 2.0), Ink::new(14.0, theme.ink));
        }
        canvas.one_line(title(&self.level), rect.cut_top(22.0), Ink::new(17.0, theme.ink));
        canvas.text(self.goal(), rect, Ink::new(13.0, theme.muted));
    }
}

/// Enemies carry the number of their place in the order, and an arrow if the level fixes their first aim.
fn draw_pieces(canvas: &mut Canvas, grid: &Grid, level: &Level, landed: Option<(Square, f64)>) {
    land::flags(canvas, grid, &level.flags);
    let mut enemies = 0;
    for unit in level.units.iter().filter(|unit| level.map.contains(unit.square)) {
        let (at, side, most) = (unit.square, unit.kind.side(), unit.stats.health);
        if let Opening::Aim(aim) = unit.opening {
            let (x, y) = aim.direction.offset();
            marks::arrow(
                canvas,
                grid,
                &[middle(at), middle(at) + vec2(x.into(), y.into()) * f32::from(aim.distance)],
                0.1,
                DANGER,
            );
        }
        let fallen = landed
            .filter(|landed| landed.0 == at)
            .map_or(1.0, |(_, start)| canvas.progress(start, LANDING_SECONDS));
        let pose = Pose { lift: 0.4 * (1.0 - fallen * fallen), ..Pose::on(at) };
        match unit.arrives {
            Some(turn) => {
                forecast_marks::landing(canvas, grid, at, unit.kind);
                marks::badge(canvas, grid, grid.rect(at).at(0.82, 0.2), 0.34, &turn.to_string(), DANGER);
            }
            None => piece::draw(canvas, grid, unit.kind, pose),
        }
        if unit.shield {
            piece::shield(canvas, grid, pose);
        }
        if !unit.upgrades.is_empty() {
            grid.put(canvas, Sign::Acorn, grid.rect(at).at(0.16, 0.18), 0.36);
        }
        piece::health(canvas, grid, middle(at), side, Health { most, now: most, kept: most });
        if side == Side::Theirs {
            enemies += 1;
            marks::order(canvas, grid.rect(at).at(0.16, 0.18), grid.cell, enemies);
        }
    }
}
