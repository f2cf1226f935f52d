//! The page of cards: a tab for each role, and that role's cards in a tray.

use super::card_row::{self, Shown};
use super::control::Control;
use super::layout::GAP;
use super::tiles::{self, NUDGE_HEIGHT};
use super::words::NOW_TEST;
use crate::games::soccer::art::cards::{self, words};
use crate::games::soccer::rules::{Club, Mind, Role};
use crate::games::soccer::study::coaching::advice::Tip;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::INK;
use crate::ui::{Button, Context, Cut, Gesture, Icon, Ink, Rect, Ui};

texts! {
    TAB: "{0}, {1} {1?card|cards}", "{0}、カード{1}まい";
    ADD: "Add a card", "カードを足す";
    FULL: "Ten cards is the most.", "カードは10まいまでです。";
    ORDER: "Each player follows the first card that fits.", "上から見て、さいしょに合うカードのとおりに動きます。";
    THEN_OUTFIELD: "They read these cards first, and then the Outfield cards.", "ここのカードを先に見て、つぎに「みんな」のカードを見ます。";
    AFTER_OWN: "All but the keeper read these after their own. The first card that fits is followed.",
        "キーパーのほかの4人が、自分のカードのつぎに見ます。さいしょに合うカードのとおりに動きます。";
    NOBODY: "Nobody plays here in this formation, so these cards are not read.", "このフォーメーションでは、ここにだれもいません。カードは使われません。";
}

const TABS_HEIGHT: f32 = 50.0;
const CARD_HEIGHT: f32 = 54.0;
/// From one card to the next. The shirts of a card's followers stand in the gap above it.
const PITCH: f32 = CARD_HEIGHT + 10.0;
const TOOLS_HEIGHT: f32 = 54.0;
const NOTE_HEIGHT: f32 = 44.0;
const SLIDE_SECONDS: f32 = 0.15;

#[derive(Clone, Copy)]
pub enum Nudge {
    Tip(Tip),
    Test,
}

#[derive(Clone, Copy)]
struct Drag {
    index: usize,
    start: f32,
    /// How far down the card has been dragged, once it has moved.
    by: Option<f32>,
}

impl Drag {
    fn landing(self) -> usize {
        (self.index as f32 + self.by.unwrap_or(0.0) / PITCH).round() as usize
    }
}

pub struct CardList {
    pub role: Role,
    pub selected: Option<usize>,
    /// The time of the frame in which the selected card is scrolled into view.
    selected_at: f64,
    drag: Option<Drag>,
}

impl Default for CardList {
    fn default() -> Self {
        Self::of(Role::Outfield)
    }
}

impl CardList {
    pub fn of(role: Role) -> Self {
        Self { role, selected: None, selected_at: 0.0, drag: None }
    }

    pub fn select(&mut self, index: usize, cx: &Context) {
        (self.selected, self.selected_at) = (Some(index), cx.now());
    }

    pub fn toggle(&mut self, index: usize, cx: &Context) {
        if self.selected.take() != Some(index) {
            self.select(index, cx);
        }
    }

