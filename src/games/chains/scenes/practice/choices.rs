//! What practice remembers between visits: the form for advice, and the seed that each attempt was left at.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::chains::ai::Form;
use crate::games::chains::scenes::shared::school::{form_learnt, stars_key};
use crate::games::chains::study::practice::{self, Practice, PracticeSetup};
use crate::play::saves::games;
use crate::play::{Intent, Opening, Record, Session, Store, Text};
use crate::ui::Context;

const KEY: &str = "chains.practice";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    form: String,
    /// By the stage of a lesson, or else under the key of practice.
    seeds: BTreeMap<String, u64>,
}

/// The name under which a setup's seed is kept. Only a start that a link with no seed can name has one.
fn place_of(setup: &PracticeSetup) -> Option<String> {
    match setup.lesson {
        Some((lesson, stage)) => Some(stars_key(lesson, stage)),
        None => {
            (*setup == PracticeSetup { seed: setup.seed, ..Default::default() }).then(|| practice::KEY.into())
        }
    }
}

impl Choices {
    fn load(store: &mut Store) -> Self {
        store.load(KEY).unwrap_or_default()
    }

    /// The form that was chosen, or else the latest that was learnt.
    pub fn form(store: &mut Store) -> Form {
        let name = Self::load(store).form;
        Form::ALL
            .into_iter()
            .find(|form| form.name() == name)
            .or_else(|| form_learnt(store))
            .unwrap_or(Form::Gtr)
    }

    pub fn choose(form: Form, store: &mut Store) {
        let choices = Self { form: form.name().into(), ..Self::load(store) };
        store.save_choice(KEY, &choices);
    }

    /// Notes that this is the attempt to return to.
    pub fn remember(setup: &PracticeSetup, store: &mut Store) {
        let Some(place) = place_of(setup) else { return };
        let mut choices = Self::load(store);
        if choices.seeds.insert(place, setup.seed) != Some(setup.seed) {
            store.save_choice(KEY, &choices);
        }
    }

    /// A link with no seed and no moves returns to the attempt last played if that is unfinished, and otherwise gets
    /// new pairs.
    pub fn open_session(opening: &Opening, cx: &mut Context) -> Result<Session<Practice>, Text> {
        if opening.link.has("seed") || opening.link.actions().next().is_some() {
            return Ok(Session::open(opening, cx.store)?);
        }
        let setup = Record::<Practice>::from_link(&opening.link)?.setup().clone();
        let start = |seed| Record::<Practice>::new(PracticeSetup { seed, ..setup.clone() }).link();
        let last = place_of(&setup).and_then(|place| Self::load(cx.store).seeds.remove(&place)).map(start);
        let is_unfinished =
            |link: &_| games::starting_at(cx.store, link).iter().any(|it| it.details.can_continue());
        let link = last.filter(|_| opening.intent == Intent::Visit).filter(is_unfinished);
        let link = link.unwrap_or_else(|| start(cx.rng.next_u32().into()));
        Ok(Session::open(&Opening::new(link, opening.intent, opening.today), cx.store)?)
    }
}
