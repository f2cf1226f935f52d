//! The sheet on which a new season's club is chosen.

use super::state::{Choice, Control, SeasonScene};
use crate::games::soccer::rules::{Club, Team};
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::scenes::shared::{picker, words};
use crate::games::soccer::study::coaching::advice::Tip;
use crate::play::text::texts;
use crate::ui::words::NAMED;
use crate::ui::{Button, Cut, Icon, Rect, Request, Sheet, Ui, is_low};

texts! {
    pub CHOOSE: "Choose your club", "クラブをえらぼう";
    START: "Start the season", "シーズンをはじめる";
    ABOUT: "Seven rounds of the league, then the cup.", "リーグ戦を7試合、そのあとカップ戦。";
    UNREADY: "Your team still lacks cards that the others have, so expect heavy defeats.",
        "マイチームはまだカードが足りないので、大きく負けるかもしれません。";
    MAKE: "Make my own", "チームを作る";
    OTHER: "Back to {0}: {1}", "{0}にもどる：{1}";
    OVER: "finished", "終了";
}

const GAP: f32 = 6.0;

impl SeasonScene {
    pub(super) fn draw_chooser(&self, ui: &mut Ui<Control>, chosen: Choice) {
        let (columns, rows) = if is_low(ui.safe) { (5, 2) } else { (3, 3) };
        let height = (ui.safe.h * 0.14).clamp(64.0, 92.0).floor() * rows as f32;
        let draw_grid = move |ui: &mut Ui<Control>, rect: Rect| {
            let cell = |index| rect.cell(index, columns, rows, GAP);
            let mut choices =
                Team::ALL.map(|team| (Choice::Club(team), Club::from(team), team.name())).to_vec();
            choices.extend(
                self.made.map(|made| (Choice::MyTeam, made, NAMED.with(&[&words::MY_TEAM, &made.name()]))),
            );
            ui.grid(|ui| {
                for (index, (choice, club, name)) in choices.into_iter().enumerate() {
                    picker::draw_choice(
                        ui,
                        cell(index),
                        Control::Choose(choice),
                        club,
                        name,
                        choice == chosen,
                    );
                }
            });
            if self.made.is_none() {
                Button::tool(Request::Visit(Errand::MyTeam.link()), Icon::Plus, MAKE)
                    .draw(ui, cell(Team::ALL.len()));
            }
        };
        let is_unready =
            chosen == Choice::MyTeam && self.made.is_some_and(|made| Tip::of(&made.mind).is_some());
        let mut sheet = Sheet::new(CHOOSE, Control::Close)
            .note(if is_unready { UNREADY } else { ABOUT })
            .custom(height, draw_grid);
        for (index, other) in self.others.iter().enumerate() {
            let club = words::short_name(other.entrant(other.club(), self.made).club());
            let stage = other.next().map_or(OVER, |next| words::stage(next.stage));
            sheet = sheet.buttons([Button::new(Control::Return(index), OTHER.with(&[&club, &stage]))]);
        }
        sheet.footer([Button::new(Control::Start, START).icon(Icon::Play).primary()]).draw(ui);
    }
}
