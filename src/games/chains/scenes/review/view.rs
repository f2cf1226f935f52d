//! Draws the review.

use super::ReviewScene;
use super::commentary::{self, Remark};
use super::control::Control;
use super::graph::Graph;
use super::layout::{Layout, WellLayout};
use super::shown::Shown;
use super::steps::Step;
use super::well::{Role, Well};
use crate::games::chains::art::review_marks::{self, FAULT};
use crate::games::chains::rules::Chains;
use crate::games::chains::rules::field::Field;
use crate::games::chains::scenes::shared::study_layout::GAP;
use crate::games::chains::scenes::shared::{cards, words};
use crate::games::chains::study::review::{Finding, Review};
use crate::play::text::texts;
use crate::play::{Game, Text};
use crate::ui::theme::{AMBER, LEAF};
use crate::ui::words::{BACK, CLOSE, NAMED, NEXT};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, TOUCH, Target, Ui, square, vec2};

texts! {
    NEXT_MOMENT: "Next moment", "次の見どころ";
    PREVIOUS_PAIR: "Previous pair", "前のペア";
    NEXT_PAIR: "Next pair", "次のペア";
    FIRST_PAIR: "First pair", "最初のペア";
    LAST_PAIR: "Last pair", "最後のペア";
    TRY: "Try here", "練習";
    TRY_FROM_HERE: "Try from here", "ここから練習";
    WATCH: "Watch: {0}", "再生：{0}";
    STOP: "Stop: {0}", "停止：{0}";
    FOLLOW: "Follow: {0}", "切りかえ：{0}";
    FIELD: "Field, {0}", "フィールド、{0}";
}

/// A main button that is narrower than this has only its words.
const ROOM_FOR_AN_ICON: f32 = 155.0;

impl ReviewScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let review = self.analysis.review();
        let (layout, shown) = (Layout::new(ui.safe, review.setup()), self.shown.as_ref());
        layout.frame.draw_header(ui, &words::REVIEW);
        draw_banner(ui, layout.frame.banner, &review, shown);
        draw_remark(ui, layout.remark, &review, shown);
        draw_list(ui, layout.list, &review, shown);
        for (index, place) in layout.wells.into_iter().enumerate() {
            match shown {
                Some(shown) => draw_well(ui, place, &review, shown, index),
                None => Well::of_field(Role::Played, Field::empty(review.setup().rows))
                    .draw(ui, place.grid, place.tray),
            }
        }
        let graph = Graph::new(layout.graph, &review, shown.map(|shown| shown.index));
        graph.draw(ui);
        for (band, rect) in graph.bands() {
            ui.target(Target::surface(Control::Graph(band), rect).draggable(true));
        }
        self.draw_buttons(ui, &layout);
    }

    fn step_button(&self, step: Step, label: Text) -> Button<Control> {
        Button::new(Control::Step(step), label).enabled(self.destination(step).is_some())
    }

    fn draw_buttons(&self, ui: &mut Ui<Control>, layout: &Layout) {
        let steps = [(Step::Back, Icon::Back, BACK, PREVIOUS_PAIR), (Step::On, Icon::Next, NEXT, NEXT_PAIR)];
        for ((step, icon, label, name), rect) in steps.into_iter().zip(layout.steps) {
            let button = self.step_button(step, label).icon(icon).named(name);
            if rect.w > 2.0 * TOUCH {
                button.draw(ui, rect);
            } else {
                let (face, ink) = button.draw_blank(ui, rect);
                ui.tinted(icon, square(face.center(), 22.0), ink);
            }
        }
        let mut tools = vec![Button::tool(Control::Close, Icon::Close, CLOSE), Button::more_tool()];
        let (review, can_try) = (self.analysis.review(), self.shown.is_some());
        let main_button = if review.is_finished() && review.moments().is_empty() {
            Button::new(Control::Try, TRY_FROM_HERE).icon(Icon::Again).enabled(can_try)
        } else {
            // At a game's only moment, trying it is the one thing left to do.
            let is_next = review.is_finished() && self.destination(Step::NextMoment).is_none();
            let try_here = Button::tool(Control::Try, Icon::Again, TRY).named(TRY_FROM_HERE).enabled(can_try);
            tools.push(if is_next { try_here.primary() } else { try_here });
            let next = self.step_button(Step::NextMoment, NEXT_MOMENT);
            if layout.main_button.w < ROOM_FOR_AN_ICON { next } else { next.icon(Icon::Fast) }
        };
        Button::draw_row(ui, &tools, layout.tools, GAP);
        main_button.primary().draw(ui, layout.main_button);
    }

    pub(super) fn more_buttons(&self) -> Vec<Button<Control>> {
        let setup = *self.analysis.review().setup();
        let opponent = self.shown.as_ref().filter(|_| setup.is_versus()).map(|shown| shown.turn.seat.other());
        let follow = |seat| self.step_button(Step::OtherPlayer, FOLLOW.with(&[&words::player(&setup, seat)]));
        let mut buttons = Vec::from_iter(opponent.map(|seat| follow(seat).icon(Icon::Flip)));
        buttons.extend([
            self.step_button(Step::First, FIRST_PAIR).icon(Icon::Back),
            self.step_button(Step::Last, LAST_PAIR).icon(Icon::Next),
            Button::share(),
            Button::ladder(Chains::NAME),
        ]);
        buttons
    }
}

