//! Before an expedition: the choice of three animals, a difficulty and a route.

mod draw;

use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::expedition::progress::Progress;
use crate::games::tactics::scenes::shared::expedition::session::is_run;
use crate::games::tactics::scenes::shared::words::capital;
use crate::games::tactics::scenes::shared::{links, saved};
use crate::games::tactics::study::Difficulty;
use crate::games::tactics::study::expedition::{Expedition, Plan, SQUAD_SIZE, unlocked, weekly_seed};
use crate::play::saves::Details;
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Saving, Text};
use crate::ui::words::{NAMED, list};
use crate::ui::{Context, Input, OpenError, Request, Scene, Ui, sound};

texts! {
    ABOUT: "Seven battles, and one village to keep standing. Each can be won by the squad that you bring.",
        "村を守りながら、七つの戦いを進みます。どの戦いも、つれて行く動物でかならず勝てます。";
    LOCKED: "Win {0} more {0?battle|battles} on any expedition, and it joins you.", "たんけんであと{0}回勝つと、なかまになります。";
    CHOSEN: "Your squad: {0}.", "部隊：{0}。";
    CHOOSE_MORE: "Choose {0} more", "あと{0}人えらぼう";
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Animal(Kind),
    Difficulty(Difficulty),
    /// The route with this seed, or else a new one.
    Route(Option<u64>),
    SetOut,
}

pub struct Camp {
    /// In the order chosen.
    squad: Vec<Kind>,
    difficulty: Difficulty,
    seed: Option<u64>,
    weekly: u64,
    /// The seed that the link named, if it is not the week's.
    linked: Option<u64>,
    /// The animal that the card tells of.
    shown: Option<Kind>,
    progress: Progress,
    /// The id of the run that is under way.
    unfinished: Option<String>,
}

impl Camp {
    /// It offers the squad and difficulty of the last run again, except for what the link says.
    pub fn open(link: &Link, cx: &mut Context) -> Result<Self, OpenError> {
        let (asked, weekly) = (Expedition::read_setup(link)?, weekly_seed(cx.today()));
        let is_own = |details: &Details| details.deleted.is_none() && details.borrowed_from.is_none();
        let last =
            saved::latest(cx.store, is_own, is_run).and_then(|it| Expedition::read_setup(&it.link).ok());
        let (last, seed) = (last.as_ref().unwrap_or(&asked), link.has("seed").then_some(asked.seed));
        let mut camp = Self {
            squad: asked.squad.into(),
            difficulty: if link.has("difficulty") { asked.difficulty } else { last.difficulty },
            seed,
            weekly,
            linked: seed.filter(|&seed| seed != weekly),
            shown: None,
            progress: Progress::load(cx.store),
            unfinished: None,
        };
        if last.squad.iter().all(|&kind| camp.wins_needed(kind) == 0) {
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
        self.shown = Some(kind);
        if self.wins_needed(kind) > 0 {
            return cx.play(sound::REFUSE);
        }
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

    /// What the card says.
    fn about(&self) -> Text {
        self.shown.map_or(ABOUT, |kind| match self.wins_needed(kind) {
            0 => kind.about(),
            wins => kind.about().then(&LOCKED.with(&[&wins])),
        })
    }

    /// What is still to be done before setting out.
    fn lack(&self) -> Option<Text> {
        Some(SQUAD_SIZE - self.squad.len()).filter(|&more| more > 0).map(|more| CHOOSE_MORE.with(&[&more]))
    }
}

impl Scene for Camp {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.tapped() {
            None => return,
            Some(Control::Animal(kind)) => return self.choose(kind, cx),
            Some(Control::Difficulty(difficulty)) => self.difficulty = difficulty,
            Some(Control::Route(seed)) => self.seed = seed,
            Some(Control::SetOut) => self.set_out(cx),
        }
        cx.play(sound::TICK);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.progress = Progress::load(cx.store);
        self.unfinished = saved::latest(cx.store, Details::can_continue, is_run).map(|saved| saved.id);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_screen(ui);
    }

    fn status(&self) -> Text {
        let about =
            self.shown.map_or(self.about(), |kind| NAMED.with(&[&capital(&kind.name()), &self.about()]));
        about.then(&CHOSEN.with(&[&list(self.squad.iter().map(|kind| kind.name()).chain(self.lack()))]))
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        let mut link = links::expedition();
        self.seed.inspect(|seed| link.set("seed", seed));
        link.set("difficulty", self.difficulty.word());
        Some(link)
    }
}
