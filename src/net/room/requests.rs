//! What a person does in a room: moves, emotes, and the requests that need another's consent.

use super::state::Room;
use crate::net::identity::PublicKey;
use crate::net::members::{Emote, Profile, Wish};
use crate::net::standing::{Standing, Step};
use crate::net::transcript::{Transcript, Vouch};
use crate::net::trouble::Trouble;
use crate::play::Animal;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// To take back the asker's latest action, and whatever has followed it.
    Undo,
    Hints,
    /// A rematch or another game, by its name, once this one is over, before it has begun, or among three or more.
    Game(String),
}

impl Room {
    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile, u64)) {
        let revision = self.profile.revision.saturating_add(1);
        change(&mut self.profile, revision);
        (self.profile.revision, self.has_news) = (revision, true);
    }

    pub fn set_animal(&mut self, animal: Animal) {
        self.change_profile(|profile, _| profile.animal = animal);
    }

    pub fn emote(&mut self, emote: Emote) {
        self.change_profile(|profile, revision| profile.emote = Some((emote, revision)));
    }

    /// The transcript with one more step, signed by this device and not yet checked.
    pub(super) fn with_step(&self, step: Step) -> Result<Transcript, Trouble> {
        let mut transcript =
            self.transcript().filter(|_| self.seat().is_some()).ok_or(Trouble::NotNow)?.clone();
        transcript.steps.push(step);
        transcript.sign(&self.identity);
        Ok(transcript)
    }

    pub(super) fn take_step(&mut self, transcript: Transcript) -> Result<(), Trouble> {
        self.adopt(self.checked(transcript).map_err(|_| Trouble::NotNow)?);
        self.has_news = true;
        Ok(())
    }

    /// Plays an action for this device's seat, as a link spells it.
    pub fn play(&mut self, action: &str) -> Result<(), Trouble> {
        self.take_step(self.with_step(Step::Act(action.to_owned()))?)
    }

    pub fn resign(&mut self) -> Result<(), Trouble> {
        self.take_step(self.with_step(Step::Resign(self.seat().ok_or(Trouble::NotNow)?))?)
    }

    /// A game of two is cut short only by resigning. Three or four may start again, since one of them may have left.
    fn allows_new_deal(&self) -> bool {
        self.checked.as_ref().is_some_and(|checked| {
            let Transcript { deal, steps, .. } = &checked.transcript;
            checked.standing.winners.is_some() || steps.is_empty() || deal.players.len() > 2
        })
    }

    /// The step that somebody in a seat would be asking for.
    fn step_for(&self, request: &Request, seat: usize) -> Option<Step> {
        let step = match request {
            Request::Undo => Step::Undo(self.standing()?.actors.iter().rposition(|&actor| actor == seat)?),
            _ => Step::AllowHints,
        };
        let Transcript { deal, steps, .. } = self.transcript()?;
        let steps = [steps.as_slice(), std::slice::from_ref(&step)].concat();
        Standing::after(deal, self.rules()?, &steps).ok().map(|_| step)
    }

    pub fn ask(&mut self, request: Request) -> Result<(), Trouble> {
        let wish = match request {
            Request::Game(name) => {
                let is_possible =
                    self.allows_new_deal() && self.rulebook.iter().any(|rules| rules.name == name);
                is_possible.then_some(Wish::Game(name)).ok_or(Trouble::NotNow)?
            }
            _ => {
                let step =
                    self.seat().and_then(|seat| self.step_for(&request, seat)).ok_or(Trouble::NotNow)?;
                Wish::Step(step.clone(), self.with_step(step)?.vouch(&self.identity))
            }
        };
        let number = self.deal().ok_or(Trouble::NotNow)?.number;
        self.change_profile(|profile, revision| profile.wish = Some((wish, number, revision)));
        Ok(())
    }

    /// Takes back whatever this device has asked for. An agreement that is already on its way still counts.
    pub fn withdraw(&mut self) {
        self.change_profile(|profile, _| profile.wish = None);
    }

    /// Whether this device may ask for an undo or for hints now.
    pub fn can_ask(&self, request: &Request) -> bool {
        self.seat().and_then(|seat| self.step_for(request, seat)).is_some()
    }

    /// What somebody is asking for, unless it has lapsed or a player has refused it.
    pub fn request_of(&self, asker: PublicKey) -> Option<Request> {
        let (Transcript { deal, steps, .. }, (wish, number, revision)) =
            (self.transcript()?, self.profile(asker)?.wish.as_ref()?);
        let mut refusals = deal
            .players
            .iter()
            .filter_map(|player| self.profile(player.key))
            .flat_map(|profile| profile.refusals)
            .flatten();
        if *number != deal.number || refusals.any(|refusal| refusal == (asker, *revision)) {
            return None;
        }
        let (step, vouch) = match wish {
            Wish::Game(name) => return self.allows_new_deal().then(|| Request::Game(name.clone())),
            Wish::Step(step, vouch) => (step, vouch),
        };
        // The step must be the very one that its name promises, or an undo could go back to any point.
        let request = if *step == Step::AllowHints { Request::Hints } else { Request::Undo };
        let is_current = vouch.length == steps.len() + 1;
        (is_current && self.step_for(&request, deal.seat_of(asker)?).as_ref() == Some(step))
            .then_some(request)
    }

    pub fn agree(&mut self, asker: PublicKey) -> Result<(), Trouble> {
        let request = self.request_of(asker).filter(|_| asker != self.me()).ok_or(Trouble::NotNow)?;
        let Some((Wish::Step(step, vouch), ..)) =
            self.profile(asker).and_then(|profile| profile.wish.clone())
        else {
            return self.ask(request);
        };
        self.take_joint_step(step, asker, vouch)
    }

    /// Takes a step that another seat has already signed.
    pub(super) fn take_joint_step(
        &mut self,
        step: Step,
        asker: PublicKey,
        vouch: Vouch,
    ) -> Result<(), Trouble> {
        let mut transcript = self.with_step(step)?;
        transcript.vouches[transcript.deal.seat_of(asker).ok_or(Trouble::NotNow)?] = Some(vouch);
        self.take_step(transcript)
    }

    pub fn refuse(&mut self, asker: PublicKey) {
        if let Some(&(_, _, revision)) = self.profile(asker).and_then(|profile| profile.wish.as_ref()) {
            self.change_profile(|profile, _| {
                profile.refusals.rotate_right(1);
                profile.refusals[0] = Some((asker, revision));
            });
        }
    }
}
