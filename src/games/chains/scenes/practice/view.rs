//! Draws practice or a lesson.

use super::result::NEW_PAIRS;
use super::session::name;
use super::{Advice, Control, PracticeScene, TOOLS};
use crate::games::chains::art::{self, GOLD, Grid, Look, guides, marks};
use crate::games::chains::rules::field::{Cell, Colour, Plane};
use crate::games::chains::rules::{Chains, Pair, Skyline, place};
use crate::games::chains::scenes::shared::study_layout::GAP;
use crate::games::chains::scenes::shared::untimed_well::UntimedWell;
use crate::games::chains::scenes::shared::{cards, handling_sheet, school, words};
use crate::games::chains::study::Potential;
use crate::games::chains::study::school::{Lesson, Stage};
use crate::play::text::texts;
use crate::play::{Game, Text};
use crate::ui::records::draw_stars;
use crate::ui::theme::WHITE;
use crate::ui::words::{BACK, REDO, UNDO};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Request, Ui, about, ladder, square, vec2};

texts! {
    ADVICE: "Advice", "助言";
    SAME_PAIRS: "Same pairs", "同じペア";
    SAME: "Again", "最初から";
    NEW: "New", "別のペア";
    TEST: "Test", "テスト";
    SHAPE: "Shape", "お手本";
    LINKS: "{0?link|links}", "連鎖{0?|}";
    LINKS_BUILT: "links built", "連鎖の形";
    METER: "Longest chain in the field: {0} {0?link|links}", "今ある連鎖：{0}連鎖";
    TO_GO: "{0} to go", "あと{0}個";
    READY: "Ready!", "発火！";
    FALLS_IN: "in {0} {0?pair|pairs}", "あと{0}手";
    ATTACK: "{0} garbage will fall after {1} {1?pair|pairs}", "あと{1}手でおじゃまが{0}個落ちます";
}

fn faint() -> Ink {
    Ink::new(13.0, WHITE.with_alpha(0.75))
}