    /// Follows a finger on a card's grip. Returns the place on which the card has been dropped.
    pub fn drag(&mut self, index: usize, gesture: &Gesture) -> Option<usize> {
        match (gesture, &mut self.drag) {
            (Gesture::Press { at, .. }, _) => self.drag = Some(Drag { index, start: at.y, by: None }),
            (Gesture::Drag { at }, Some(drag)) => {
                // The tools of a card above go away, and the dragged card must stay under the finger.
                if self.selected.take().is_some_and(|selected| selected < index) {
                    drag.start -= TOOLS_HEIGHT;
                }
                drag.by = Some(at.y - drag.start);
            }
            _ => {
                return self
                    .drag
                    .take()
                    .filter(|_| matches!(gesture, Gesture::Drop { .. }))
                    .map(Drag::landing);
            }
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui<Control>, mut page: Rect, shown: &Shown, nudge: Option<Nudge>) {
        self.draw_tabs(ui, page.cut_top(TABS_HEIGHT), shown.club);
        page.cut_top(GAP);
        let well = ui.theme.well;
        ui.fill(page, 16.0, well);
        let count = shown.club.mind.cards(self.role).len();
        let is_empty_role = shown.club.formation.count(self.role) == 0;
        let height_if = |is_there: bool, height: f32| if is_there { height } else { 0.0 };
        let nudge_height = height_if(nudge.is_some(), NUDGE_HEIGHT + GAP);
        let top = nudge_height + height_if(is_empty_role, NOTE_HEIGHT);
        let cards_height = count as f32 * PITCH + height_if(self.selected.is_some(), TOOLS_HEIGHT);
        let height =
            top + cards_height + height_if(shown.can_edit, PITCH) + height_if(!is_empty_role, NOTE_HEIGHT);
        let reveal = self.selected.filter(|_| self.selected_at == ui.now()).map(|index| {
            let start = top + index as f32 * PITCH;
            (start, start + PITCH + TOOLS_HEIGHT)
        });
        ui.scroll(self.role, page.pad(8.0, 2.0), height, reveal, |ui, mut rest| {
            let place = rest.cut_top(nudge_height).cut_bottom(NUDGE_HEIGHT);
            match nudge {
                Some(Nudge::Tip(tip)) => tiles::tip(ui, place, tip),
                Some(Nudge::Test) => {
                    let picture = tiles::nudge(ui, place, Control::FirstTest, &NOW_TEST, NOW_TEST);
                    ui.tinted(Icon::Graph, picture.inset(4.0), INK);
                }
                None => {}
            }
            if is_empty_role {
                draw_note(ui, rest.cut_top(NOTE_HEIGHT), NOBODY);
            }
            self.draw_cards(ui, rest.cut_top(cards_height), shown);
            if shown.can_edit {
                let (place, has_room) =
                    (rest.cut_top(PITCH).cut_bottom(CARD_HEIGHT), count < Mind::MOST_CARDS);
                let button = Button::new(Control::AddCard, if has_room { ADD } else { FULL });
                button.icon(Icon::Plus).enabled(has_room).draw(ui, place);
            }
            match self.role {
                _ if is_empty_role => {}
                Role::Keeper => draw_note(ui, rest, ORDER),
                Role::Outfield => draw_note(ui, rest, AFTER_OWN),
                _ => draw_note(ui, rest, THEN_OUTFIELD),
            }
        });
    }

    fn draw_tabs(&self, ui: &mut Ui<Control>, rect: Rect, club: &Club) {
        ui.grid(|ui| {
            for (index, role) in Role::ALL.into_iter().enumerate() {
                let (name, count) = (words::role(role), club.mind.cards(role).len());
                let button =
                    Button::new(Control::Role(role), TAB.with(&[&name, &count])).chosen(role == self.role);
                let (room, ink) =
                    tiles::labelled(ui, rect.cell(index, Role::ALL.len(), 1, 4.0), button, &name, 14.0);
                let mut room = room.fit(1.95);
                ui.one_line(count, room.cut_right(room.w * 0.3), Ink::new(14.0, ink));
                cards::draw_formation(ui, room, club.formation, Some(role));
            }
        });
    }

    fn draw_cards(&self, ui: &mut Ui<Control>, rect: Rect, shown: &Shown) {
        let count = shown.club.mind.cards(self.role).len();
        let drag = self.drag.filter(|drag| drag.by.is_some() && drag.index < count);
        let row =
            |place: f32| Rect { y: rect.y + (place + 1.0) * PITCH - CARD_HEIGHT, h: CARD_HEIGHT, ..rect };
        let mut lifted = None;
        for (index, (id, card)) in shown.club.mind.numbered(self.role).enumerate() {
            let mut place = row(index as f32);
            if let Some(drag) = drag {
                if drag.index == index {
                    let moved = index as f32 + drag.by.unwrap_or(0.0) / PITCH;
                    lifted = Some((id, card, row(moved.clamp(0.0, count as f32 - 1.0))));
                    continue;
                }
                let closed_up = index - usize::from(index > drag.index);
                let to = closed_up + usize::from(closed_up >= drag.landing());
                place = row(ui.glide(("making way", id), to as f32, SLIDE_SECONDS));
            } else if self.selected.is_some_and(|selected| selected < index) {
                place.y += TOOLS_HEIGHT;
            }
            card_row::draw(ui, place, (id, card), shown, self.selected == Some(index));
            if self.selected == Some(index) {
                let tools = Rect { y: place.bottom() + GAP, h: TOOLS_HEIGHT - GAP, ..place };
                card_row::draw_tools(ui, tools, index, count);
            }
        }
        if let Some((id, card, place)) = lifted {
            ui.shadow(place, 12.0, 8.0);
            card_row::draw(ui, place, (id, card), shown, false);
        }
    }
}

fn draw_note(ui: &mut Ui<Control>, rect: Rect, text: Text) {
    let ink = Ink::new(13.0, ui.theme.muted);
    ui.text(&text, rect.pad(4.0, 4.0), ink);
    ui.announce(rect, text);
}
