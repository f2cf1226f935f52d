//! The brushes, and where they lie beside the map.

use super::words;
use crate::games::tactics::art::{Prop, land};
use crate::games::tactics::rules::{Gait, Kind, Terrain};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::NAMED;
use crate::ui::{Button, Canvas, Cut, Frame, Icon, Ink, Rect, TOUCH, Ui, around, square, vec2};

texts! {
    PAINT: "Paint {0}", "{0}でぬる";
    PLACE: "Place {0}", "{0}を置く";
    pub FLAG: "flag", "旗";
    ERASE: "Erase", "消す";
    SLIDE: "Slide", "動かす";
    PAN: "Slide the map", "マップを動かす";
    COSTS: "{0} {0?step|steps} on foot, {1} riding.", "歩きは{0}歩、騎兵は{1}歩。";
    pub BLOCKED: "no way through", "通れません";
    ABOUT_FLAG: "Where your units escape to.", "だっ出のゴールです。";
}

pub const GAP: f32 = 4.0;
/// How many brushes are in a row of the palette, or in a column on a wide screen.
const SLOTS_A_LINE: usize = 6;
const LARGEST_SLOT: f32 = 58.0;
/// The heights of a sentence about the brush, and of its name where there is no room for that.
const CAPTION: f32 = 44.0;
const SHORT_CAPTION: f32 = 20.0;
/// A brush's button shows its name under its picture if it is at least this tall.
const LABELLED_SLOT: f32 = 52.0;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Brush {
    Ground(Terrain),
    Piece(Kind),
    Flag,
    Erase,
    Pan,
}

/// Whether there is more to know about a terrain than what it costs to enter.
pub fn has_own_rule(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Ice | Terrain::Shallows | Terrain::Flood | Terrain::Brush | Terrain::Fire)
}

impl Brush {
    /// The terrain that the keys 1 to 9 choose.
    pub fn for_key(name: &str) -> Option<Self> {
        let number: usize = name.strip_prefix("Digit")?.parse().ok()?;
        Terrain::ALL.get(number.checked_sub(1)?).copied().map(Self::Ground)
    }

    /// A word for under its picture.
    fn label(self) -> Text {
        match self {
            Self::Ground(terrain) => terrain.name(),
            Self::Piece(kind) => kind.name(),
            Self::Flag => FLAG,
            Self::Erase => ERASE,
            Self::Pan => SLIDE,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Ground(_) => PAINT.with(&[&self.label()]),
            Self::Piece(_) | Self::Flag => PLACE.with(&[&self.label()]),
            Self::Erase => ERASE,
            Self::Pan => PAN,
        }
    }

    /// The brush's name, and a sentence about the terrain or piece that it places.
    pub fn about(self) -> Text {
        let about = match self {
            Self::Ground(terrain) => match (terrain.cost(Gait::Foot), terrain.cost(Gait::Mounted)) {
                (Some(foot), Some(riding)) if has_own_rule(terrain) => {
                    COSTS.with(&[&foot, &riding]).then(&terrain.about())
                }
                (Some(foot), Some(riding)) => COSTS.with(&[&foot, &riding]),
                _ => BLOCKED,
            },
            Self::Piece(kind) => kind.about(),
            Self::Flag => ABOUT_FLAG,
            Self::Erase | Self::Pan => return self.name(),
        };
        NAMED.with(&[&self.name(), &about])
    }

    /// Draws the brush's button, whose control is the brush itself, and returns where its picture is.
    pub fn draw(self, ui: &mut Ui<Self>, rect: Rect, name: Text, chosen: bool) -> Rect {
        let (mut face, _) = Button::new(self, name).chosen(chosen).draw_blank(ui, rect);
        let theme = ui.theme;
        if chosen {
            let wash = theme.wash(ui.accent);
            ui.fill(face.inset(3.0), 11.0, wash);
        }
        let mut side = rect.size().min_element() * 0.78;
        if rect.h >= LABELLED_SLOT {
            face = face.inset(3.0);
            ui.one_line(words::capital(&self.label()), face.cut_bottom(14.0), Ink::new(11.0, theme.ink));
            side = side.min(rect.h - 22.0);
        }
        let place = square(face.center(), side.floor());
        match self {
            Self::Ground(terrain) => land::swatch(ui, place.inset(2.0), terrain),
            Self::Piece(kind) => ui.art(kind, place),
            Self::Flag => ui.art(Prop::Flag, place),
            Self::Erase => ui.tinted(Icon::Eraser, square(place.center(), 26.0), theme.ink),
            Self::Pan => ui.tinted(Icon::Pan, square(place.center(), 24.0), theme.ink),
        }
        place
    }
}

/// Divides the stage between a map and the palette, which is below the map, or at its right on a wide screen.
pub struct Layout {
    pub map: Rect,
    /// Room for a sentence, if the screen has any.
    caption: Rect,
    slots: Rect,
    lines: usize,
    wide: bool,
}

impl Layout {
    pub fn new(frame: &Frame, lines: usize) -> Self {
        let (mut map, wide) = (frame.stage, frame.wide);
        let across = |slot: f32, count: usize| (slot + GAP) * count as f32 - GAP;
        let (slots, caption);
        if wide {
            let slot = (map.h / 9.0).clamp(TOUCH, LARGEST_SLOT).floor();
            let strip = map.cut_right(across(slot, lines));
            map.cut_right(GAP * 2.0);
            (slots, caption) = (
                around(strip.center(), vec2(strip.w, across(LARGEST_SLOT, SLOTS_A_LINE).min(strip.h))),
                frame.spare,
            );
        } else {
            let narrowed = |rect: Rect| Rect { x: frame.tools.x, w: frame.tools.w, ..rect };
            let slot =
                ((map.h - map.w - CAPTION) / lines as f32 - GAP * 2.0).clamp(TOUCH, LARGEST_SLOT).floor();
            slots = narrowed(map.cut_bottom(across(slot, lines)));
            let has_room = map.h - CAPTION >= map.w.min(slots.w) - GAP * 4.0;
            caption = narrowed(map.cut_bottom(if has_room { CAPTION } else { SHORT_CAPTION }));
        }
        Self { map, caption, slots, lines, wide }
    }

    pub fn slot(&self, index: usize) -> Rect {
        if self.wide {
            self.slots.cell(
                index % SLOTS_A_LINE * self.lines + index / SLOTS_A_LINE,
                self.lines,
                SLOTS_A_LINE,
                GAP,
            )
        } else {
            self.slots.cell(index, SLOTS_A_LINE, self.lines, GAP)
        }
    }

    /// Takes the top of the caption's room on a wide screen.
    pub fn cut_panel(&mut self, height: f32) -> Rect {
        self.caption.cut_top(height + GAP).cut_top(height)
    }

    pub fn draw_caption(&self, canvas: &mut Canvas, sentence: &Text, name: &Text) {
        let text = if self.caption.h >= CAPTION { sentence } else { name };
        let ink = Ink::new(14.0, canvas.theme.muted);
        canvas.text(text, Rect { h: self.caption.h.min(110.0), ..self.caption }.inset(3.0), ink);
    }
}
