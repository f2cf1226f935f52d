//! Draws a lesson: its goal, the paw, the cheer and the dots that show how far the player has come.

use super::attempt::Stage;
use super::{Control, LessonScene};
use crate::games::shogi::art::board::{DANGER, outline_square};
use crate::games::shogi::art::signs::{self, GOLD};
use crate::games::shogi::rules::{Rival, Shogi, Side, Strength};
use crate::games::shogi::scenes::shared::aids::Aids;
use crate::games::shogi::scenes::shared::banner::{self, Tone};
use crate::games::shogi::scenes::shared::ladder::{chapter_title, rival_rung};
use crate::games::shogi::scenes::shared::layout::{Layout, Places, Spot};
use crate::games::shogi::scenes::shared::{board_view, marks, words};
use crate::games::shogi::study::{Goal, Lesson, Outlook};
use crate::play::text::texts;
use crate::play::{Game, Outcome, Text};
use crate::ui::ladder::{Finish, Rung};
use crate::ui::records::draw_stars;
use crate::ui::theme::WHITE;
use crate::ui::words::{HINT, NEXT};
use crate::ui::{
    Button, Canvas, Cut, Frame, Icon, Rect, Request, Sheet, Ui, Vec2, about, around, draw_paw, square, vec2,
};

texts! {
    BOARD: "Board {0} of {1}.", "{1}問中{0}問目。";
    STAR_ON: "The star is on {0}.", "ほしは{0}です。";
    TRAP_ON: "The lion to trap is on {0}.", "つかまえるライオンは{0}です。";
    WELL_DONE: "Well done!", "できた！";
    MISSED: "Not that way.", "おしい！";
    CAUGHT: "Your lion would be caught!", "ライオンが つかまっちゃう！";
    ESCAPED: "The lion gets away.", "にげられちゃった。";
    ALL_DONE: "You are ready to play!", "これで たいきょく できるよ！";
    MORE_STARS: "Get each board first time for three stars.", "ぜんぶ一回でできたら、星3つ。";
}

fn first_rival() -> Rung {
    rival_rung(Strength::Rival(Rival::FIRST), 0, Aids::default())
}

impl LessonScene {
    pub(super) fn places(&self, safe: Rect) -> Places {
        let mut frame = Frame::new(safe, 3);
        let note = banner::reserve(&mut frame, 16.0, 28.0);
        let mut layout = self.board().layout(&frame);
        layout.has_portraits = true;
        Places { frame, note, layout }
    }

    /// Why the last wrong move was wrong.
    fn fault(&self) -> Option<Text> {
        let ((played, reply), position) = (self.attempt.slip?, self.attempt.lesson.position());
        Some(match reply.map(|reply| position.after(played).after(reply)) {
            Some(after) if after.ending().is_some() => CAUGHT,
            Some(_) => ESCAPED,
            None => MISSED,
        })
    }

    fn headline(&self) -> (Text, Tone) {
        match (self.attempt.stage, self.fault()) {
            (Stage::Solved, _) => (WELL_DONE, Tone::Calm),
            (Stage::Wrong(_), Some(fault)) => (fault, Tone::Warning),
            _ => (self.attempt.lesson.task(), Tone::Calm),
        }
    }

