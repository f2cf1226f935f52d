//! What each button of the play screen does.

use super::control::Control;
use super::controls_sheet::ControlsSheet;
use super::{OpenSheet, PlayScene, REPLAY_KEY, SCORES_KEY, replay_controls};
use crate::games::chains::rules::Chains;
use crate::games::chains::scenes::shared::handling_sheet;
use crate::games::chains::scenes::shared::links;
use crate::games::chains::study::ghost::Ghost;
use crate::games::chains::study::review;
use crate::play::saves::Tally;
use crate::play::{Game, Link};
use crate::ui::{Context, Request};

const FASTEST_REPLAY: u8 = 4;

pub fn scores_link() -> Link {
    links::with_key(SCORES_KEY, "1")
}

impl PlayScene {
    pub(super) fn act(&mut self, control: Control, cx: &mut Context) {
        match (control, &mut self.driver.playback) {
            (Control::Choose(choice), _) => self.choices.choose(choice, cx),
            (Control::Bind(control), _) => {
                if let Some(OpenSheet::Controls(controls)) = self.sheets.last_mut() {
                    controls.choose(control, &mut self.bindings, cx);
                }
            }
            (Control::Adjust(adjustment), _) => {
                handling_sheet::adjust(&mut self.bindings.handling, adjustment);
                self.bindings.save(cx.store);
            }
            (Control::Handling, _) => self.sheets.push(OpenSheet::Handling),
            (Control::Review, _) => {
                cx.request(Request::Visit(self.driver.session.record().link().with(review::KEY, 1)))
            }
            (Control::Race, _) => {
                cx.request(Request::Visit(Ghost::race_against(self.driver.session.record())))
            }
            (Control::Pause, _) => self.pause(),
            (Control::Resume, _) => {
                self.paused = false;
                self.driver.resume();
            }
            (Control::Again, _) => {
                let link = match &self.driver.race {
                    Some(race) => Ghost::race_against(race.ghost.record()),
                    None => links::new_game(*self.driver.setup(), cx),
                };
                cx.request(Request::Start(link));
            }
            (Control::NewGame, _) => self.sheets.push(OpenSheet::NewGame),
            (Control::Rules, _) => self.sheets.push(OpenSheet::Rules),
            (Control::Controls, _) => {
                let setup = if self.sheets.is_empty() { *self.driver.setup() } else { self.choices.setup() };
                self.sheets.push(OpenSheet::Controls(ControlsSheet::new(&setup)));
            }
            (Control::Scores, _) => self.sheets.push(OpenSheet::Scores(Tally::load(cx.store, Chains::NAME))),
            (Control::WatchScore(index), _) => self.watch_score(index, cx),
            (Control::Close(0), _) if !self.begun => cx.request(Request::Ladder(Chains::NAME)),
            (Control::Close(depth), _) => self.sheets.truncate(depth),
            (Control::ShowResult(shown), _) => self.result_shown = Some(shown),
            (Control::Watch, _) => {
                self.confetti = None;
                self.driver.watch();
            }
            (Control::StopWatching, _) => self.leave_replay(cx),
            (Control::Skip(way), _) => self.driver.skip(way * replay_controls::SKIP_SECONDS),
            (Control::Hold, Some(playback)) => playback.paused ^= true,
            (Control::Faster, Some(playback)) => {
                playback.speed = if playback.speed < FASTEST_REPLAY { playback.speed * 2 } else { 1 };
            }
            (Control::Hold | Control::Faster, None) | (Control::Steer(_), _) => {}
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some(playback) = &mut self.driver.playback {
            playback.paused = true;
        } else if self.is_playing() {
            self.paused = true;
        }
    }

    pub(super) fn leave_replay(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_from_scores) {
            cx.request(Request::Return(scores_link(), None));
        }
        self.driver.stop_watching();
    }

    /// Opens the replay of one of the high scores that the sheet lists.
    fn watch_score(&self, index: usize, cx: &mut Context) {
        match self.scores.ranking(self.choices.setup()).nth(index).map(|score| score.link.parse::<Link>()) {
            Some(Ok(mut link)) => {
                link.set(REPLAY_KEY, SCORES_KEY);
                // This step of the history leads to the paused game, so the scores need one of their own.
                if self.begun {
                    cx.request(Request::Visit(scores_link()));
                }
                cx.request(Request::Visit(link));
            }
            Some(Err(problem)) => cx.notify(problem),
            None => {}
        }
    }
}
