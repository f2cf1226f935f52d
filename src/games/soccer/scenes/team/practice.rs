//! The match that runs beside the editor. The team on show is always at home.

use super::words;
use crate::games::soccer::ai;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::history::History;
use crate::games::soccer::art::{actors, cards, figure, plans, stadium};
use crate::games::soccer::rules::{CardId, Club, Entrant, Fixture, Match, PlayerId, Side, TICKS_PER_SECOND};
use crate::games::soccer::scenes::shared::scoreboard::CLOCK;
use crate::games::soccer::scenes::shared::words::{FULL_TIME, SCORE};
use crate::ui::theme::{WHITE, deep};
use crate::ui::words::clock;
use crate::ui::{Canvas, Context, Cut, FixedStep, Ink, Rect, around, square, vec2};

/// A finished match stays on screen for this many ticks.
const REST_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Players are too small to tell apart below this many layout units to a pitch unit, so the camera follows the ball.
const LEAST_SCALE: f32 = 0.72;
const SHIRT_SIZE: f32 = 16.0;
const SCORE_WIDTH: f32 = 58.0;
/// A team's part of the scoreboard has its name beside its badge from this width.
const WIDE_WING: f32 = 130.0;

pub struct Practice {
    game: Match,
    history: History,
    step: FixedStep,
    rested: u32,
    pub is_paused: bool,
}

impl Practice {
    pub fn new(teams: [Entrant; 2], cx: &mut Context) -> Self {
        let game = Match::new(Fixture::new(cx.rng.next_u32().into(), teams[0], teams[1]));
        Self { history: History::new(&game), game, step: FixedStep::default(), rested: 0, is_paused: false }
    }

    fn teams(&self) -> [Entrant; 2] {
        Side::BOTH.map(|side| *self.game.fixture().entrant(side))
    }

    /// Has these two play from now on. The match goes on if only a made team has changed.
    pub fn field(&mut self, teams: [Entrant; 2], cx: &mut Context) {
        match (self.teams(), teams) {
            (playing, _) if playing == teams => {}
            ([_, rival], [Entrant::Made(club), same]) if rival == same => self.change(club),
            _ => self.start(teams, cx),
        }
    }

    fn start(&mut self, teams: [Entrant; 2], cx: &mut Context) {
        *self = Self { is_paused: self.is_paused, ..Self::new(teams, cx) };
    }

    /// One tick is played even during a pause, or the players would point at the places of the old cards.
    fn change(&mut self, club: Club) {
        self.game.change_club(Side::Home, club);
        self.tick();
    }

    fn tick(&mut self) {
        if self.game.is_over() {
            self.rested += 1;
        } else {
            ai::tick(&mut self.game);
            self.history.push(&self.game);
        }
    }

    pub fn advance(&mut self, is_held: bool, cx: &mut Context) {
        if self.is_paused || is_held {
            return self.step.stop();
        }
        let mut ticks = self.step.advance(1.0, cx);
        while ticks.take(cx) {
            self.tick();
        }
        if self.rested >= REST_TICKS {
            self.start(self.teams(), cx);
        }
    }

    /// The shirt numbers of those who follow a card.
    pub fn followers(&self, card: CardId) -> Vec<u8> {
        let follows = |id: &PlayerId| self.game.card_followed(*id).is_some_and(|(id, _)| id == card);
        let players = Side::Home.players().into_iter().filter(|_| self.game.is_live());
        players.filter(follows).map(PlayerId::number).collect()
    }

    pub fn draw_pitch(&self, canvas: &mut Canvas, stage: Rect) {
        let (game, teams) = (&self.game, *self.game.clubs());
        let behind = if game.is_over() { 0.0 } else { 1.0 - self.step.blend() };
        let moment = self.history.at(game.now() as f32 - behind);
        let mut camera = Camera::fitting(stage, Side::Home);
        if camera.scale < LEAST_SCALE && !canvas.reduced_motion() {
            let span = (stage.w * stage.h).sqrt().max(1.0) / LEAST_SCALE;
            camera =
                camera.following(stage, moment.gaze, span, span).keeping(moment.ball, moment.ball_height);
        }
        canvas.clipped(camera.window.inset(4.0), |canvas| {
            stadium::draw_stands(canvas, &camera, teams, moment.scorers(), moment.now);
            stadium::draw_pitch(canvas, &camera);
            let planners: &[Side] = if game.is_live() { &[Side::Home] } else { &[] };
            let tags = plans::draw_lines_of(canvas, &camera, &moment, game, planners);
            actors::draw_trail(canvas, &camera, &self.history, moment.now);
            actors::draw(canvas, &camera, &moment, teams, PlayerId::all());
            for id in Side::Home.players() {
                let at = moment.players[id.index()].at;
                let above =
                    camera.place(at) - vec2(0.0, figure::HEIGHT * camera.scale_at(at) + SHIRT_SIZE / 2.0);
                cards::draw_shirt(canvas, square(above, SHIRT_SIZE), teams[0].kit, id.number());
            }
            plans::draw_tags(canvas, tags, camera.lifted(moment.ball, moment.ball_height));
        });
        stadium::draw_frame(canvas, camera.window, stadium::WOOD[1]);
    }

    pub fn draw_score(&self, canvas: &mut Canvas, rect: Rect) {
        let (theme, game, teams) = (canvas.theme, &self.game, self.teams());
        canvas.fill(rect, 16.0, theme.card);
        let mut panel = around(rect.center(), vec2(SCORE_WIDTH.min(rect.w), rect.h));
        let wing = (rect.w - panel.w) / 2.0;
        for (index, x) in [rect.x, panel.right()].into_iter().enumerate() {
            let mut place = Rect { x, w: wing, ..rect }.inset(2.0);
            let (badge, size) = match index {
                _ if wing < WIDE_WING => (place.cut_top(27.0), 11.0_f32.min(wing / 4.6).floor()),
                0 => (place.cut_right(36.0), 15.0),
                _ => (place.cut_left(36.0), 15.0),
            };
            figure::badge(canvas, game.clubs()[index], badge.fit(1.0));
            canvas.shortened(words::short(teams[index]), place, Ink::new(size, theme.ink));
        }
        let ([home, away], time) = (game.score(), clock(game.clock() / TICKS_PER_SECOND));
        let ground = deep(canvas.accent);
        canvas.fill(panel, 12.0, ground);
        let score = panel.cut_top(28.0).pad(3.0, 0.0).offset(vec2(0.0, 1.0));
        canvas.one_line(format!("{home} - {away}"), score, Ink::new(21.0, WHITE));
        let under = if game.is_over() { FULL_TIME } else { time };
        canvas.one_line(&under, panel.offset(vec2(0.0, -2.0)), Ink::new(11.0, WHITE));
        canvas.announce(score, SCORE.with(&[&words::name(teams[0]), &home, &words::name(teams[1]), &away]));
        canvas.announce(panel, CLOCK.with(&[&under]));
    }
}
