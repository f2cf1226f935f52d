//! What lies over the pitch at full time: the ladder's result, the report, or a highlight's caption.

use super::control::Control;
use super::layout::Layout;
use super::report::{self, Body};
use super::state::{MatchScene, STANDINGS_DELAY};
use crate::games::soccer::scenes::shared::words;
use crate::games::soccer::study::seasons::Stage;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::RESULT;
use crate::ui::{Button, Cut, Icon, Sheet, Ui};

texts! {
    NEXT_MATCH: "Next match", "次の試合へ";
    TO_SEASON: "On with the season", "シーズンへ";
    HIGHLIGHTS: "Highlights", "ハイライト";
    HIGHLIGHT: "Highlight {0} of {1}", "ハイライト {0}/{1}";
}

impl MatchScene {
    /// Which highlight is on screen, and its caption.
    pub(super) fn highlight(&self) -> Option<(Text, &Text)> {
        let (index, caption) = self.playback.reel()?;
        Some((HIGHLIGHT.with(&[&(index + 1), &self.playback.highlights.count()]), caption))
    }

    pub(super) fn draw_full_time(&self, ui: &mut Ui<Control>, layout: &Layout) {
        if !self.is_reporting() {
            if let Some((_, caption)) = self.highlight().filter(|_| !self.screensaver) {
                let mut area = layout.stage.inset(6.0);
                area.h = area.h.min(layout.commentary.y - 4.0 - area.y);
                // As a sheet, it is closed by Back too.
                Sheet::new(caption.clone(), Control::Skip).draw_floating(ui, area, 1.0);
            }
            return;
        }
        let highlights = (self.playback.highlights.count() > 0)
            .then(|| Button::new(Control::Highlight(0), HIGHLIGHTS).icon(Icon::Star));
        let duel = self.duel.as_ref().filter(|_| !self.screensaver);
        if let Some(duel) = duel.filter(|duel| !duel.shows_statistics) {
            let result = highlights
                .into_iter()
                .fold(duel.result(&self.session, ui.safe), |it, button| it.buttons([button]));
            return result.draw_floating(ui, layout.stage, if layout.low { 0.5 } else { 1.0 });
        }
        let onward = match (duel, self.way_to_season()) {
            (Some(_), _) => Button::new(Control::Statistics(false), RESULT),
            (None, Some(way)) => Button::new(way, TO_SEASON),
            (None, None) => Button::new(Control::NextMatch, NEXT_MATCH).icon(Icon::Play),
        };
        let buttons: Vec<_> = highlights.into_iter().chain([onward.primary()]).collect();
        let buttons = if self.screensaver { &[] } else { &buttons[..] };
        let waited = self.interval().map_or(0.0, |interval| self.playback.seconds_since_end / interval);
        let (body, shown) = (self.report_body(), ui.entrance("report", 0.25));
        let title = match (&body, self.champion()) {
            (_, Some(team)) => words::CHAMPIONS.with(&[&team.name()]),
            (Body::Table(_), _) => self.stage.map(words::stage).unwrap_or_default(),
            _ => words::verdict(self.game()),
        };
        ui.faded(shown, |ui| report::draw(ui, layout.stage, &title, body, waited, buttons));
    }

    /// After a while, the statistics give way to where the match has left its cup or its league.
    fn report_body(&self) -> Body<'_> {
        match (&self.cup, &self.tour) {
            _ if self.playback.seconds_since_end <= STANDINGS_DELAY || self.is_review => {
                Body::Statistics(self.game())
            }
            (Some(cup), _) => Body::Bracket(cup.clone()),
            (_, Some(tour)) if matches!(tour.stage, Stage::Cup(_)) => Body::Bracket(tour.season.cup()),
            (_, Some(tour)) => Body::Table(&tour.season),
            (None, None) => Body::Statistics(self.game()),
        }
    }
}
