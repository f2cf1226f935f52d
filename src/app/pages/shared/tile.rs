//! A game's tile, and how tiles share the screen.

use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CORAL, WHITE, mix};
use crate::ui::{
    Button, Canvas, Cut, Entry, Icon, Ink, Rect, Request, TOUCH, Target, Ui, Vec2, about, around, vec2, words,
};

texts! {
    CONTINUE: "Continue", "つづきから";
    CONTINUE_GAME: "Continue {0}: {1}", "つづきから、{0}：{1}";
}

const COVER: f32 = 4.0 / 3.0;
const EDGE: f32 = 7.0;
/// The room for words under a cover, and beside one.
const WORDS: Vec2 = vec2(160.0, 96.0);

/// How to get back into a game, and a few words on it.
pub struct Offer {
    pub request: Request,
    pub summary: Text,
    /// Whether it is a room in which a friend is waiting for the player.
    pub is_your_turn: bool,
}

#[derive(Clone, Copy)]
pub struct Place {
    tile: Rect,
    cover: Rect,
    words: Rect,
}

impl Place {
    /// Puts the words beside or under the cover, whichever leaves it larger.
    fn new(tile: Rect) -> Self {
        let (mut beside, mut under) = (tile.inset(EDGE), tile.inset(EDGE));
        let left = beside.cut_left((beside.h * COVER * 1.1).min(beside.w - WORDS.x).max(0.0));
        let top = under.cut_top((under.h - WORDS.y * if tile.w < 330.0 { 1.2 } else { 1.0 }).max(0.0));
        if left.fit(COVER).w > top.fit(COVER).w {
            Self { tile, cover: left, words: Rect { x: beside.x + 12.0, w: beside.w - 16.0, ..beside } }
        } else {
            Self { tile, cover: top, words: under.pad(8.0, 4.0).offset(vec2(0.0, 2.0)) }
        }
    }
}

/// The grid in which the covers come out largest, with a short last row centred.
pub fn arrange(area: Rect, count: usize, gap: f32) -> Vec<Place> {
    let grid = |columns: usize| {
        let rows = count.div_ceil(columns);
        let tallest = area.cell(0, columns, rows, gap).w * 0.95 + WORDS.y * 1.4;
        let area = around(area.center(), vec2(area.w, area.h.min(rows as f32 * (tallest + gap) - gap)));
        let place = |index: usize| {
            let tile = area.cell(index, columns, rows, gap);
            let empty = if index / columns + 1 == rows { columns * rows - count } else { 0 };
            Place::new(tile.offset(vec2(empty as f32 * (tile.w + gap) / 2.0, 0.0)))
        };
        (0..count).map(place).collect::<Vec<_>>()
    };
    let size = |places: &Vec<Place>| places[0].cover.fit(COVER).w;
    (1..=count).map(grid).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or_default()
}

fn draw_sky(ui: &mut Canvas, entry: &Entry, cover: Rect, radius: f32) {
    let theme = ui.theme;
    let sky = if theme.dark { mix(entry.colour, theme.paper, 0.3) } else { mix(entry.colour, WHITE, 0.42) };
    ui.shade(cover, radius, sky, mix(sky, entry.colour, 0.5));
}

/// A game's picture against its own sky.
pub fn draw_cover(ui: &mut Canvas, entry: &Entry, cover: Rect, radius: f32) {
    draw_sky(ui, entry, cover, radius);
    ui.clipped(cover, |ui| (entry.cover)(ui, cover.fit(COVER)));
}

/// A saved game's position against its game's sky, or the cover if it has no picture.
pub fn draw_thumbnail(ui: &mut Canvas, entry: &Entry, place: Rect, picture: &str) {
    draw_sky(ui, entry, place, 13.0);
    ui.clipped(place, |ui| {
        if !(entry.thumbnail)(ui, place.inset(4.0), picture) {
            (entry.cover)(ui, place.fit(COVER));
        }
    });
}

/// A tile that is named by its game and a `remark`. `fill` draws in the room for words.
pub fn draw_card<C>(
    ui: &mut Ui<C>,
    entry: &Entry,
    Place { tile, cover, words: text }: Place,
    open: &Request,
    remark: &Text,
    fill: &dyn Fn(&mut Ui<C>, Rect),
) {
    let pressed = ui.is_pressed(open.clone());
    let sunk = ui.glide(("tile", entry.name), f32::from(pressed), 0.12);
    ui.target(Target::new(open.clone(), tile, words::NAMED.with(&[&entry.title, remark])).preferred(true));
    let accent = std::mem::replace(&mut ui.accent, entry.colour);
    ui.moved(about(tile.center(), Vec2::splat(1.0 - 0.02 * sunk), 0.0), |ui| {
        ui.card(tile, 24.0, 5.0 - 3.0 * sunk);
        draw_cover(ui, entry, cover, 18.0);
        fill(ui, text);
    });
    ui.accent = accent;
}

/// A title, and under it as much detail as there is room for.
pub fn draw_words(ui: &mut Canvas, place: Place, mut text: Rect, title: &Text, detail: &Text) {
    let (size, small) = if text.w > 260.0 { (24.0, 15.0) } else { (20.0, 13.0) };
    let (size, theme) = (ui.size_to_fit(title, text.w - 4.0, size), ui.theme);
    let room = text.h - size * 1.35;
    let detail_height = if room < 16.0 { 0.0 } else { ui.text_height(detail, text.w - 6.0, small).min(room) };
    // Under covers, the titles of a row stay level however long their details are.
    let centred = if place.words.y > place.cover.center().y { small * 5.6 } else { detail_height };
    text.cut_top(((room - centred.max(detail_height)) / 2.0).max(0.0));
    text.h = size * 1.35 + detail_height;
    ui.text(title, text.cut_top(size * 1.35), Ink::new(size, theme.ink).left());
    if detail_height > 0.0 {
        ui.text(detail, Rect { w: text.w - 6.0, ..text }, Ink::new(small, theme.muted).left());
    }
}

/// A tile of the menu, with the way back into the game's latest unfinished game if it has one.
pub fn draw<C: Clone>(ui: &mut Ui<C>, entry: &Entry, place: Place, latest: Option<&Offer>) {
    draw_card(ui, entry, place, &Request::Enter(entry.name), &entry.blurb, &|ui, mut text| {
        let Some(Offer { request, summary, is_your_turn }) = latest else {
            return draw_words(ui, place, text, &entry.title, &entry.blurb);
        };
        let mut button = match text.w > 290.0 && text.h < 110.0 {
            true => around(text.cut_right(138.0).center(), vec2(138.0, TOUCH + 4.0)),
            false => text.cut_bottom(TOUCH),
        };
        // The middle of a tile is never Continue.
        if button.contains(place.tile.center()) {
            button.cut_left(place.tile.center().x + 12.0 - button.x);
        }
        draw_words(ui, place, text, &entry.title, summary);
        let name = CONTINUE_GAME.with(&[&entry.title, summary]);
        let label = if *is_your_turn { words::YOUR_TURN } else { CONTINUE };
        Button::new(request.clone(), label).icon(Icon::Play).primary().named(name).draw(ui, button);
        if *is_your_turn {
            let corner = button.at(1.0, 0.0) + vec2(-5.0, 3.0);
            ui.disc(corner, 9.5, WHITE);
            ui.disc(corner, 7.5, CORAL);
        }
    });
}
