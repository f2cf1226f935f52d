//! The sheets from which a card's two halves are picked.

use super::control::{Control, Edit};
use super::tiles::{self, CAPTION, Grid};
use crate::games::soccer::art::cards::{self, ActionPicture, ConditionPicture, SituationMark, words};
use crate::games::soccer::rules::{Action, Card, Condition, Role, Situation};
use crate::play::text::texts;
use crate::ui::theme::{WHITE, deep};
use crate::ui::words::NAMED;
use crate::ui::{Button, Cut, Ink, Rect, Sheet, Ui, is_low};

texts! {
    WHAT: "Do what?", "なにをする？";
    WHEN: "When?", "いつ？";
}

const TILE_HEIGHT: f32 = 92.0;
const LABEL_HEIGHT: f32 = 30.0;
/// A screen narrower than this has three tiles in a row.
const NARROW: f32 = 360.0;
const SITUATIONS: [Situation; 4] =
    [Situation::OnTheBall, Situation::Attacking, Situation::Defending, Situation::OffTheBall];

fn grid(count: usize, safe: Rect) -> Grid {
    let columns = match safe.w {
        _ if is_low(safe) => 6,
        ..NARROW => 3,
        _ => 4,
    };
    Grid { count, columns, tile_height: TILE_HEIGHT }
}

fn draw_heading(ui: &mut Ui<Control>, rect: Rect, situation: Situation) {
    let text = words::situation(situation);
    let mut pill = Rect { w: ui.text_width(&text, 14.0) + rect.h + 16.0, ..rect }.pad(0.0, 1.0);
    ui.fill(pill, pill.h / 2.0, deep(cards::colour(situation)));
    pill.cut_left(4.0);
    ui.art(SituationMark(situation), pill.cut_left(pill.h).inset(4.0));
    ui.one_line(text, pill, Ink::new(14.0, WHITE).left());
}

/// The actions that suit a role, for a new card or in place of the `present` one.
pub fn actions(ui: &mut Ui<Control>, role: Role, present: Option<Action>) {
    let mut sheet = Sheet::new(NAMED.with(&[&words::role(role), &WHAT]), Control::Close);
    for situation in SITUATIONS {
        let suits = |action: &Action| action.suits(role) && action.situation() == situation;
        let actions: Vec<Action> = Action::ALL.into_iter().filter(suits).collect();
        if actions.is_empty() {
            continue;
        }
        let grid = grid(actions.len(), ui.safe);
        sheet = sheet.custom(CAPTION + 4.0 + grid.height(), move |ui, mut rect| {
            draw_heading(ui, rect.cut_top(CAPTION), situation);
            grid.draw(ui, rect.cut_bottom(grid.height()), actions, |ui, tile, action| {
                let name = words::sentence(Card { condition: Condition::Always, action });
                let button = match present {
                    Some(present) => {
                        Button::new(Control::Edit(Edit::Action(action)), name).chosen(action == present)
                    }
                    None => Button::new(Control::Edit(Edit::Add(action)), name),
                };
                let (room, _) = tiles::labelled(ui, tile, button, &words::action(action), LABEL_HEIGHT);
                ui.art(ActionPicture(action), room.fit(1.0));
            });
        });
    }
    sheet.draw(ui);
}

pub fn conditions(ui: &mut Ui<Control>, card: Card) {
    let grid = grid(Condition::ALL.len(), ui.safe);
    let sheet = Sheet::new(WHEN, Control::Close).note(words::sentence(card));
    let sheet = sheet.custom(grid.height(), |ui, rect| {
        grid.draw(ui, rect, Condition::ALL, |ui, tile, condition| {
            let label = words::condition(condition);
            let button = Button::new(Control::Edit(Edit::Condition(condition)), label.clone());
            let (room, _) =
                tiles::labelled(ui, tile, button.chosen(condition == card.condition), &label, LABEL_HEIGHT);
            ui.art(ConditionPicture(condition), room.fit(1.0));
        });
    });
    sheet.draw(ui);
}