impl PracticeScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (practice, in_hand) = (self.practice(), self.in_hand());
        let frame = UntimedWell::draw_frame(ui, TOOLS, &name(&practice.setup), self.headline());
        ui.part(Control::Pair, |ui| {
            self.well.draw(ui, &practice.field, in_hand, |canvas, grid| {
                if in_hand.is_some() {
                    self.draw_marks(canvas, grid);
                } else if let Some(lesson) = practice.guided().filter(|_| practice.is_spoilt()) {
                    self.draw_mistake(canvas, grid, lesson);
                }
            })
        });
        self.draw_cards(ui);
        ui.part(Control::Pair, |ui| self.well.draw_buttons(ui, practice.verdict.is_none()));
        let result = (self.is_judged() && self.well.shows_result()).then(|| self.result(ui.safe));
        if result.is_none() {
            self.draw_teacher(ui, self.well.layout.strip);
        }
        self.well.draw_tools_or_result(ui, &frame, &self.tools(), result, practice.is_over());
        if let Some(handling) = self.handling {
            handling_sheet::sheet(handling, Control::Adjust, Control::ShowHandling(false)).draw(ui);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, grid: Grid) {
        let (field, advised) = (&self.practice().field, self.advised());
        let skyline = Skyline::of(field);
        if let Some(ghost) = &self.outlook.ghost {
            let marked = advised.first().map(|&(_, placement)| skyline.landing(placement));
            for cell in
                ghost.cells.iter().filter(|cell| marked.is_none_or(|spots| !spots.contains(&cell.spot)))
            {
                // Only the next few rows need the player's eye.
                let is_far = cell.spot.row > field.heights()[usize::from(cell.spot.column)] + 3;
                canvas.faded(if is_far { 0.4 } else { 1.0 }, |canvas| {
                    guides::ghost_cell(canvas, grid.cell(cell.spot), cell.colour, Some(cell.link))
                });
            }
            guides::advice(canvas, grid, field, &advised);
            ghost
                .cells
                .first()
                .filter(|_| ghost.is_ready)
                .inspect(|cell| guides::star(canvas, grid.cell(cell.spot)));
        } else if let Advice::Given(plan) = &self.advice {
            let planned = advised.iter().fold(*field, |field, &(pair, at)| place(&field, pair, at));
            let wanted =
                plan.form.and_then(|form| form.fit(&planned)).into_iter().flat_map(|fit| fit.wanted());
            canvas.faded(0.35, |canvas| {
                wanted.for_each(|(spot, _)| guides::ghost_cell(canvas, grid.cell(spot), None, None))
            });
            guides::advice(canvas, grid, field, &advised);
        } else {
            if let Some(potential) = Potential::of(field) {
                guides::trigger(canvas, grid, field, potential.trigger);
            }
        }
        if self.warning().is_some() || self.outlook.is_astray {
            let [pivot, partner] = skyline.landing(self.well.held_pair.placement(field)).map(Plane::spot);
            guides::warning(canvas, grid, pivot | partner);
        }
    }

    /// The ghost as it was, and the pair that has spoilt it.
    fn draw_mistake(&self, canvas: &mut Canvas, grid: Grid, lesson: Lesson) {
        let (before, field) = (&self.practice().last_field, &self.practice().field);
        if self.well.popping().is_some() || self.practice().last_chain.length > 0 {
            return;
        }
        let cells = lesson.shape().ghost(before).into_iter().flat_map(|ghost| ghost.cells);
        for cell in cells.filter(|cell| !field.occupied().has(cell.spot)) {
            guides::ghost_cell(canvas, grid.cell(cell.spot), cell.colour, Some(cell.link));
        }
        guides::warning(canvas, grid, field.occupied() - before.occupied());
    }

    fn draw_cards(&self, canvas: &mut Canvas) {
        let (practice, layout) = (self.practice(), self.well.above_buttons());
        let mut side = layout.side;
        if practice.waiting > 0 {
            let card = if layout.broad {
                side.cut_left(side.w * 0.3)
            } else {
                side.cut_top((side.h * 0.24).max(48.0))
            };
            _ = if layout.broad { side.cut_left(GAP) } else { side.cut_top(GAP) };
            self.draw_attack(canvas, card);
        }
        if let Some(lesson) = practice.guided() {
            return self.draw_sample(canvas, side, lesson);
        }
        if practice.verdict.is_some() {
            return self.draw_meter(canvas, side);
        }
        let (across, down) = if layout.broad { (2, 1) } else { (1, 2) };
        let [queue, meter] = [0, 1].map(|index| side.cell(index, across, down, GAP));
        let pairs = practice.pairs();
        let next: Vec<Pair> = pairs.into_iter().skip(self.in_hand().iter().count()).take(2).collect();
        cards::draw_queue(canvas, queue, &next);
        canvas.announce(queue, words::next_pairs(&next));
        self.draw_meter(canvas, meter);
    }

    fn draw_attack(&self, canvas: &mut Canvas, card: Rect) {
        let (waiting, pairs) = (self.practice().waiting, self.practice().pairs_to_fall());
        art::panel(canvas, card, cards::RADIUS);
        if pairs <= 2 {
            canvas.outline(card, cards::RADIUS, 2.5, marks::WARNING);
        }
        let mut inside = card.pad(4.0, ((card.h - 58.0) / 2.0).max(3.0));
        canvas.one_line(FALLS_IN.with(&[&pairs]), inside.cut_bottom(18.0), Ink::new(14.0, WHITE));
        let mut row = inside.fit(2.4);
        art::blob(canvas, Cell::Garbage, row.cut_left(row.h).inset(1.0), Look::default());
        canvas.one_line(waiting, row, Ink::new((row.h * 0.8).floor(), marks::WARNING));
        canvas.announce(card, ATTACK.with(&[&waiting, &pairs]));
    }

    /// The lesson's name, its whole chain in the colours chosen so far, and how much is left.
    fn draw_sample(&self, canvas: &mut Canvas, card: Rect, lesson: Lesson) {
        let practice = self.practice();
        art::panel(canvas, card, cards::RADIUS);
        let mut inside = card.pad(8.0, ((card.h - card.w * 1.7) / 2.0).max(5.0));
        canvas.one_line(lesson.title(), inside.cut_top(24.0), Ink::new(17.0, GOLD));
        let missing = lesson.shape().missing(&practice.field);
        let left = if missing == 0 || practice.is_over() { READY } else { TO_GO.with(&[&missing]) };
        canvas.one_line(left, inside.cut_bottom(20.0), faint());
        let finished =
            self.outlook.ghost.as_ref().map_or_else(|| school::sample(lesson), |ghost| ghost.finished);
        guides::miniature(canvas, inside.pad(0.0, 4.0), &finished);
    }

    /// The longest chain in the field, and what the pair in hand would make of it.
    fn draw_meter(&self, canvas: &mut Canvas, card: Rect) {
        let links = match self.well.popping() {
            Some(pop) => pop.number,
            None if self.practice().is_over() => self.practice().last_chain.length,
            None => Potential::links(&self.practice().field),
        };
        art::panel(canvas, card, cards::RADIUS);
        let mut inside = card.pad(4.0, ((card.h - 104.0) / 2.0).max(3.0));
        if self.is_test() {
            draw_stars(
                canvas,
                inside.cut_top((inside.h * 0.22).floor()).fit(3.3),
                self.session.notes().count().into(),
            );
        }
        let is_fired = self.well.popping().is_some() || self.practice().is_over();
        canvas.one_line(
            if is_fired { LINKS.with(&[&links]) } else { LINKS_BUILT },
            inside.cut_bottom(17.0),
            faint(),
        );
        let size = (inside.h * 0.8).min(inside.w * 0.42).floor();
        let change = self
            .outlook
            .effect
            .filter(|it| !it.fires() && (it.lengthens() && self.is_steered || self.warning().is_some()));
        let mut figure = inside;
        if let Some(effect) = change {
            let colour = if effect.breaks() { marks::WARNING } else { art::tint(Cell::Blob(Colour::Green)) };
            let mut row = inside.narrowed(size * 2.6);
            figure = row.cut_left(row.w * 0.5);
            canvas.tinted(Icon::Next, square(row.cut_left(row.w * 0.3).center(), size * 0.42), colour);
            canvas.one_line(effect.after, row, Ink::new((size * 0.7).floor(), colour));
        }
        let grown = 1.0 + 0.35 * (1.0 - canvas.entrance(("meter", links), 0.25));
        canvas.moved(about(figure.center(), vec2(grown, grown), 0.0), |canvas| {
            canvas.one_line(
                links,
                figure,
                Ink::new(size, if links > 1 { GOLD } else { WHITE.with_alpha(0.5) }),
            )
        });
        canvas.announce(card, METER.with(&[&links]));
    }

    fn draw_teacher(&self, canvas: &mut Canvas, mut strip: Rect) {
        self.teacher.draw(canvas, strip.cut_left(strip.h.min(54.0)).fit(1.0).inset(1.0));
        strip.cut_left(GAP);
        cards::draw_words(canvas, strip, self.remark());
    }

    fn tools(&self) -> [Button<Control>; TOOLS] {
        let (practice, tool) =
            (self.practice(), |request, icon, name: Text| Button::tool(request, icon, name));
        let again = Button::tool(Control::SamePairs, Icon::Again, SAME).enabled(practice.placed > 0);
        let [second, fourth, fifth] = match practice.setup.lesson {
            Some((lesson, stage)) => [
                again.named(words::RETRY),
                match stage {
                    Stage::Guided => {
                        tool(Request::Replace(school::lesson_link(lesson, Stage::Test)), Icon::Flag, TEST)
                    }
                    Stage::Test => {
                        tool(Request::Replace(school::lesson_link(lesson, Stage::Guided)), Icon::Eye, SHAPE)
                    }
                },
                tool(Request::Return(school::link(), None), Icon::List, words::SCHOOL),
            ],
            None => [
                Button::tool(Control::Redo, Icon::Redo, REDO).enabled(self.can_redo()),
                again.named(SAME_PAIRS),
                match practice.setup.has_position() {
                    true => tool(Request::Return(ladder::link(Chains::NAME), None), Icon::Back, BACK),
                    false => Button::tool(Control::NewPairs, Icon::Plus, NEW).named(NEW_PAIRS),
                },
            ],
        };
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(practice.placed > 0),
            second,
            Button::tool(Control::Advise, Icon::Hint, ADVICE).enabled(self.in_hand().is_some()),
            fourth,
            fifth,
            Button::more_tool(),
        ]
    }
}
