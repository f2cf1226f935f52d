//! Puts the whole scene on the screen.

use super::control::Control;
use super::layout::{Layout, TOOL_GAP};
use super::sheets::{self, OpenSheet};
use super::state::{BRACKET_DELAY, MatchScene, REPORT_DELAY};
use super::teacher::Lesson;
use super::thumb::STICK_RADIUS;
use super::{report, scoreboard};
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::{actors, plans, stadium};
use crate::games::soccer::rules::{Fixture, PlayerId, Side};
use crate::games::soccer::scenes::shared::session::Seating;
use crate::games::soccer::scenes::shared::words::{self, SCREENSAVER};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::INK;
use crate::ui::words::{HELP, LADDER, MORE, NAMED, PAUSE, RESULT, RESUME, SHARE, SPEED};
use crate::ui::{Button, Cut, Frame, Icon, Rect, Request, Target, Ui, around, vec2};

texts! {
    TIMES: "{0}×", "{0}倍";
    PLANS: "Plans", "ねらい";
    NEXT_MATCH: "Next match", "次の試合へ";
    TO_START: "Drag anywhere to run, and the match begins", "ドラッグで走ると、試合がはじまります";
    TO_START_BY_KEYS: "Run with the arrows, and the match begins", "矢印で走ると、試合がはじまります";
    WAKE: "Show the controls", "ボタンを表示";
    REPLAY: "Replay · tap to skip", "リプレイ・タップでスキップ";
    SKIP: "Skip the replay", "リプレイをスキップ";
    PAUSED: "Paused · tap to resume", "一時停止中・タップで再開";
    PITCH: "Pitch: play on", "ピッチ：試合を再開";
    INVITATION: "Drag anywhere to play for the {0}", "ドラッグすると{0}を操作できます";
    KEYS: "Z to pass or tackle · X to shoot", "Zでパスとタックル・Xでシュート";
    PAD: "A to pass or tackle · B to shoot", "Aでパスとタックル・Bでシュート";
    CONTROLS: "Tap to pass or tackle · flick to shoot", "タップでパスとタックル・フリックでシュート";
    TO_LOFT: "Hold, then let go, to loft or chip", "長おししてはなすと、うきだま";
    TO_LOFT_BY_KEYS: "C to loft or chip", "Cでうきだま";
    TO_LOFT_BY_PAD: "X to loft or chip", "Xでうきだま";
}

/// A cup tie names its round for this long.
const ROUND_TICKS: u32 = 240;
const FADE_SECONDS: f32 = 0.5;
/// Seconds of play for which a hint stays up.
const HINT_SECONDS: f32 = 5.0;

