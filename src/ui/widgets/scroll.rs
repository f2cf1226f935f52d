//! Areas whose content may be taller than they are.

use std::hash::Hash;

use crate::ui::{Cut, Rect, Target, Ui, key_of};

struct Area {
    id: u32,
    offset: f32,
    /// Whether it was drawn in this frame.
    drawn: bool,
}

#[derive(Default)]
pub struct Scrolls {
    areas: Vec<Area>,
    enclosing: Option<(u32, Rect)>,
}

impl Scrolls {
    pub fn begin(&mut self) {
        self.areas.retain_mut(|area| std::mem::take(&mut area.drawn));
    }

    pub fn shift(&mut self, area: u32, by: f32) {
        self.areas.iter_mut().filter(|known| known.id == area).for_each(|area| area.offset -= by);
    }

    fn area(&mut self, id: u32) -> &mut Area {
        let index = self.areas.iter().position(|area| area.id == id).unwrap_or_else(|| {
            self.areas.push(Area { id, offset: 0.0, drawn: false });
            self.areas.len() - 1
        });
        &mut self.areas[index]
    }

    /// The area being drawn, if it has anything to scroll.
    pub fn enclosing(&self) -> Option<(u32, Rect)> {
        self.enclosing
    }
}

impl Ui {
    /// Draws content of some height in a window. `draw` gets the whole content's rectangle.
    /// `reveal` is a span of it, from its top, to bring into view.
    pub fn scroll(
        &mut self,
        key: impl Hash + 'static,
        window: Rect,
        height: f32,
        reveal: Option<(f32, f32)>,
        draw: impl FnOnce(&mut Self, Rect),
    ) {
        if height <= window.h + 0.5 {
            return draw(self, Rect { h: height, ..window });
        }
        let area = key_of(&key) as u32;
        let Area { offset, drawn, .. } = self.scrolls.area(area);
        if let Some((top, bottom)) = reveal {
            *offset = offset.max(bottom - window.h).min(top);
        }
        (*offset, *drawn) = (offset.clamp(0.0, height - window.h), true);
        let offset = *offset;

        let outer = self.scrolls.enclosing.replace((area, window));
        self.target(Target::surface(area, window));
        self.clipped(window.pad(-8.0, 0.0), |ui| {
            draw(ui, Rect { y: window.y - offset, h: height, ..window })
        });
        self.scrolls.enclosing = outer;

        let share = window.h / height;
        let colour = self.theme.muted.with_alpha(0.45);
        self.fill(
            Rect::new(window.right() + 4.0, window.y + offset * share, 4.0, window.h * share),
            2.0,
            colour,
        );
    }
}
