//! The season's screen: the table, the results, the scorers and the cup, and the next match.

mod chooser;
mod draw;
mod finishing;
mod lists;
mod next_match;
mod state;

pub use state::SeasonScene;

use super::shared::errand::Errand;
use super::shared::words;
use crate::play::{Link, Saving, Text};
use crate::ui::{Button, Context, Gesture, Icon, Input, Request, Scene, Ui};
use state::Control;

impl Scene for SeasonScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        if matches!(input.gesture, Gesture::Tap { .. }) {
            self.press(input.control, cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.collect_results(cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        if self.choice.is_some() { chooser::CHOOSE } else { self.describe() }
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(if self.is_begun { Errand::season_link(self.season.seed()) } else { Errand::Season.link() })
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            Button::new(Control::NewSeason, next_match::NEW_SEASON).icon(Icon::Plus),
            Button::new(Request::Visit(Errand::MyTeam.link()), words::MY_TEAM).icon(Icon::Pencil),
            Button::help(),
        ]
    }
}
