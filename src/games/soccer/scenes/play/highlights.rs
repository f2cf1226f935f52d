//! The goals and the best near things of a match, kept as clips.

use crate::games::soccer::art::clip::Clip;
use crate::games::soccer::art::history::History;
use crate::games::soccer::rules::{Event, Match, PlayerId, REPLAY_TICKS, ShotOutcome, TICKS_PER_SECOND};
use crate::games::soccer::scenes::shared::words::{self, Name};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::clock;

texts! {
    GOAL: "{0} Goal by {1} ({2}), {3}", "{0} {1}（{2}）のゴール {3}";
    OWN_GOAL: "{0} Own goal by {1} ({2}), {3}", "{0} {1}（{2}）のオウンゴール {3}";
    SAVE: "{0} Save by {1} ({2})", "{0} {1}（{2}）のセーブ";
    POST: "{0} {1} ({2}) hits the post", "{0} {1}（{2}）のシュートはポスト";
    BAR: "{0} {1} ({2}) hits the bar", "{0} {1}（{2}）のシュートはバー";
}

/// These bound the memory that clips take.
const MOST_CLIPS: usize = 12;
const MOST_NEAR_THINGS: usize = 3;
/// A clip's ticks before and after its climax.
const BUILD_UP: u32 = 136;
const AFTERMATH: u32 = 20;
/// A clip is shown at this slow pace from so many ticks before its climax.
const FINISH_PACE: f32 = 0.36;
const FINISH: f32 = 30.0;

/// From the least worth seeing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Catch,
    Parry,
    Post,
    Bar,
    Goal,
}

struct Highlight {
    deed: Deed,
    caption: Text,
    /// The tick of its climax, and how many shots there had been by then.
    tick: u32,
    shots: usize,
    /// It is cut once the aftermath has been played.
    clip: Option<Clip>,
}

/// A clip, unpacked to be shown. Each takes [`REPLAY_TICKS`] to show.
pub struct Showing {
    pub footage: History,
    pub caption: Text,
    climax: f32,
}

impl Showing {
    /// The time in the footage that is on screen so many ticks into the showing.
    pub fn time(&self, shown: f32) -> f32 {
        let slow_from = REPLAY_TICKS as f32 - (FINISH + AFTERMATH as f32) / FINISH_PACE;
        let pace = if shown < slow_from { (BUILD_UP as f32 - FINISH) / slow_from } else { FINISH_PACE };
        self.climax - FINISH + (shown - slow_from) * pace
    }
}

/// In order of play. They are not saved, so they start from where this screen took the match up.
#[derive(Default)]
pub struct Highlights(Vec<Highlight>);

fn caption(words: Text, player: PlayerId, game: &Match) -> Text {
    let (teams, [home, away]) = (*game.clubs(), game.score());
    let (time, team) =
        (clock(game.clock() / TICKS_PER_SECOND), words::short_name(teams[player.side().index()]));
    words.with(&[&time, &Name::of(player, teams), &team, &format!("{home}–{away}")])
}

impl Highlights {
    /// Call it after each tick, once the history has that tick.
    pub fn note(&mut self, events: &[Event], game: &Match, history: &History) {
        events.iter().for_each(|event| self.add(event, game));
        for highlight in self.0.iter_mut().filter(|it| game.now() == it.tick + AFTERMATH) {
            highlight.clip = Some(Clip::cut(history, highlight.tick.saturating_sub(BUILD_UP), game.now()));
        }
    }

    fn add(&mut self, event: &Event, game: &Match) {
        let (deed, words, player) = match *event {
            Event::Goal(goal) => (Deed::Goal, if goal.is_own_goal() { OWN_GOAL } else { GOAL }, goal.scorer),
            Event::Save { keeper, held } => (if held { Deed::Catch } else { Deed::Parry }, SAVE, keeper),
            Event::ShotEnded(shot) if shot.outcome == ShotOutcome::Post => (Deed::Post, POST, shot.by),
            Event::ShotEnded(shot) if shot.outcome == ShotOutcome::Bar => (Deed::Bar, BAR, shot.by),
            _ => return,
        };
        let (tick, shots) = (game.now(), game.shots().len());
        if deed == Deed::Goal {
            // A shot that rebounds in was no near thing after all, and one just before a goal is in its clip.
            self.0.retain(|it| it.deed == Deed::Goal || it.shots != shots && it.tick + BUILD_UP < tick);
        }
        self.0.push(Highlight { deed, caption: caption(words, player, game), tick, shots, clip: None });
        let near_things = self.0.iter().filter(|it| it.deed != Deed::Goal).count();
        if near_things > MOST_NEAR_THINGS || self.0.len() > MOST_CLIPS {
            let least = (0..self.0.len()).min_by_key(|&index| self.0[index].deed);
            self.0.remove(least.expect("one has just been added"));
        }
    }

    fn filmed(&self) -> impl Iterator<Item = (&Highlight, &Clip)> {
        self.0.iter().filter_map(|it| Some((it, it.clip.as_ref()?)))
    }

    pub fn count(&self) -> usize {
        self.filmed().count()
    }

    pub fn show(&self, index: usize) -> Option<Showing> {
        let (highlight, clip) = self.filmed().nth(index)?;
        Some(Showing {
            footage: clip.unpack(),
            caption: highlight.caption.clone(),
            climax: highlight.tick as f32,
        })
    }

    /// The goal that went in on a tick, if this screen saw it.
    pub fn show_goal(&self, tick: u32) -> Option<Showing> {
        self.show(self.filmed().position(|(it, _)| it.deed == Deed::Goal && it.tick == tick)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::soccer::ai;
    use crate::games::soccer::rules::{Entrant, Fixture, Style};

    #[test]
    fn the_reel_has_the_latest_goals_and_only_near_things_that_stayed_out() {
        let rout = Fixture::new(0, Entrant::Style(Style::Balanced), Entrant::Style(Style::Classic));
        let mut near_things = 0;
        for mut game in (0..10).map(Fixture::drawn).chain([rout]).map(Match::new) {
            let (mut history, mut highlights) = (History::new(&game), Highlights::default());
            while !game.is_over() || game.phase_age() < AFTERMATH {
                let events = ai::tick(&mut game);
                history.push(&game);
                highlights.note(&events, &game, &history);
            }
            assert!(highlights.count() == highlights.0.len() && highlights.count() <= MOST_CLIPS);
            let mut goals = game.goals().iter().rev();
            for (index, highlight) in highlights.0.iter().enumerate().rev() {
                let showing = highlights.show(index).unwrap();
                let ending = showing.footage.at(showing.time(REPLAY_TICKS as f32));
                if highlight.deed == Deed::Goal {
                    assert_eq!(ending.goal.map(|(goal, _)| goal), goals.next().copied());
                    continue;
                }
                let outcome = match highlight.deed {
                    Deed::Post => ShotOutcome::Post,
                    Deed::Bar => ShotOutcome::Bar,
                    _ => ShotOutcome::Saved,
                };
                assert!(ending.goal.is_none() && game.shots()[highlight.shots - 1].outcome == outcome);
                near_things += 1;
            }
            assert_eq!(goals.count(), game.goals().len().saturating_sub(MOST_CLIPS));
        }
        assert!(near_things > 0);
    }
}
