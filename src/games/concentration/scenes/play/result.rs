//! The result of a game between the people and one rival.

use super::control::Control;
use super::driver::Driver;
use crate::games::concentration::rules::{Concentration, Handicaps, Rival, Setup, people};
use crate::games::concentration::scenes::shared::ladder::{habit, rungs};
use crate::games::concentration::scenes::shared::{links, words};
use crate::games::concentration::study::ladder;
use crate::play::text::texts;
use crate::play::{Game, Outcome, Store, Text};
use crate::ui::ladder::{Finish, Rung, needs_help};
use crate::ui::words::{FROM_A_LINK, NAMED, NEW_GAME, NO_HANDICAP};
use crate::ui::{Button, Rect, Request, Sheet};

texts! {
    FOR_A_STAR: "Win with {0} pairs for another star.", "{0}組取って勝つと、星がもう1つ。";
    ON_THE_LADDER: "Win on the ladder for more stars.", "はしごで勝つと、星がふえます。";
    WITH_PEEK: "Try with a peek", "のぞいてから挑戦";
    WITH_THIRD: "Try with a third flip", "3枚めくりで挑戦";
    SCORE: "{0} {1}–{2}", "{0} {1}–{2}";
}

/// About what the sheet takes on an upright screen.
pub const HEIGHT: f32 = 332.0;

/// Where a finished game leaves the player on the ladder.
pub struct RivalResult {
    rival: Rival,
    next: Option<Rung>,
    offer: Option<Button<Control>>,
}

/// The same table with one more handicap for every person, if one is left.
fn handicap(setup: &Setup) -> Option<Button<Control>> {
    let (now, people) = (setup.handicaps().clone(), people(setup.players()));
    let (label, handicaps) = match (now.third == people, now.peek == people) {
        (false, _) => (WITH_THIRD, Handicaps { third: people, ..now }),
        (true, false) => (WITH_PEEK, Handicaps { peek: people, ..now }),
        (true, true) => return None,
    };
    Some(Button::new(Request::Start(links::fresh(&setup.with_handicaps(handicaps).ok()?)), label))
}

impl RivalResult {
    pub fn load(driver: &Driver, store: &mut Store) -> Option<Self> {
        let (setup, rival) = (driver.setup(), driver.lone_rival()?);
        let next = rival.above().map(|above| {
            let rung = rungs(store).swap_remove(above as usize);
            match setup.handicaps().together {
                true => Rung { link: links::together(above, people(setup.players()).len()), ..rung },
                false => rung,
            }
        });
        let is_stuck = needs_help(store, Concentration::NAME, rival.tally_index());
        let offer = handicap(setup).filter(|_| is_stuck && ladder::outcome(driver.game()) == Outcome::Lost);
        Some(Self { rival, next, offer })
    }

    fn remark(&self, setup: &Setup, stars: u8) -> Text {
        match (stars, ladder::pairs_for_stars(setup)) {
            (0, _) | (3.., _) => NAMED.with(&[&self.rival.animal().name(), &habit(self.rival)]),
            (_, Some(pairs)) => FOR_A_STAR.with(&[&pairs[usize::from(stars - 1)]]),
            _ if setup.handicaps().any() => NO_HANDICAP,
            _ => ON_THE_LADDER,
        }
    }

    pub fn sheet(&self, driver: &Driver, safe: Rect) -> Sheet<'static, Control> {
        let (game, stars) = (driver.game(), driver.session.ladder_stars());
        let outcome = ladder::outcome(game);
        let finish = Finish {
            game: Concentration::NAME,
            rival: Some(self.rival.animal()),
            outcome,
            stars,
            remark: if driver.session.is_own() { self.remark(driver.setup(), stars) } else { FROM_A_LINK },
            next: self.next.clone(),
            again: if outcome == Outcome::Won { Control::PlayEven } else { Control::PlayAgain },
            help: self.offer.clone(),
        };
        let (one, other) = (game.sides()[0].1, game.sides()[1].1);
        let title = SCORE.with(&[&words::verdict(game), &one.max(other), &one.min(other)]);
        let sheet = finish.fill(Sheet::new(title, Control::CloseResult), safe);
        // The offer takes the room of the other buttons, which are under More too.
        match self.offer {
            Some(_) => sheet,
            None => {
                let share = Button::new(driver.share_deal(), words::SHARE_DEAL);
                sheet.buttons([Button::new(Control::NewGame, NEW_GAME), share])
            }
        }
    }
}
