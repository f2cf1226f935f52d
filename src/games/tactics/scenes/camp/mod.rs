//! Before an expedition: the choice of three animals, a difficulty and a route.

mod card;
mod draw;

use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::expedition::help;
use crate::games::tactics::scenes::shared::expedition::progress::Progress;
use crate::games::tactics::scenes::shared::{links, saved};
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::expedition::{Expedition, Plan, SQUAD_SIZE, unlocked, weekly_seed};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Saving, Text};
use crate::ui::words::list;
use crate::ui::{Context, Input, Key, OpenError, Request, Scene, Ui, sound};

texts! {
    CHOSEN: "Your squad: {0}.", "部隊：{0}。";
    CHOOSE_MORE: "Choose {0} more", "あと{0}人えらぼう";
}

/// The key of the animals chosen so far. A link with `squad` would be a run.
const CHOSEN_KEY: &str = "chosen";

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Animal(Kind),
    Difficulty(Difficulty),
    /// The route with this seed, or else a new one.
    Route(Option<u64>),
    SetOut,
    /// Opens or closes the rules.
    Help(bool),
}

pub struct Camp {
    /// In the order chosen.
    squad: Vec<Kind>,
    difficulty: Difficulty,
    seed: Option<u64>,
    weekly: u64,
    /// The seed that the link named, if it is not the week's.
    linked: Option<u64>,
    /// Whether the player has changed the squad, which the link then holds.
    has_chosen: bool,
    /// The choice that the card tells of.
    shown: Option<Control>,
    is_help_open: bool,
    progress: Progress,
    /// The id of the run that is under way.
    unfinished: Option<String>,
}

impl Camp {
    /// It offers the squad and difficulty of the last run again, except for what the link says.
    pub fn open(link: &Link, cx: &mut Context) -> Result<Self, OpenError> {
        let (asked, weekly) = (Expedition::read_setup(link)?, weekly_seed(cx.today()));
        let last = saved::last_run(cx.store).and_then(|it| Expedition::read_setup(&it.link).ok());
        let (last, seed) = (last.as_ref().unwrap_or(&asked), link.has("seed").then_some(asked.seed));
        let mut camp = Self {
            squad: asked.squad.into(),
            difficulty: if link.has("difficulty") { asked.difficulty } else { last.difficulty },
            seed,
            weekly,
            linked: seed.filter(|&seed| seed != weekly),
            has_chosen: link.has(CHOSEN_KEY),
            shown: None,
            is_help_open: false,
            progress: Progress::load(cx.store),
            unfinished: None,
        };
        if let Some(chosen) = link.get(CHOSEN_KEY) {
            camp.squad.clear();
            for kind in chosen.split('-').filter_map(Kind::named).filter(|kind| Kind::ANIMALS.contains(kind))
            {
                if camp.wins_needed(kind) == 0 && camp.lack().is_some() && !camp.squad.contains(&kind) {
                    camp.squad.push(kind);
                }
            }
        } else if last.squad.iter().all(|&kind| camp.wins_needed(kind) == 0) {
            camp.squad = last.squad.into();
        }
        camp.refresh(cx);
        Ok(camp)
    }

    /// How many more battles must be won before an animal can be chosen.
    fn wins_needed(&self, kind: Kind) -> u32 {
        let won = self.progress.battles_won();
        (0..).find(|more| unlocked(won + more).any(|it| it == kind)).unwrap_or_default()
    }

    /// A fourth animal takes the place of the one that was chosen first.
    fn choose(&mut self, kind: Kind, cx: &mut Context) {
        if self.wins_needed(kind) > 0 {
            return cx.play(sound::REFUSE);
        }
        self.has_chosen = true;
        if self.squad.contains(&kind) {
            self.squad.retain(|&other| other != kind);
            return cx.play_higher(sound::LIFT, -4.0);
        }
        if self.squad.len() == SQUAD_SIZE {
            self.squad.remove(0);
        }
        self.squad.push(kind);
        cx.play_higher(sound::LIFT, 2.0 * self.squad.len() as f32);
    }

    fn set_out(&self, cx: &mut Context) {
        let Ok(mut squad) = <[Kind; SQUAD_SIZE]>::try_from(self.squad.as_slice()) else { return };
        // The same three animals meet the same battles, in whatever order they were chosen.
        squad.sort_by_key(|&kind| kind as u8);
        let plan = Plan::new(self.seed.unwrap_or_else(|| links::new_seed(cx.rng)), self.difficulty, squad);
        cx.request(Request::Start(Record::<Expedition>::new(plan).link()));
    }

    /// What is still to be done before setting out.
    fn lack(&self) -> Option<Text> {
        Some(SQUAD_SIZE - self.squad.len()).filter(|&more| more > 0).map(|more| CHOOSE_MORE.with(&[&more]))
    }
}

impl Scene for Camp {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let Some(control) = input.tapped() else { return };
        if !matches!(control, Control::SetOut | Control::Help(_)) {
            self.shown = Some(control);
        }
        match control {
            Control::Animal(kind) => return self.choose(kind, cx),
            Control::Difficulty(difficulty) => self.difficulty = difficulty,
            Control::Route(seed) => self.seed = seed,
            Control::SetOut => self.set_out(cx),
            Control::Help(is_open) => self.is_help_open = is_open,
        }
        cx.play(sound::TICK);
    }

    fn key(&mut self, key: &Key, _cx: &mut Context) -> bool {
        self.is_help_open |= help::is_asked_by(key);
        help::is_asked_by(key)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.progress = Progress::load(cx.store);
        self.unfinished = saved::run_under_way(cx.store);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
        if self.is_help_open {
            help::sheet(Control::Help(false)).draw(ui);
        }
    }

    fn status(&self) -> Text {
        let about = self.card().spoken();
        about.then(&CHOSEN.with(&[&list(self.squad.iter().map(|kind| kind.name()).chain(self.lack()))]))
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        let mut link = links::expedition();
        self.seed.inspect(|seed| link.set("seed", seed));
        link.set("difficulty", self.difficulty.word());
        if self.has_chosen {
            let names: Vec<_> = self.squad.iter().map(|kind| kind.name().to_string()).collect();
            link.set(CHOSEN_KEY, if names.is_empty() { "none".into() } else { names.join("-") });
        }
        Some(link)
    }
}
