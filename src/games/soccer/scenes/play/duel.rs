//! A match on the ladder: its two captains and its result.

use super::control::Control;
use crate::games::soccer::rules::{Event, Fixture, Match, Side};
use crate::games::soccer::scenes::shared::{ladder, words};
use crate::games::soccer::study::Rival;
use crate::play::text::texts;
use crate::play::{Outcome, Session};
use crate::ui::cast::{Character, Moment, Mood};
use crate::ui::ladder::{Finish, Place};
use crate::ui::words::{NO_HANDICAP, WINS, YOU_WIN};
use crate::ui::{Button, Context, Rect, Sheet};

texts! {
    FOR_SECOND: "Win by two goals for a second star.", "2点差で勝つと、星2つ。";
    FOR_THIRD: "Let no goal in for a third star.", "0点におさえると、星3つ。";
    NOT_COUNTED: "Play for a minute yourself to earn stars.", "1分以上操作すると、星がもらえます。";
    WITH_HELP: "Try again with a handicap", "ハンデをもらってもう一度";
}

pub struct Duel {
    pub rival: Rival,
    /// The player's, then the rival's.
    pub captains: [Character; 2],
    /// Whether the statistics have taken the result's place.
    pub shows_statistics: bool,
    place: Place,
}

fn place(rival: Rival, cx: &mut Context) -> Place {
    Place::load(cx.store, Fixture::NAME, ladder::rungs, rival.index(), rival.level())
}

impl Duel {
    pub fn new(rival: Rival, game: &Match, cx: &mut Context) -> Self {
        let mut captains = [cx.animal, rival.animal()].map(Character::new);
        if game.now() == 0 {
            captains[1].react(Moment::Greeting, cx);
        }
        Self { rival, captains, shows_statistics: false, place: place(rival, cx) }
    }

    pub fn count_losses(&mut self, cx: &mut Context) {
        self.place = place(self.rival, cx);
    }

    /// Captains speak only at goals, when there is no play to hide.
    pub fn follow(&mut self, game: &Match, events: &[Event], cx: &mut Context) {
        let [own, rival] = &mut self.captains;
        for event in events {
            match *event {
                Event::Goal(goal) => {
                    let [ours, theirs] = if goal.side == Side::Home {
                        [Moment::Gain, Moment::Trouble]
                    } else {
                        [Moment::Trouble, Moment::Gain]
                    };
                    own.feel(ours, cx);
                    rival.react(theirs, cx);
                }
                Event::Shot { by, .. } if by.side() == Side::Home => rival.feel(Moment::Trouble, cx),
                Event::Shot { .. } => own.feel(Moment::Trouble, cx),
                _ => {}
            }
        }
        own.animal = cx.animal;
        [own.mood, rival.mood] = match (game.leader(), game.is_over()) {
            (Some(Side::Home), true) => [Mood::Happy, Mood::Clapping],
            (_, true) => [Mood::Calm, Mood::Happy],
            (Some(Side::Home), false) => [Mood::Calm, Mood::Thinking],
            _ => [Mood::Calm; 2],
        };
    }

    pub fn result(&self, session: &Session<Match>, safe: Rect) -> Sheet<'static, Control> {
        let (game, stars) = (session.state(), session.ladder_stars());
        let (is_won, animal) = (game.leader() == Some(Side::Home), self.rival.animal());
        let is_helped = session.notes().is_helped;
        let remark = match stars {
            0 if is_won => NOT_COUNTED,
            1 if is_helped => NO_HANDICAP,
            1 => FOR_SECOND,
            2 => FOR_THIRD,
            _ => words::score(game),
        };
        let finish = Finish {
            game: Fixture::NAME,
            rival: Some(animal),
            outcome: if is_won { Outcome::Won } else { Outcome::Lost },
            stars,
            remark,
            next: self.place.next.clone(),
            again: Control::Again { is_helped: is_helped && !is_won },
            help: (self.place.needs_help && !is_helped)
                .then(|| Button::new(Control::Again { is_helped: true }, WITH_HELP)),
        };
        let title = if is_won { YOU_WIN } else { WINS.with(&[&animal.name()]) };
        finish.fill(Sheet::new(title, Control::Statistics(true)), safe)
    }
}
