//! Practice, and each stage of a lesson: an untimed well with the teacher beside it.

mod actions;
mod choices;
mod result;
mod session;
mod speech;
mod view;

use super::shared::handling::Handling;
use super::shared::handling_sheet::{Adjustment, HANDLING};
use super::shared::held_pair::PairControl;
use super::shared::school::TEACHER;
use super::shared::untimed_well::UntimedWell;
use super::shared::words;
use crate::games::chains::ai::Form;
use crate::games::chains::rules::{Chains, Pair};
use crate::games::chains::study::practice::{Effect, Plan, Practice, Teacher};
use crate::games::chains::study::school::{FormGhost, Lesson};
use crate::play::text::texts;
use crate::play::{Game, Opening, Saving, Session, Text};
use crate::ui::cast::{Character, Mood};
use crate::ui::{Button, Context, Icon, Input, Key, Rect, Scene, Task, Ui, sound};
use choices::Choices;

texts! {
    ADVICE_IN: "Advice: {0}", "助言：{0}";
}

/// How many buttons the toolbar has.
const TOOLS: usize = 6;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Pair(PairControl),
    Undo,
    Redo,
    Advise,
    SamePairs,
    NewPairs,
    /// Chooses the form for advice, by its place in [`Form::ALL`].
    Form(usize),
    ShowHandling(bool),
    Adjust(Adjustment),
    CloseResult,
}

enum Advice {
    None,
    Thinking(Task<Teacher>),
    Given(Plan),
}

/// What follows from the field and the pair in hand. Each part takes a search, so `update` works it out once.
#[derive(Default)]
struct Outlook {
    /// What the pair in hand would do if it were dropped now. With a ghost to follow, the meter keeps quiet.
    effect: Option<Effect>,
    ghost: Option<FormGhost>,
    /// Whether the player has steered the pair to where it would spoil the lesson's shape.
    is_astray: bool,
}

pub struct PracticeScene {
    session: Session<Practice>,
    well: UntimedWell,
    teacher: Character,
    advice: Advice,
    outlook: Outlook,
    /// What the last pair did, until the next is steered.
    last_effect: Option<Effect>,
    /// Whether the pair has been steered since it was dealt, or since advice was asked for.
    is_steered: bool,
    form: Form,
    /// The settings, while their sheet is open.
    handling: Option<Handling>,
}

impl PracticeScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        Ok(Self {
            session: Choices::open_session(opening, cx)?,
            well: UntimedWell::default(),
            teacher: Character::new(TEACHER),
            advice: Advice::None,
            outlook: Outlook::default(),
            last_effect: None,
            is_steered: false,
            handling: None,
            form: Choices::form(cx.store),
        })
    }

    fn practice(&self) -> &Practice {
        self.session.state()
    }

    /// The pair that can be seen and steered.
    fn in_hand(&self) -> Option<Pair> {
        self.practice().pairs().first().copied().filter(|_| self.well.popping().is_none())
    }

    fn look_ahead(&self) -> Outlook {
        let practice = self.practice();
        let placement = self.well.held_pair.placement(&practice.field);
        let metered = self.in_hand().filter(|_| practice.guided().is_none());
        Outlook {
            effect: metered.map(|pair| Effect::of(&practice.field, pair, placement)),
            ghost: practice.ghost(),
            is_astray: self.is_steered && practice.would_spoil(placement),
        }
    }

    /// The harm that the pair would do from here. Advice hides it, unless the player has steered somewhere else.
    fn warning(&self) -> Option<Effect> {
        let placement = self.well.held_pair.placement(&self.practice().field);
        let is_hidden = match &self.advice {
            Advice::Given(plan) => !self.is_steered || plan.begins_with(placement),
            _ => self.last_effect.is_some(),
        };
        self.outlook.effect.filter(|effect| effect.breaks() && !is_hidden)
    }

    fn is_judged(&self) -> bool {
        self.practice().verdict.is_some() && self.well.is_settled()
    }
}

impl Scene for PracticeScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Pair(control) => {
                let steer = self.well.read(&input.with(control), &self.session.state().field, cx);
                self.steer(steer, cx);
            }
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = UntimedWell::key(key, cx).filter(|_| !self.is_judged()) {
            self.steer(steer, cx);
            return true;
        }
        let control = match (key.name.as_str(), key.command) {
            ("KeyZ", true) if key.shift => Control::Redo,
            ("KeyZ", true) | ("KeyU", false) => Control::Undo,
            ("KeyY", _) => Control::Redo,
            ("KeyH", false) => Control::Advise,
            ("KeyR", false) if !key.repeat => Control::SamePairs,
            ("Escape", _) => Control::CloseResult,
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.form = Choices::form(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        self.well.update(self.practice().field.rows(), TOOLS, cx);
        if let Advice::Thinking(task) = &mut self.advice
            && let Some(plan) = task.take()
        {
            self.advice = plan.map_or(Advice::None, Advice::Given);
            cx.play(sound::CHIME);
        }
        if self.practice().verdict.is_some() {
            self.well.reveal_ending(self.practice().is_over(), cx);
        }
        self.outlook = self.look_ahead();
        self.teacher.mood =
            match self.last_effect.or(self.outlook.effect.filter(|it| !it.breaks())).or(self.warning()) {
                _ if matches!(self.advice, Advice::Thinking(_)) => Mood::Thinking,
                _ if self.well.popping().is_some_and(|pop| pop.number > 1) => Mood::Clapping,
                _ if self.outlook.is_astray => Mood::Sweating,
                Some(effect) if effect.breaks() => Mood::Sweating,
                Some(effect) if effect.lengthens() || effect.fires() => Mood::Happy,
                _ => Mood::Calm,
            };
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        if let Some(pop) = self.well.popping() {
            return words::N_CHAIN.with(&[&pop.number]);
        }
        let Some(pair) = self.in_hand() else { return self.verdict() };
        let in_hand = self.well.held_pair.describe(pair, &self.practice().field);
        self.headline().then(&in_hand).then(&self.remark()).then_all(self.marks_in_words())
    }

    fn kept_clear(&self) -> Option<Rect> {
        Some(self.well.steering_rows())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        let choice = |(index, form): (usize, Form)| {
            let name = ADVICE_IN.with(&[&Lesson::about(form).title()]);
            Button::new(Control::Form(index), name).chosen(form == self.form)
        };
        let forms = Form::ALL.into_iter().enumerate().filter(|_| self.practice().setup.lesson.is_none());
        forms
            .map(choice)
            .chain([
                Button::new(Control::ShowHandling(true), HANDLING).icon(Icon::Stick),
                Button::ladder(Chains::NAME),
            ])
            .collect()
    }
}
