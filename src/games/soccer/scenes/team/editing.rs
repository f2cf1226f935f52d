//! The changes that can be made to My team.

use super::card_list::CardList;
use super::control::{Control, Edit, Page};
use super::layout::Layout;
use super::state::{OpenSheet, TeamScene};
use super::style;
use crate::games::soccer::rules::{Card, Club, ClubName, Condition, Mind, Role, Slider};
use crate::games::soccer::study::coaching::{Stroke, advice};
use crate::ui::{Context, Gesture, sound};

impl TeamScene {
    /// Saves a new version. Edits in a row with the same `stroke` are one step for Undo.
    pub(super) fn replace(&mut self, club: Club, stroke: Option<Control>, cx: &mut Context) {
        let from = self.mine;
        if club != from && self.visited.is_none() {
            let kind =
                if stroke.is_some() && stroke == self.stroke { Stroke::Continued } else { Stroke::New };
            self.change(cx, |saved, now| saved.edit(from, club, kind, now));
            self.stroke = stroke;
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let (mut club, role) = (self.mine, self.list.role);
        let selected = self.list.selected.filter(|&index| index < club.mind.cards(role).len());
        let (mut stroke, mut sheet) = (None, None);
        match (edit, selected) {
            (Edit::Add(action), _)
                if action.suits(role) && club.mind.cards(role).len() < Mind::MOST_CARDS =>
            {
                self.add(&mut club, role, Card { condition: Condition::Always, action }, cx);
                // The condition is asked for next, and one Undo takes back the whole card.
                (self.stroke, stroke, sheet) = (None, Some(Control::AddCard), Some(OpenSheet::Conditions));
            }
            (Edit::Tip(tip), _) if advice::Tip::of(&club.mind) == Some(tip) => {
                self.add(&mut club, tip.role(), tip.card(), cx);
            }
            (Edit::Action(action), Some(index)) if action.suits(role) => {
                club.mind.cards_mut(role)[index].action = action;
            }
            (Edit::Condition(condition), Some(index)) => {
                club.mind.cards_mut(role)[index].condition = condition;
                stroke = self.stroke.clone().filter(|stroke| *stroke == Control::AddCard);
            }
            (Edit::Raise, Some(index)) => self.shift(&mut club, index, index.saturating_sub(1), cx),
            (Edit::Lower, Some(index)) => self.shift(&mut club, index, index + 1, cx),
            (Edit::Remove, Some(index)) => {
                club.mind.cards_mut(role).remove(index);
                self.list.selected = None;
            }
            (Edit::Formation(formation), _) => club.formation = formation,
            (Edit::Set(slider, setting), _) => club.mind.set_slider(slider, setting),
            (Edit::Less(slider), _) => {
                club.mind.set_slider(slider, club.mind.slider(slider).saturating_sub(1))
            }
            (Edit::More(slider), _) => club.mind.set_slider(slider, club.mind.slider(slider) + 1),
            (Edit::Animal(animal), _) => club.animal = animal,
            (Edit::Colours(colours), _) => club.kit.colours = colours,
            (Edit::Pattern(pattern), _) => club.kit.pattern = pattern,
            // The list has changed since this control was drawn.
            _ => {}
        }
        self.sheet = sheet;
        self.replace(club, stroke, cx);
    }

    /// Adds a card and shows it, unless its list is full.
    fn add(&mut self, club: &mut Club, role: Role, card: Card, cx: &Context) {
        if let Some(index) = advice::add(&mut club.mind, role, card) {
            (self.page, self.list) = (Page::Cards, CardList::of(role));
            self.list.select(index, cx);
        }
    }

    /// Moves a card to another place in its list, or as near to it as the list goes.
    fn shift(&mut self, club: &mut Club, from: usize, to: usize, cx: &Context) {
        let cards = club.mind.cards_mut(self.list.role);
        if from < cards.len() {
            let card = cards.remove(from);
            let to = to.min(cards.len());
            cards.insert(to, card);
            if self.list.selected.is_some() {
                self.list.select(to, cx);
            }
        }
    }

    pub(super) fn drag_card(&mut self, index: usize, gesture: &Gesture, cx: &mut Context) {
        if let Some(to) = self.list.drag(index, gesture) {
            let mut club = self.mine;
            self.shift(&mut club, index, to, cx);
            self.replace(club, None, cx);
            cx.play(sound::TICK);
        }
    }

    pub(super) fn drag_bead(&mut self, slider: Slider, gesture: &Gesture, cx: &mut Context) {
        match (gesture, self.held_bead) {
            (Gesture::Press { at, .. }, _) => {
                (self.held_bead, self.stroke) = (Some((at.x, self.mine.mind.slider(slider))), None);
            }
            (Gesture::Drag { at }, Some((start, setting))) => {
                let (mut club, notches) =
                    (self.mine, (at.x - start) / style::notch(Layout::new(cx.safe).page.w));
                club.mind.set_slider(slider, (f32::from(setting) + notches).round() as u8);
                if club != self.mine {
                    cx.play_higher(sound::TICK, club.mind.slider(slider).into());
                }
                self.replace(club, Some(Control::Bead(slider)), cx);
            }
            _ => self.held_bead = None,
        }
    }

    pub(super) fn type_name(&mut self, text: &str, cx: &mut Context) {
        if let Some(OpenSheet::Name(typed)) = &mut self.sheet {
            text.clone_into(typed);
            if let Ok(name) = ClubName::given(text) {
                self.replace(Club { name, ..self.mine }, Some(Control::NameField), cx);
            }
        }
    }
}