impl MatchScene {
    pub(super) fn camera(&self, safe: Rect, reduced_motion: bool) -> Camera {
        let stage = Layout::new(safe, self.screensaver).stage;
        self.view.camera(stage, self.people.seating.side(), &self.playback, self.game(), reduced_motion)
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (layout, camera, game) =
            (Layout::new(ui.safe, self.screensaver), self.camera(ui.safe, ui.reduced_motion()), self.game());
        self.draw_match(ui, &camera);
        let has_switch = !self.screensaver && !self.playback.is_replaying() && !game.is_over();
        if has_switch {
            self.view.draw_corner(ui, &camera, &self.playback, game);
        }
        scoreboard::draw(
            ui,
            layout.scoreboard,
            game,
            &self.people,
            self.duel.as_ref().map(|duel| &duel.captains),
        );
        let (line, is_reporting) =
            (&self.playback.commentary.line, self.playback.seconds_since_end > REPORT_DELAY);
        if let Some(hint) =
            (self.notes().paused && self.notes().plans).then_some(PAUSED).or_else(|| self.hint())
        {
            scoreboard::draw_caption(
                ui,
                layout.commentary.pad(0.0, if layout.low { 0.0 } else { 3.0 }),
                &hint,
                14.0,
            );
        } else if !layout.low {
            let y = if is_reporting { layout.commentary.y } else { camera.window.bottom() };
            scoreboard::draw_commentary(ui, Rect { y, ..layout.commentary }, line);
        } else if !is_reporting {
            scoreboard::draw_caption(ui, layout.commentary, line, 13.0);
        }
        self.draw_surface(ui, &camera);
        if has_switch {
            self.view.declare_switch(ui, &camera);
        }
        let duel = self.duel.as_ref().filter(|_| !self.screensaver);
        if let Some(duel) = duel.filter(|duel| is_reporting && !duel.shows_statistics) {
            duel.result(&self.session, ui.safe).draw_floating(
                ui,
                layout.stage,
                if layout.low { 0.5 } else { 1.0 },
            );
        } else if is_reporting {
            let onward = match duel {
                Some(_) => Button::new(Control::Statistics(false), RESULT),
                None => Button::new(Control::NextMatch, NEXT_MATCH).icon(Icon::Play),
            };
            let cup = self
                .cup
                .as_ref()
                .filter(|_| self.playback.seconds_since_end > BRACKET_DELAY && !self.is_review);
            let (shown, waited) = (
                ui.entrance("report", 0.25),
                self.interval().map_or(0.0, |interval| self.playback.seconds_since_end / interval),
            );
            ui.faded(shown, |ui| report::draw(ui, layout.stage, game, cup, waited, onward));
        }
        let shown = ui.glide("controls", if self.screensaver { 0.0 } else { 1.0 }, FADE_SECONDS);
        if shown > 0.0 {
            ui.faded(shown, |ui| self.draw_controls(ui, &layout));
        }
        if self.screensaver {
            let screen = ui.screen;
            ui.target(Target::new(Control::Screensaver, screen, WAKE));
        }
        if let Some(stick) = self.people.thumbs.stick() {
            actors::draw_stick(ui, stick, STICK_RADIUS);
        }
        if let Some((at, ripeness)) = self.people.thumbs.hold(ui.now()) {
            actors::draw_hold(ui, at, STICK_RADIUS, ripeness);
        }
        if let Some(lesson) = self.lesson().filter(|_| !self.by_keys) {
            lesson.draw(
                ui,
                camera.window,
                camera.direction(Side::Home.far_goal() - Side::Home.own_goal()).normalize(),
            );
        }
        if let Some(confetti) = self.confetti {
            confetti.draw(ui);
        }
        match &self.sheet {
            Some(OpenSheet::Join) => sheets::join(
                ui,
                self.teams(),
                self.people.seating,
                self.playback.driver.difficulty,
                self.lacks_keys,
            ),
            Some(OpenSheet::Teams(teams)) => sheets::teams(ui, *teams),
            Some(OpenSheet::Cup(cup, begun)) => sheets::cup(ui, cup, *begun),
            None => {}
        }
    }

    fn draw_match(&self, ui: &mut Ui<Control>, camera: &Camera) {
        let (playback, moment, teams) = (&self.playback, self.playback.moment(self.game()), self.teams());
        let game = self.game();
        let is_live = !playback.is_replaying();
        ui.clipped(camera.window.inset(4.0), |ui| {
            let winners = game.leader().filter(|_| game.is_over() && is_live);
            stadium::draw_stands(ui, camera, teams, moment.scorers().or(winners), moment.now);
            stadium::draw_pitch(ui, camera);
            if is_live {
                let receivers = Side::BOTH.map(|side| playback.driver.aimed_pass(game, side));
                actors::draw_rings(ui, camera, &moment, game, receivers);
            }
            let planning = is_live && self.notes().plans && game.is_live();
            let tags = if planning { plans::draw_lines(ui, camera, &moment, game) } else { Vec::new() };
            if let Some(id) = moment.carrier.filter(|_| !planning) {
                actors::draw_name_tag(ui, camera, moment.players[id.index()].at, &words::name_tag(id, teams));
            }
            actors::draw_trail(ui, camera, &playback.history, moment.now);
            actors::draw(ui, camera, &moment, teams, PlayerId::all());
            plans::draw_tags(ui, tags, camera.lifted(moment.ball, moment.ball_height));
        });
        stadium::draw_frame(ui, camera.window, if is_live { stadium::WOOD[1] } else { INK });
        if !is_live {
            return;
        }
        for id in Side::BOTH.into_iter().filter_map(|side| game.controlled(side)) {
            actors::draw_pointer(ui, camera, moment.players[id.index()].at, moment.now);
        }
        if let Some((goal, when)) = moment.goal.filter(|_| playback.is_celebrating() && !self.notes().paused)
        {
            let (team, age) = (teams[goal.side.index()], moment.now - when);
            scoreboard::draw_goal(ui, camera.window.center(), team, game.score(), age);
        }
    }

