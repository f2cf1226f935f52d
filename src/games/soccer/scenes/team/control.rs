//! Everything on the screen that can be touched.

use crate::games::soccer::rules::{
    Action, Club, Colours, Condition, Entrant, Formation, Pattern, Role, Slider,
};
use crate::games::soccer::study::coaching::advice::Tip;
use crate::play::Animal;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Page {
    Cards,
    Style,
    Look,
}

/// A control that changes My team. Those that name no card act on the selected one.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Edit {
    Add(Action),
    Tip(Tip),
    Action(Action),
    Condition(Condition),
    Raise,
    Lower,
    Remove,
    Formation(Formation),
    Set(Slider, u8),
    Less(Slider),
    More(Slider),
    Animal(Animal),
    Colours(Colours),
    Pattern(Pattern),
}

#[derive(Clone, PartialEq, Hash)]
pub enum Control {
    Page(Page),
    Role(Role),
    Card(usize),
    /// What a card is dragged by, and what a slider is.
    Grip(usize),
    Bead(Slider),
    Edit(Edit),
    Undo,
    Redo,
    Pause,
    AddCard,
    ChooseAction,
    ChooseCondition,
    Rename,
    NameField,
    Rivals,
    Rival(Entrant),
    /// Chooses a rival and closes the sheet.
    NextRival(Entrant),
    Test,
    /// The same, as the nudge over the cards offers it.
    FirstTest,
    Stop,
    GoBack,
    Play,
    Share,
    LinkField,
    Copy,
    Earlier,
    Adopt(Club),
    Close,
}
