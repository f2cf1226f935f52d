//! The season's one next thing: a card for the next match or for the winners, and the buttons that go with it.

use super::state::{Control, SeasonScene};
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::{Fixture, Team};
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::scenes::shared::roster::draw_name;
use crate::games::soccer::scenes::shared::words;
use crate::games::soccer::study::seasons::Pairing;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::words::{PLAY, join, sentence};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Request, square};

texts! {
    pub NEW_SEASON: "New season", "新しいシーズン";
    SIMULATE: "Simulate", "結果だけ";
    SIMULATE_REST: "Simulate the rest", "残りは結果だけ";
    CONTINUE: "Continue the match", "試合のつづき";
    V: "v", "対";
    LAST: "Last match: {0} {1}, {2} {3}", "前の試合：{0} {1}、{2} {3}";
    NEXT: "Next: {0}.", "つぎは{0}。";
    PLACE: "{0} are number {1} in the table.", "{0}は{1}位。";
    SIMULATING: "Playing the matches…", "試合中…";

    LEAGUE_WINNERS: "League winners", "リーグ優勝";
    CUP_WINNERS: "Cup winners", "カップ優勝";
}

const CAPTION: f32 = 20.0;
const LARGEST_BADGE: f32 = 140.0;
const TALLEST_CONTENT: f32 = 250.0;

impl SeasonScene {
    fn last_result(&self) -> Option<Text> {
        let is_own = |it: &Pairing| it.played.is_some() && it.teams.contains(&self.season.club());
        let last = self.season.pairings().into_iter().rfind(is_own)?;
        let ([home, away], score) =
            (last.teams.map(|it| words::short_name(self.roster.club(it))), last.played?.score);
        Some(LAST.with(&[&home, &u32::from(score[0]), &away, &u32::from(score[1])]))
    }

    /// The status.
    pub(super) fn describe(&self) -> Text {
        let (season, name) = (&self.season, |team| self.roster.club(team).name());
        let rank = season.table().iter().take_while(|row| row.team != season.club()).count() + 1;
        let next =
            |next: Pairing| NEXT.with(&[&words::pairing(&next, next.teams.map(|it| self.roster.club(it)))]);
        let sentences = [
            self.last_result().map(|last| sentence(&last)),
            (season.step().index > 0).then(|| PLACE.with(&[&name(season.club()), &rank])),
            season.league_winner().map(|team| words::LEAGUE_WON.with(&[&name(team)])),
            season.cup().champion().map(|team| words::CHAMPIONS.with(&[&name(team)])),
            if self.is_simulating() { Some(SIMULATING) } else { season.next().map(next) },
        ];
        join(sentences.into_iter().flatten()).unwrap_or_default()
    }

    /// The main button, and the tools that go under it.
    pub(super) fn buttons(&self) -> (Button<Control>, Vec<Button<Control>>) {
        let mut tools = vec![Button::ladder_tool(Fixture::NAME), Button::more_tool()];
        let Some(fixture) = self.season.next_fixture(self.made) else {
            return (Button::new(Control::NewSeason, NEW_SEASON).icon(Icon::Plus).primary(), tools);
        };
        let (is_ready, watch) = (!self.is_simulating(), Request::Visit(fixture.link()));
        let simulate = if self.under_way.is_some() { SIMULATE_REST } else { SIMULATE };
        tools.insert(
            0,
            Button::tool(Control::Simulate(self.season.step()), Icon::Fast, simulate).enabled(is_ready),
        );
        let main = match &self.under_way {
            Some(id) => Button::new(Request::Resume(Fixture::NAME, id.clone()), CONTINUE),
            None if is_ready && self.season.own_side().is_none() => Button::new(watch, words::WATCH),
            None => {
                tools.insert(0, Button::tool(watch, Icon::Eye, words::WATCH).enabled(is_ready));
                Button::new(Request::Visit(Errand::Play.added_to(fixture.link())), PLAY)
            }
        };
        (main.icon(Icon::Play).primary().enabled(is_ready), tools)
    }

    pub(super) fn draw_card(&self, canvas: &mut Canvas, rect: Rect) {
        let (theme, accent) = (canvas.theme, canvas.accent);
        canvas.fill(rect, 18.0, theme.wash(accent));
        let mut inside = rect.pad(8.0, ((rect.h - TALLEST_CONTENT) / 2.0).max(5.0));
        if let Some(last) = self.last_result() {
            canvas.shortened(last, inside.cut_bottom(CAPTION), Ink::new(13.0, theme.ink));
        }
        let winners = self.season.league_winner().zip(self.season.cup().champion());
        match (self.season.next(), winners) {
            _ if self.is_simulating() => canvas.text(&SIMULATING, inside, Ink::new(17.0, theme.ink)),
            (Some(next), _) => {
                canvas.announce(inside, words::pairing(&next, next.teams.map(|it| self.roster.club(it))));
                canvas.one_line(words::stage(next.stage), inside.cut_top(CAPTION), Ink::new(15.0, theme.ink));
                canvas.text(&V, inside, Ink::new(18.0, theme.ink));
                self.draw_pair(canvas, inside, next.teams);
            }
            (None, Some((league, cup))) => {
                let captions = inside.cut_top(CAPTION);
                for (index, title) in [LEAGUE_WINNERS, CUP_WINNERS].iter().enumerate() {
                    canvas.one_line(title, captions.cell(index, 2, 1, 32.0), Ink::new(15.0, theme.ink));
                }
                canvas.tinted(Icon::Trophy, square(inside.center(), 30.0), AMBER);
                self.draw_pair(canvas, inside, [league, cup]);
            }
            (None, None) => {}
        }
    }

    /// Names go under the badges where there is the height, and otherwise beside them.
    fn draw_pair(&self, canvas: &mut Canvas, rect: Rect, teams: [Team; 2]) {
        for (index, club) in teams.map(|team| self.roster.club(team)).into_iter().enumerate() {
            let mut half = rect.cell(index, 2, 1, 32.0);
            let badge = if rect.h >= 70.0 {
                half = half.pad(0.0, ((half.h - 24.0 - half.w.min(LARGEST_BADGE)) / 2.0).max(0.0));
                half.cut_top(half.h - 24.0)
            } else if index == 0 {
                half.cut_right(half.h)
            } else {
                half.cut_left(half.h)
            };
            figure::badge(
                canvas,
                club,
                square(badge.center(), (badge.w.min(badge.h) - 4.0).max(0.0).floor()),
            );
            draw_name(canvas, club, half, 17.0, canvas.theme.ink);
        }
    }
}