    /// What a touch on the pitch does just now, and the caption that says so.
    fn draw_surface(&self, ui: &mut Ui<Control>, camera: &Camera) {
        let (window, screen) = (camera.window, ui.screen);
        // Upright, the top edge is the goal being attacked, which no caption should hide.
        let place =
            if window.h > window.w { window.at(0.5, 0.72) } else { window.at(0.5, 0.0) + vec2(0.0, 20.0) };
        let caption = around(place, vec2(window.w - 24.0, 28.0));
        if self.notes().paused {
            ui.target(Target::new(Control::Pause, window, PITCH));
            // Somebody who pauses to read the plans must not have them covered.
            if !self.notes().plans {
                scoreboard::draw_caption(ui, around(window.center(), vec2(caption.w, 44.0)), &PAUSED, 17.0);
            }
        } else if self.playback.is_replaying() {
            ui.target(Target::new(Control::Skip, window, SKIP).stick());
            scoreboard::draw_caption(ui, caption, &REPLAY, 14.0);
        } else if !self.game().is_over() {
            ui.target(Target::surface(Control::Thumb(self.people.thumbs.free_id()), screen).stick());
        }
    }

    pub(super) fn instruction(&self, lesson: Lesson) -> Text {
        match (lesson, self.by_keys) {
            (Lesson::Steer, false) => TO_START,
            (Lesson::Steer, true) => TO_START_BY_KEYS,
            (_, false) => CONTROLS,
            (_, true) if self.by_pad => PAD,
            (_, true) => KEYS,
        }
    }

    /// A cup tie's round, how to join, and then how to play. Each takes the commentary's place for a few seconds.
    fn hint(&self) -> Option<Text> {
        if let Some(lesson) = self.lesson() {
            return Some(self.instruction(lesson));
        }
        let tie = self.cup.as_ref().and_then(|cup| cup.ties().get(cup.played()).copied());
        if let Some(tie) = tie.filter(|_| self.game().now() < ROUND_TICKS) {
            return Some(NAMED.with(&[&words::CUP, &tie.round.name()]));
        }
        let team = words::short_name(self.teams()[self.people.seating.side().index()]);
        let (hint, age) = if self.played >= HINT_SECONDS {
            let by_keys = if self.by_pad { TO_LOFT_BY_PAD } else { TO_LOFT_BY_KEYS };
            (if self.by_keys { by_keys } else { TO_LOFT }, self.played - HINT_SECONDS)
        } else if self.played > 0.0 {
            (self.instruction(Lesson::Pass), self.played)
        } else {
            (INVITATION.with(&[&team]), self.watched)
        };
        let is_touch_play =
            self.people.seating != Seating::Both && !self.screensaver && self.game().is_live();
        (is_touch_play && age < HINT_SECONDS).then_some(hint)
    }

    fn draw_controls(&self, ui: &mut Ui<Control>, layout: &Layout) {
        if layout.low {
            Frame::draw_home(ui, Frame::corner(ui.safe));
        } else {
            Frame::draw_corners(ui, layout.header);
        }
        let tool = Button::tool;
        let (icon, label) = if self.notes().paused { (Icon::Play, RESUME) } else { (Icon::Pause, PAUSE) };
        let speed = self.speed();
        let mut tools = vec![
            tool(Control::Pause, icon, label),
            tool(Control::Speed, Icon::Fast, TIMES.with(&[&speed]))
                .named(SPEED.with(&[&speed]))
                .enabled(!self.people.are_playing()),
            tool(Control::Plans, Icon::Eye, PLANS).chosen(self.notes().plans),
            tool(Control::Join, Icon::Stick, words::JOIN).chosen(self.people.are_playing()),
            tool(Control::Cup, Icon::Trophy, words::CUP).chosen(self.cup.is_some()),
            tool(Control::Teams, Icon::Shirt, words::TEAMS),
            tool(Control::Screensaver, Icon::Expand, SCREENSAVER),
        ];
        if self.duel.is_some() {
            tools = vec![
                tools.remove(0),
                tools.remove(1),
                Button::tool(Request::Ladder(Fixture::NAME), Icon::Ladder, LADDER),
            ];
        }
        tools.truncate(layout.tool_count - 1);
        tools.push(Button::tool(Request::More, Icon::More, MORE));
        Button::draw_row(ui, &tools, layout.tools, TOOL_GAP);
    }
}

pub fn more() -> Vec<Button<Control>> {
    vec![
        Button::new(Request::Ladder(Fixture::NAME), LADDER).icon(Icon::Ladder),
        Button::new(Control::Teams, words::TEAMS).icon(Icon::Shirt),
        Button::new(Control::Screensaver, SCREENSAVER).icon(Icon::Expand),
        Button::new(Request::Share, SHARE).icon(Icon::Share),
        Button::new(Request::Help, HELP).icon(Icon::Help),
    ]
}
