//! Draws the players, each on a card with their score, and the watchers beside them.

use super::emotes::Emotes;
use super::people::{People, Person};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::cast::{Mood, Portrait, SEAT_COLOURS, draw_twin_number};
use crate::ui::theme::{AMBER, INK};
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, RoomBoard, TOUCH, square, vec2, words};

texts! {
    AWAY: "away", "おるす";
    GAMES_WON: "{0} {0?game|games} won", "{0}勝";
    WATCHING: "Watching: {0}", "観戦：{0}";
}

pub const CARD_HEIGHT: f32 = 50.0;
const WATCHERS_HEIGHT: f32 = 28.0;
const GAP: f32 = 5.0;
/// A card narrower than this has its name under its portrait.
const NARROW: f32 = 112.0;

pub struct PeopleView<'a> {
    pub people: &'a People,
    pub board: &'a dyn RoomBoard,
    pub to_move: Option<usize>,
    /// It is empty until the game is over.
    pub winners: &'a [usize],
    /// Whether the room has a score yet.
    pub has_score: bool,
}

/// The height that everybody takes in a side panel, if it has the room.
pub fn panel_height(people: &People) -> f32 {
    let watchers = if people.watchers.is_empty() { 0.0 } else { WATCHERS_HEIGHT };
    people.players.len() as f32 * (CARD_HEIGHT + GAP) - GAP + watchers
}

/// Each player's card, and the watchers' place: in a row, or down a panel.
fn places(people: &People, mut area: Rect, is_wide: bool) -> (Vec<Rect>, Rect) {
    let watchers = match is_wide {
        _ if people.watchers.is_empty() => Rect::default(),
        true => area.cut_bottom(WATCHERS_HEIGHT).pad(0.0, 2.0),
        false => area.cut_right(TOUCH),
    };
    let count = people.players.len();
    let columns = if is_wide { if area.h / (count as f32) < 36.0 { 2 } else { 1 } } else { count };
    ((0..count).map(|seat| area.cell(seat, columns, count.div_ceil(columns), GAP)).collect(), watchers)
}

/// Draws the emotes over the places of those who make them.
pub fn draw_emotes(canvas: &mut Canvas, people: &People, emotes: &Emotes, area: Rect, is_wide: bool) {
    let (cards, watchers) = places(people, area, is_wide);
    for (person, place) in people.all().zip(cards.into_iter().chain(std::iter::repeat(watchers))) {
        emotes.draw_bubble(canvas, person.key, person.sitter.animal, place);
    }
}

fn draw_portrait(canvas: &mut Canvas, person: &Person, mood: Mood, rect: Rect) {
    canvas.art(Portrait(person.sitter.animal, mood), rect);
    person.sitter.number.inspect(|&number| draw_twin_number(canvas, rect, number));
}

impl PeopleView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, is_wide: bool) {
        let (cards, watchers) = places(self.people, area, is_wide);
        cards.into_iter().enumerate().for_each(|(seat, card)| self.draw_card(canvas, seat, card));
        if !self.people.watchers.is_empty() {
            self.draw_watchers(canvas, watchers, is_wide);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, seat: usize, card: Rect) {
        let (person, theme, colour) = (&self.people.players[seat], canvas.theme, SEAT_COLOURS[seat]);
        let (is_away, points) = (!person.is_present, self.board.points(seat));
        let is_lit = self.to_move == Some(seat) || self.winners.contains(&seat);
        let lit = canvas.glide(("seat", seat), f32::from(is_lit), 0.2);
        canvas.fill(card, 14.0, theme.well);
        canvas.faded(lit, |canvas| {
            canvas.fill(card, 14.0, theme.wash(colour));
            canvas.outline(card, 14.0, 2.5, colour);
        });

        let (mut inside, is_narrow) = (card.inset(5.0), card.w < NARROW);
        let ink = if is_away { theme.muted } else { theme.ink };
        if is_narrow && card.h >= TOUCH {
            canvas.one_line(&person.sitter.name, inside.cut_bottom(12.0), Ink::new(11.0, ink));
        }
        let portrait = square(inside.cut_left(inside.h).center(), inside.h.floor());
        let mood = match () {
            () if is_away => Mood::Blinking,
            () if self.winners.contains(&seat) => Mood::Happy,
            () if !self.winners.is_empty() => Mood::Clapping,
            () if is_lit => Mood::Thinking,
            () => Mood::Calm,
        };
        canvas.disc(portrait.center(), portrait.w / 2.0 + 1.5, if is_away { theme.line } else { colour });
        canvas.faded(if is_away { 0.5 } else { 1.0 }, |canvas| draw_portrait(canvas, person, mood, portrait));
        if is_away {
            canvas.text("z", square(portrait.at(0.98, 0.08), 18.0), Ink::new(15.0, theme.ink));
        }
        if let Some((count, _)) = points {
            let place = if is_narrow { inside } else { inside.cut_right(26.0) };
            canvas.one_line(Text::plain(count), place, Ink::new(22.0, ink));
        }
        if is_narrow && person.wins > 0 {
            let badge = square(card.at(1.0, 0.0) + vec2(-6.0, 4.0), 17.0);
            canvas.disc(badge.center(), badge.w / 2.0, AMBER);
            canvas.one_line(Text::plain(person.wins), badge, Ink::new(12.0, INK));
        } else if !is_narrow {
            inside.cut_left(7.0);
            self.draw_words(canvas, person, is_away, inside);
        }

        let wins = self.has_score.then(|| GAMES_WON.with(&[&person.wins]));
        let facts = [Some(person.sitter.name.clone()), points.map(|it| it.1), wins, is_away.then_some(AWAY)];
        canvas.announce(card, words::list(facts.into_iter().flatten()));
    }

    /// The name, and under it the games won and whether they are away.
    fn draw_words(&self, canvas: &mut Canvas, person: &Person, is_away: bool, mut area: Rect) {
        let theme = canvas.theme;
        if self.has_score || is_away {
            let mut line = area.cut_bottom(area.h * 0.45);
            if self.has_score {
                canvas.tinted(Icon::Trophy, square(line.cut_left(15.0).center(), 14.0), theme.vivid(AMBER));
                canvas.one_line(Text::plain(person.wins), line.cut_left(18.0), Ink::new(14.0, theme.ink));
            }
            if is_away {
                canvas.one_line(AWAY, line, Ink::new(13.0, theme.muted).left());
            }
        }
        canvas.one_line(&person.sitter.name, area, Ink::new(16.0, theme.ink).left());
    }

    fn draw_watchers(&self, canvas: &mut Canvas, place: Rect, is_wide: bool) {
        let (watchers, muted, mut row) = (&self.people.watchers, canvas.theme.muted, place);
        let eye = if is_wide { row.cut_left(30.0) } else { row.cut_top(20.0) };
        canvas.tinted(Icon::Eye, square(eye.center(), 18.0), muted);
        let side = row.h.min(26.0);
        let step = ((row.w - side - 6.0) / watchers.len() as f32).min(side + 2.0);
        let first = if is_wide {
            row.x + side / 2.0
        } else {
            row.center().x - step * (watchers.len() - 1) as f32 / 2.0
        };
        for (index, person) in watchers.iter().enumerate() {
            let centre = vec2(first + step * index as f32, row.center().y);
            draw_portrait(canvas, person, Mood::Calm, square(centre, side));
        }
        let names = words::list(watchers.iter().map(|person| person.sitter.name.clone()));
        canvas.announce(place, WATCHING.with(&[&names]));
    }
}
