//! The pause and the result.

use super::control::Control;
use super::driver::Driver;
use super::session::rival;
use crate::games::chains::rules::{Chains, Seat};
use crate::games::chains::scenes::shared::words::{self, CONTROLS, PAUSED, REVIEW};
use crate::games::chains::scenes::shared::{ladder, school, verdict};
use crate::games::chains::study::ghost::Ghost;
use crate::play::text::texts;
use crate::play::{Game, MAX_ACTIONS, Outcome, Playable, Text};
use crate::ui::ladder::{Finish, Place};
use crate::ui::words::{
    FROM_A_LINK, LADDER, MENU, NEEDS_KEYS, NEW_GAME, PLAY_AGAIN, REPLAY, RESUME, SETTINGS, SHARE, TWO_PLAYERS,
};
use crate::ui::{Button, Icon, Rect, Request, Sheet};

texts! {
    RESTART: "Restart", "やり直す";
    CUT_SHORT: "The game ends here, at the limit of {0} moves.", "記録できる{0}手になったので、ここで終わりです。";
    NEW_BEST: "New high score!", "ハイスコア更新！";
    PLACED: "That is number {0} in your high scores.", "ハイスコアの{0}位です。";
    FOR_A_STAR: "Win with a {0}-chain for another star.", "{0}連鎖して勝つと、星がもう1つ。";
    USUAL_RULES: "Win with four colours or more for more stars.", "4色以上で勝つと、星がふえます。";
    RACE_SCORE: "Beat {0}", "{0}点に挑戦";
    TAKE_LESSON: "Take a lesson", "教室で教わる";

    RACE: "Race", "競争する";
    RACE_AGAIN: "Race again", "もう一度";
    SEND_BACK: "Send it back", "送り返す";
}

pub fn pause(driver: &Driver) -> Sheet<'static, Control> {
    let replay = Button::new(Control::Watch, REPLAY).enabled(driver.has_moves());
    Sheet::new(PAUSED, Control::Resume)
        .words(words::list([driver.title(), words::standing(driver.game())]))
        .buttons([
            Button::new(Control::Again, RESTART).icon(Icon::Again),
            Button::new(Control::NewGame, NEW_GAME).icon(Icon::Plus),
        ])
        .buttons([Button::new(Control::Controls, CONTROLS), replay, Button::new(Request::Share, SHARE)])
        .buttons([Button::help(), Button::new(Request::Settings, SETTINGS).icon(Icon::Settings)])
        .footer([
            Button::round(Request::Ladder(Chains::NAME), Icon::Ladder, LADDER),
            Button::new(Request::Home, MENU),
            Button::new(Control::Resume, RESUME).icon(Icon::Play).primary(),
        ])
}

pub fn waiting_for_keys() -> Sheet<'static, Control> {
    Sheet::new(TWO_PLAYERS, Control::NewGame)
        .words(NEEDS_KEYS)
        .footer([Button::new(Request::Home, MENU), Button::new(Control::NewGame, NEW_GAME).primary()])
}

/// The headline and the details of a finished game.
pub fn outcome(driver: &Driver) -> [Text; 2] {
    if let Some(race) = &driver.race {
        let [headline, scores] = race.outcome(driver.game(), driver.session.is_own());
        return [headline, driver.rank().map_or(scores.clone(), |rank| scores.then(&PLACED.with(&[&rank])))];
    }
    let (verdict, result) = (words::verdict(driver.game()), words::result(driver.game()));
    match driver.rank() {
        Some(1) => [NEW_BEST, result],
        Some(rank) => [verdict, result.then(&PLACED.with(&[&rank]))],
        None => [verdict, result],
    }
}

/// For a game that nobody lost: why it has ended.
pub fn why_cut_short(driver: &Driver) -> Option<Text> {
    driver.game().is_cut_short().then(|| CUT_SHORT.with(&[&words::figure(MAX_ACTIONS as u64)]))
}

fn finish(driver: &Driver, place: &Place, details: Text) -> Option<Finish<Control>> {
    let (rival, (_, outcome)) =
        (rival(driver.setup())?, Chains::result(driver.session.record(), driver.session.notes())?);
    let stars = driver.session.ladder_stars();
    let remark = match stars {
        0 if outcome == Outcome::Won && !driver.session.is_own() => FROM_A_LINK,
        1 if !ladder::has_usual_rules(driver.setup()) => USUAL_RULES,
        1 | 2 => FOR_A_STAR.with(&[&ladder::chains_for_stars(rival)[usize::from(stars - 1)]]),
        _ => details,
    };
    Some(Finish {
        game: Chains::NAME,
        rival: Some(ladder::animal(rival)),
        outcome,
        stars,
        remark: why_cut_short(driver).unwrap_or(remark),
        next: place.next.clone(),
        again: Control::Again,
        help: place.needs_help.then(|| Button::new(Request::Visit(school::link()), TAKE_LESSON)),
    })
}

/// The button that starts a race against the game that is shown, if it is a finished solo game.
pub fn race_button(driver: &Driver) -> Option<Button<Control>> {
    let label = RACE_SCORE.with(&[&words::figure(driver.session.state().board(Seat::FIRST).score())]);
    Ghost::can_be(driver.session.record())
        .then(|| Button::new(Control::Race, label).named(RACE).icon(Icon::Flag))
}

pub fn result(driver: &Driver, place: Option<&Place>, safe: Rect) -> Sheet<'static, Control> {
    let [headline, details] = outcome(driver);
    let (sheet, is_own) = (Sheet::new(headline, Control::ShowResult(false)), driver.session.is_own());
    let mut others = vec![
        Button::tool(Control::Watch, Icon::Eye, REPLAY),
        Button::tool(Control::Review, Icon::Graph, REVIEW),
        Button::share_tool(),
    ];
    if let Some(finish) = place.and_then(|place| finish(driver, place, details.clone())) {
        return finish.fill(sheet, safe).buttons(others);
    }
    let (new_game, again) =
        (Button::new(Control::NewGame, NEW_GAME), Button::new(Control::Again, PLAY_AGAIN));
    let [second, main] = match (race_button(driver).filter(|_| !is_own), &driver.race) {
        (Some(race), _) => [new_game, race],
        (None, Some(_)) if driver.is_celebrated() => {
            others.pop();
            [Button::new(Control::Again, RACE_AGAIN), Button::new(Request::Share, SEND_BACK)]
        }
        (None, Some(_)) => [new_game, Button::new(Control::Again, RACE_AGAIN)],
        (None, None) => [new_game, again],
    };
    let ladder = Button::round(Request::Ladder(Chains::NAME), Icon::Ladder, LADDER);
    let sheet = verdict::verdict(sheet, driver.is_celebrated(), details);
    why_cut_short(driver).into_iter().fold(sheet, Sheet::words).buttons(others).footer([
        ladder,
        second,
        main.primary(),
    ])
}