    /// The status says in words all that the star and the paw show.
    pub(super) fn full_status(&self) -> Text {
        let (lesson, headline) = (self.attempt.lesson, self.headline().0);
        if self.attempt.stage != Stage::Waiting {
            return if self.has_result { headline.then(&ALL_DONE) } else { headline };
        }
        let mut task = BOARD.with(&[&lesson.number(), &Lesson::COUNT]).then(&headline);
        let mark = if lesson.goal() == Goal::Mate { TRAP_ON } else { STAR_ON };
        task = task.then(&mark.with(&[&lesson.marked_square()]));
        if self.attempt.has_paw {
            task = task.then(&words::HINT_IS.with(&[&words::step(lesson.answer(), &lesson.position())]));
        }
        words::status(&self.board(), self.piece_input.selection, task)
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (Places { frame, note, layout }, board) = (self.places(ui.safe), self.board());
        let (text, tone) = self.headline();
        frame.draw_header(ui, &chapter_title(self.attempt.lesson.chapter()));
        banner::draw(ui, &frame, text, tone);
        self.draw_dots(ui, note);
        let selection = self.piece_input.selection;
        ui.part(Control::Board, |ui| board_view::draw(ui, &board, &self.sprites, &layout, selection, &[]));
        self.cast.draw(ui, &layout);
        let onward = match self.has_result {
            true => Button::tool(Request::Replace(first_rival().link), Icon::Play, NEXT),
            false => Button::tool(Control::Hint, Icon::Hint, HINT),
        };
        let ladder = Button::ladder_tool(Shogi::NAME);
        let has_sheet = self.has_result && !self.has_closed_result;
        if !has_sheet {
            frame.draw_tools(ui, &[ladder, onward, Button::more_tool()]);
        }
        match self.attempt.stage {
            Stage::Waiting => self.draw_task(ui, &layout),
            Stage::Wrong(Some(reply)) => marks::draw_move(ui, &layout, board.position(), reply, DANGER, 1.0),
            Stage::Wrong(None) => self.draw_miss(ui, &layout),
            Stage::Solved => self.draw_cheer(ui, &layout),
        }
        self.sprites.draw_carried(ui, &layout);
        if has_sheet {
            frame.draw_result(ui, self.result_sheet(ui.safe));
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    /// One dot for each board, in a group for each chapter. Solved ones are filled, and the present one is ringed.
    fn draw_dots(&self, canvas: &mut Canvas, area: Rect) {
        let (places, theme, accent) =
            ((Lesson::COUNT + Lesson::CHAPTERS - 1) as f32, canvas.theme, canvas.accent);
        let pitch = (area.w / places).min(18.0);
        for lesson in Lesson::all() {
            let along = (lesson.number() + lesson.chapter()) as f32 - (places + 1.0) / 2.0;
            let centre = area.center() + vec2(along * pitch, 0.0);
            if lesson == self.attempt.lesson {
                canvas.ring(centre, pitch * 0.52, 2.0, theme.ink);
            }
            match self.progress.is_solved(lesson) {
                true => canvas.disc(centre, pitch * 0.34, accent),
                false => canvas.disc(centre, pitch * 0.2, theme.muted.with_alpha(0.45)),
            }
        }
    }

    fn draw_goal(&self, canvas: &mut Canvas, layout: &Layout) {
        let (lesson, goal) = (self.attempt.lesson, self.attempt.lesson.marked_square());
        let (rect, grown) = (layout.rect(Spot::Board(goal)), canvas.entrance(("goal", lesson), 0.45));
        if lesson.goal() == Goal::Mate {
            return signs::cage(canvas, rect, grown);
        }
        outline_square(canvas, rect, GOLD);
        signs::goal(
            canvas,
            rect,
            self.board().position().piece_at(goal).is_some(),
            simple_easing::back_out(grown),
        );
    }

    fn draw_task(&self, canvas: &mut Canvas, layout: &Layout) {
        let (lesson, selection) = (self.attempt.lesson, self.piece_input.selection);
        let (position, answer) = (lesson.position(), lesson.answer());
        let centre = |square| layout.rect(Spot::Board(square)).center();
        if lesson.goal() == Goal::Survive {
            marks::draw_attacks(canvas, layout, &position, Side::First);
        }
        self.draw_goal(canvas, layout);
        let mover = Spot::of_mover(answer, &position);
        let is_dragging = selection.is_some_and(|selection| selection.pointer.is_some());
        if let Some(mover) = mover.filter(|_| self.attempt.has_paw && !is_dragging) {
            // Once the right piece is picked up, the paw taps where it goes.
            let (is_held, to) =
                (selection.is_some_and(|selection| selection.spot == mover), centre(answer.to()));
            let from = if is_held { to } else { layout.rect(mover).at(0.56, 0.66) };
            draw_paw(canvas, (lesson, is_held, self.attempt.paw_from.to_bits()), from, to);
        }
    }

    /// A move that nothing refutes has only missed the star, so the two are shown side by side.
    fn draw_miss(&self, canvas: &mut Canvas, layout: &Layout) {
        if let Some((played, None)) = self.attempt.slip {
            self.draw_goal(canvas, layout);
            let corner = layout.rect(Spot::Board(played.to())).at(0.84, 0.16);
            canvas.disc(corner, layout.cell * 0.19, WHITE);
            canvas.disc(corner, layout.cell * 0.16, DANGER);
            canvas.tinted(Icon::Close, square(corner, layout.cell * 0.26), WHITE);
        }
    }

    /// Stars burst from the square, and a finished chapter shows the stars that it has earned.
    fn draw_cheer(&self, canvas: &mut Canvas, layout: &Layout) {
        let (lesson, burst) = (self.attempt.lesson, canvas.progress(self.attempt.since + 0.1, 0.7));
        let rect = layout.rect(Spot::Board(lesson.answer().to()));
        for ray in (0..8).filter(|_| burst > 0.0 && burst < 1.0) {
            let reach = rect.w * (0.35 + 0.65 * simple_easing::quad_out(burst));
            let centre = rect.center() + Vec2::from_angle(ray as f32 * std::f32::consts::FRAC_PI_4) * reach;
            canvas.moved(about(centre, Vec2::splat(1.0 - burst * burst), burst * 2.0), |canvas| {
                signs::star(canvas, square(centre, rect.w * 0.3))
            });
        }
        canvas.art(Outlook::Safe, square(rect.at(0.84, 0.16), rect.w * 0.4));
        let stars = self.progress.stars(lesson.chapter());
        if lesson.ends_chapter() && lesson.next().is_some() && stars > 0 {
            let plate = around(layout.board.at(0.5, 0.86), vec2(2.4, 0.9) * layout.cell);
            canvas.card(plate, plate.h / 2.0, 6.0);
            draw_stars(canvas, plate.pad(plate.h * 0.25, plate.h * 0.12), stars.into());
        }
    }

    fn result_sheet(&self, safe: Rect) -> Sheet<'static, Control> {
        let stars = self.progress.stars(self.attempt.lesson.chapter());
        let finish = Finish {
            game: Shogi::NAME,
            rival: Some(self.cast.rival.animal),
            outcome: Outcome::Won,
            stars,
            remark: if stars < 3 { MORE_STARS } else { Text::default() },
            next: Some(first_rival()),
            again: Control::Again,
            help: None,
        };
        finish.fill(Sheet::new(ALL_DONE, Control::CloseResult), safe)
    }
}