fn draw_banner(canvas: &mut Canvas, mut rect: Rect, review: &Review, shown: Option<&Shown>) {
    let theme = canvas.theme;
    let title = shown.map_or(words::mode(review.setup()), |shown| commentary::place(review.setup(), shown));
    rect = rect.pad(0.0, (rect.h - TOUCH).max(0.0) / 2.0);
    if let Some(count) = shown.and_then(|shown| commentary::count(review, shown)) {
        canvas.one_line(count, rect.cut_bottom(19.0), Ink::new(13.0, theme.muted));
    }
    canvas.one_line(title, rect, Ink::new(18.0, theme.ink));
}

/// Draws the card of words, which fills up from the left while the review is being worked out.
fn draw_remark(canvas: &mut Canvas, rect: Rect, review: &Review, shown: Option<&Shown>) {
    let (theme, Remark { headline, detail }) = (canvas.theme, commentary::remark(review, shown));
    let is_praise = shown.and_then(|shown| shown.moment).map(|moment| moment.finding == Finding::Best);
    let mut inside = rect.pad(10.0, 4.0);
    cards::draw_card(canvas, rect);
    if !review.is_finished() {
        let (share, wash) =
            (review.turns().len() as f32 / review.total_turns().max(1) as f32, theme.wash(canvas.accent));
        canvas.clipped(Rect { w: rect.w * share, ..rect }, |canvas| canvas.fill(rect, cards::RADIUS, wash));
    }
    if let Some(is_praise) = is_praise {
        let colour = if is_praise { AMBER } else { FAULT };
        canvas.fill(rect, cards::RADIUS, theme.wash(colour));
        canvas.outline(rect, cards::RADIUS, 1.5, colour);
        match rect.w > 290.0 {
            true => review_marks::badge(canvas, inside.cut_left(38.0).at(0.4, 0.5), 13.0, is_praise),
            false => review_marks::badge(canvas, rect.point() + vec2(3.0, 0.0), 8.0, is_praise),
        }
    }
    let [large, small] = if rect.h < 70.0 { [15.0, 12.0] } else { [17.0, 14.0] };
    let heights =
        [(&headline, large), (&detail, small)].map(|(text, size)| canvas.text_height(text, inside.w, size));
    inside = inside.pad(0.0, (inside.h - heights[0] - heights[1] - 4.0).max(0.0) / 2.0);
    let top = inside.cut_top(inside.h * heights[0] / (heights[0] + heights[1]));
    canvas.text(&headline, top, Ink::new(large, theme.ink).left());
    canvas.text(&detail, inside, Ink::new(small, theme.muted).left());
    canvas.announce(rect, headline.then(&detail));
}

/// Draws a button for each moment, if there is room for them all.
fn draw_list(ui: &mut Ui<Control>, mut area: Rect, review: &Review, shown: Option<&Shown>) {
    if area.h < review.moments().len() as f32 * (TOUCH + GAP) {
        return;
    }
    for &moment in review.moments() {
        let headline = commentary::headline(review, moment);
        let is_shown = shown.is_some_and(|shown| shown.index == moment.turn);
        let button = Button::new(Control::Moment(moment.turn), headline.clone()).chosen(is_shown);
        let (mut face, ink) = button.draw_blank(ui, area.cut_top(TOUCH));
        review_marks::badge(ui, face.cut_left(40.0).center(), 9.0, moment.finding == Finding::Best);
        face.cut_right(8.0);
        ui.one_line(headline, face, Ink::new(15.0, ink).left());
        area.cut_top(GAP);
    }
}

/// Draws a well over a button that says what it holds. The opponent's button follows the opponent, and any
/// other plays the move.
fn draw_well(ui: &mut Ui<Control>, place: WellLayout, review: &Review, shown: &Shown, index: usize) {
    let (well, theme) = (&shown.wells[index], ui.theme);
    let title = commentary::title(review.setup(), shown, well.role);
    well.draw(ui, place.grid, place.tray);
    ui.announce(place.grid.rect, FIELD.with(&[&NAMED.with(&[&title, &well.landed.to_string()])]));
    ui.target(Target::surface(Control::Well(index), place.grid.outer()));

    let (control, icon, verb, is_enabled) = match well.role {
        Role::Opponent => {
            let can_follow = Step::OtherPlayer.from(shown.index, review).is_some();
            (Control::Step(Step::OtherPlayer), Icon::Flip, FOLLOW, can_follow)
        }
        _ if well.is_playing() => (Control::Watch(index), Icon::Pause, STOP, true),
        _ => (Control::Watch(index), Icon::Play, WATCH, well.can_play()),
    };
    let name = verb.with(&[&words::list([title.clone(), well.result()])]);
    let (face, ink) = Button::new(control, name).enabled(is_enabled).draw_blank(ui, place.caption);
    let colour = match well.role {
        Role::Fault => theme.vivid(FAULT),
        Role::Better => theme.vivid(LEAF),
        Role::Played | Role::Opponent | Role::Afterwards => theme.muted,
    };
    let mut words = face.pad(8.0, 3.0);
    // A narrow button has its icon beside the title only, which leaves the whole width for the result.
    let icon_place = match face.w < 130.0 {
        true => square(words.at(1.0, 0.0) + vec2(-6.0, 9.0), 14.0),
        false => square(words.cut_right(22.0).center(), 20.0),
    };
    ui.tinted(icon, icon_place, if is_enabled { colour } else { ink });

    ui.one_line(title, words.cut_top(15.0), Ink::new(12.0, colour).left());
    ui.one_line(well.result(), words, Ink::new(15.0, if is_enabled { ink } else { theme.muted }).left());
}
