//! The match's buttons, and those that are under More.

use super::control::Control;
use super::layout::{Layout, TOOL_GAP};
use super::state::MatchScene;
use crate::games::soccer::rules::{Fixture, Side};
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::scenes::shared::words::{self, SCREENSAVER};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{NAMED, PAUSE, RESUME, SPEED};
use crate::ui::{Button, Frame, Icon, Request, Ui};

texts! {
    TIMES: "{0}×", "{0}倍";
    PLANS: "Plans", "ねらい";
    HOME_CARDS: "Home cards", "ホームのカード";
    AWAY_CARDS: "Away cards", "アウェーのカード";
}

impl MatchScene {
    /// The way back to the season that this match is in.
    pub(super) fn way_to_season(&self) -> Option<Request> {
        self.notes().season.map(|step| Request::Return(Errand::season_link(step.seed), None))
    }

    pub(super) fn draw_controls(&self, ui: &mut Ui<Control>, layout: &Layout) {
        if layout.low {
            Frame::draw_home(ui, Frame::corner(ui.safe));
        } else {
            Frame::draw_corners(ui, layout.header);
        }
        let mut tools = self.tools();
        tools.truncate(layout.tool_count - 1);
        tools.push(Button::more_tool());
        Button::draw_row(ui, &tools, layout.tools, TOOL_GAP);
    }

    fn tools(&self) -> Vec<Button<Control>> {
        let (tool, speed, is_playing) = (Button::tool, self.speed(), self.people.are_playing());
        let (icon, label) = if self.notes().paused { (Icon::Play, RESUME) } else { (Icon::Pause, PAUSE) };
        let pause = tool(Control::Pause, icon, label);
        let plans = tool(Control::Plans, Icon::Eye, PLANS).chosen(self.notes().plans);
        if self.duel.is_some() {
            return vec![pause, plans, Button::ladder_tool(Fixture::NAME)];
        }
        let speed = tool(Control::Speed, Icon::Fast, TIMES.with(&[&speed])).named(SPEED.with(&[&speed]));
        let (speed, join) =
            (speed.enabled(!is_playing), tool(Control::Join, Icon::Stick, words::JOIN).chosen(is_playing));
        if let Some(way) = self.way_to_season() {
            let season = Button::tool(way, Icon::List, words::SEASON);
            return vec![pause, speed, plans, join.enabled(!self.game().is_over()), season];
        }
        vec![
            pause,
            speed,
            plans,
            join,
            tool(Control::Cup, Icon::Trophy, words::CUP).chosen(self.cup.is_some()),
            tool(Control::Teams, Icon::Shirt, words::TEAMS),
            tool(Control::Screensaver, Icon::Expand, SCREENSAVER),
        ]
    }

    pub(super) fn more_buttons(&self) -> Vec<Button<Control>> {
        let cards = |side: Side, label: Text| {
            let name = NAMED.with(&[&label, &self.teams()[side.index()].name()]);
            Button::new(Request::Visit(self.game().fixture().entrant(side).link()), label)
                .named(name)
                .icon(Icon::List)
        };
        vec![
            Button::ladder(Fixture::NAME),
            Button::new(Control::Teams, words::TEAMS).icon(Icon::Shirt),
            cards(Side::Home, HOME_CARDS),
            cards(Side::Away, AWAY_CARDS),
            Button::new(Request::Visit(Errand::MyTeam.link()), words::MY_TEAM).icon(Icon::Pencil),
            Button::new(Control::Screensaver, SCREENSAVER).icon(Icon::Expand),
            Button::share(),
            Button::help(),
        ]
    }
}
