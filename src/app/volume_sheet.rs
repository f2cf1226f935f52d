//! The sheet behind Volume in the settings: the music, the effects and vibration.

use super::settings::{Change, Settings, VOLUME};
use crate::platform::Device;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::sound::Volume;
use crate::ui::theme::WHITE;
use crate::ui::{Art, Button, Control, Cut, Pen, Sheet, Vec2, around, vec2, words};

texts! {
    MUSIC: "Music", "音楽";
    EFFECTS: "Effects", "効果音";
    VIBRATION: "Vibration", "振動";
    LOW: "Low", "小";
    MEDIUM: "Medium", "中";
    HIGH: "High", "大";
}

const GAP: f32 = 6.0;

/// A note or a loudspeaker, with a wave for each step or a cross for none.
#[derive(Clone, Copy, Hash)]
struct Picture {
    is_music: bool,
    volume: Volume,
}

impl Art for Picture {
    fn extent(&self) -> Vec2 {
        vec2(34.0, 24.0)
    }

    fn draw(&self, pen: &mut Pen) {
        if self.is_music {
            pen.stroke("M8 18V6L16 4V16M8 9L16 7", 2.0, WHITE);
            pen.disc(5.8, 18.2, 3.1, WHITE);
            pen.disc(13.8, 16.2, 3.1, WHITE);
        } else {
            pen.plump("M4.5 9.5H8.5L14.5 5V19L8.5 14.5H4.5Z", 1.1, WHITE);
        }
        let waves = ["M20.5 9Q22.5 12 20.5 15", "M24 6.5Q28 12 24 17.5", "M27.5 4Q33.5 12 27.5 20"];
        match self.volume {
            Volume::Off => pen.stroke("M22 8.5L29 15.5M29 8.5L22 15.5", 2.0, WHITE),
            volume => waves[..volume as usize].iter().for_each(|wave| pen.stroke(wave, 2.0, WHITE)),
        }
    }
}

pub fn sheet<'a, C: Control>(
    settings: Settings,
    device: &Device,
    control: fn(Change) -> C,
    close: C,
) -> Sheet<'a, C> {
    let mut sheet = Sheet::new(VOLUME, close);
    for (caption, is_music, current) in
        [(MUSIC, true, settings.music()), (EFFECTS, false, settings.effects())]
    {
        sheet = sheet.captioned(caption.clone(), move |ui, mut row| {
            let width = (row.w + GAP) / Volume::ALL.len() as f32 - GAP;
            for (volume, label) in Volume::ALL.into_iter().zip([words::OFF, LOW, MEDIUM, HIGH]) {
                let change = if is_music { Change::Music(volume) } else { Change::Effects(volume) };
                let name: Text = words::NAMED.with(&[&caption, &label]);
                let button = Button::new(control(change), name).chosen(volume == current);
                let (face, ink) = button.draw_blank(ui, row.cut_left(width));
                ui.tinted(Picture { is_music, volume }, around(face.center(), vec2(37.0, 26.0)), ink);
                row.cut_left(GAP);
            }
        });
    }
    if !device.can_vibrate {
        return sheet;
    }
    let switch = [(false, words::OFF), (true, words::ON)];
    sheet.choice(VIBRATION, switch, settings.vibrates(), |on| control(Change::Vibration(on)))
}
