//! The opening peek, which a game gives once.

use crate::games::concentration::art::avatar::Avatar;
use crate::games::concentration::art::sounds;
use crate::games::concentration::rules::{Concentration, people};
use crate::games::concentration::scenes::shared::words;
use crate::games::concentration::study;
use crate::play::text::texts;
use crate::play::{Session, Text};
use crate::ui::cast::Mood;
use crate::ui::theme::AMBER;
use crate::ui::words::list;
use crate::ui::{Button, Canvas, Context, Cut, Icon, Ink, Rect, Ui, around, square, vec2};

texts! {
    PEEK: "Peek", "のぞく";
    FOR_ALL: "Have a peek at every card first.", "はじめに、全部のカードをのぞけます。";
    FOR_SOME: "A peek for {0}. Everyone else, close your eyes!", "{0}がのぞきます。ほかの人は目をつぶって！";
    pub SHOWING: "Every card is showing.", "全部のカードが表になっています。";
}

const LEAST_SECONDS: f64 = 3.0;
const SECONDS_A_CARD: f64 = 0.125;

/// While the cards are showing: the watched time at which they turn back.
#[derive(Default)]
pub struct Peek(Option<f64>);

fn seconds(session: &Session<Concentration>) -> f64 {
    LEAST_SECONDS + SECONDS_A_CARD * session.setup().cards() as f64
}

/// Whether the game waits for its peek to be taken. A deal that has been seen in another game gives none.
pub fn is_due(session: &Session<Concentration>) -> bool {
    let is_seen = session.notes().has_peeked || session.notes().seen_before;
    !session.setup().handicaps().peek.is_empty() && !is_seen && session.record().line().is_empty()
}

impl Peek {
    /// The peek is saved as taken before any card shows, so a reload ends it.
    pub fn start(&mut self, session: &mut Session<Concentration>, cx: &mut Context) {
        if is_due(session) {
            session.notes_mut().has_peeked = true;
            study::note_peek(cx.store, session.setup());
            self.0 = Some(cx.watched() + seconds(session));
            cx.play(sounds::DEAL);
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        if self.0.take_if(|end| *end <= cx.watched()).is_some() {
            cx.play(sounds::TURN_BACK);
        }
        self.0.inspect(|end| cx.wake_in(end - cx.watched()));
    }

    pub fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    /// Draws the time that is left as a bar along the top of the cloth.
    pub fn draw_time(&self, canvas: &mut Canvas, session: &Session<Concentration>, cloth: Rect) {
        let Some(end) = self.0 else { return };
        let left = ((end - canvas.watched()) / seconds(session)) as f32;
        let bar = around(cloth.at(0.5, 0.0), vec2((cloth.w - 28.0) * left, 7.0));
        canvas.fill(bar, 3.5, AMBER);
        canvas.wake_in(if canvas.reduced_motion() { 1.0 } else { 0.0 });
    }
}

/// Says whom the peek is for.
pub fn invitation(session: &Session<Concentration>) -> Text {
    let (players, peekers) = (session.setup().players(), &session.setup().handicaps().peek);
    match *peekers == people(players) {
        true => FOR_ALL,
        false => FOR_SOME.with(&[&list(peekers.iter().map(|&seat| words::name(players, seat)))]),
    }
}

/// A panel over the cards, on which those who may not look have their eyes shut.
pub fn draw_invitation<C: Clone>(ui: &mut Ui<C>, session: &Session<Concentration>, cloth: Rect, start: C) {
    let (setup, theme) = (session.setup(), ui.theme);
    let panel = around(cloth.center(), vec2((cloth.w - 24.0).min(290.0), 200.0));
    ui.card(panel, 22.0, 10.0);
    let mut inside = panel.inset(14.0);
    let (row, count) = (inside.cut_top(64.0), setup.players().len());
    for (index, avatar) in Avatar::all(setup.players(), ui.animal).into_iter().enumerate() {
        let may_look = setup.handicaps().peek.iter().any(|seat| seat.index() == index);
        let centre = row.center() + vec2((index as f32 - (count - 1) as f32 / 2.0) * 62.0, 0.0);
        let (side, mood) = if may_look { (58.0, Mood::Calm) } else { (44.0, Mood::Blinking) };
        avatar.draw(ui, square(centre, side), mood);
    }
    Button::new(start, PEEK).icon(Icon::Eye).primary().draw(ui, inside.cut_bottom(52.0));
    ui.text(invitation(session), inside.pad(0.0, 5.0), Ink::new(15.0, theme.ink));
}
