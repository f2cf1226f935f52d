//! Emotes: all that people can say in a room, each as a picture of their animal with a sign beside it.

use std::collections::BTreeMap;

use super::people::People;
use crate::net::{Emote, PublicKey, Room};
use crate::play::text::texts;
use crate::play::{Animal, Text};
use crate::ui::cast::{Moment, Mood, Portrait, voice};
use crate::ui::theme::{AMBER, CORAL, CREAM, INK, LEAF, PLUM, SKY, mix};
use crate::ui::{Art, Canvas, Color, Context, Cut, Ink, Pen, Rect, Vec2, about, around, square, vec2};

texts! {
    HELLO: "Hello!", "こんにちは！";
    WELL_PLAYED: "Well played!", "おみごと！";
    WOW: "Wow!", "すごい！";
    OOPS: "Oops!", "しまった！";
    THINKING: "Hmm…", "うーん…";
    THANKS: "Thanks!", "ありがとう！";
}

pub const ALL: [Emote; 6] =
    [Emote::Hello, Emote::WellPlayed, Emote::Wow, Emote::Oops, Emote::Thinking, Emote::Thanks];
const SHOWN_SECONDS: f64 = 3.0;
const LEAST_BUBBLE: Vec2 = vec2(68.0, 58.0);

pub fn word(emote: Emote) -> Text {
    match emote {
        Emote::Hello => HELLO,
        Emote::WellPlayed => WELL_PLAYED,
        Emote::Wow => WOW,
        Emote::Oops => OOPS,
        Emote::Thinking => THINKING,
        Emote::Thanks => THANKS,
    }
}

#[derive(Hash)]
struct Sign(Emote);

impl Art for Sign {
    fn draw(&self, pen: &mut Pen) {
        pen.disc(50.0, 50.0, 49.0, mix(CREAM, INK, 0.3));
        pen.disc(50.0, 50.0, 45.0, CREAM);
        match self.0 {
            Emote::Hello => {
                pen.oval(50.0, 63.0, 19.0, 15.0, LEAF);
                for (x, y) in [(25.0, 46.0), (40.0, 31.0), (60.0, 31.0), (75.0, 46.0)] {
                    pen.disc(x, y, 8.5, LEAF);
                }
            }
            Emote::WellPlayed => {
                pen.plump("M50 20L58 41L80 42L63 56L69 77L50 65L31 77L37 56L20 42L42 41Z", 3.0, AMBER)
            }
            Emote::Wow => {
                pen.stroke("M37 24L39 56M64 24L61 56", 13.0, PLUM);
                [39.0, 61.0].into_iter().for_each(|x| pen.disc(x, 75.0, 7.5, PLUM));
            }
            Emote::Oops => pen.fill("M50 16C60 34 72 46 72 60A22 22 0 0 1 28 60C28 46 40 34 50 16Z", SKY),
            Emote::Thinking => [26.0, 50.0, 74.0].into_iter().for_each(|x| pen.disc(x, 52.0, 8.5, INK)),
            Emote::Thanks => pen.fill("M50 82C4 52 24 14 50 38C76 14 96 52 50 82Z", CORAL),
        }
    }
}

/// Draws an emote with its word, which goes beside it in a long rectangle and otherwise under it.
pub fn draw(canvas: &mut Canvas, animal: Animal, emote: Emote, mut rect: Rect, ink: Color) {
    let mood = match emote {
        Emote::Hello => Mood::Calm,
        Emote::WellPlayed => Mood::Clapping,
        Emote::Wow => Mood::Happy,
        Emote::Oops => Mood::Sweating,
        Emote::Thinking => Mood::Thinking,
        Emote::Thanks => Mood::Blinking,
    };
    match rect.w > rect.h * 2.2 {
        true => canvas.one_line(word(emote), rect.cut_right(rect.w - rect.h * 1.4), Ink::new(17.0, ink)),
        false => canvas.one_line(word(emote), rect.cut_bottom(16.0), Ink::new(13.0, ink)),
    }
    let portrait = square(rect.center() - vec2(rect.h * 0.12, 0.0), rect.h.floor());
    canvas.art(Portrait(animal, mood), portrait);
    canvas.art(Sign(emote), square(portrait.at(1.0, 0.7), (rect.h * 0.56).floor()));
}

/// Each person's latest emote by its revision, and when it came.
#[derive(Default)]
pub struct Emotes(BTreeMap<PublicKey, (Option<(Emote, u64)>, f64)>);

impl Emotes {
    /// An emote that somebody had made before they were first heard is old news, and is not shown.
    pub fn update(&mut self, room: &Room, people: &People, cx: &mut Context) {
        for person in people.all() {
            let Some(profile) = room.profile(person.key) else { continue };
            let known = self.0.entry(person.key).or_insert((profile.emote, f64::MIN));
            if known.0 != profile.emote {
                *known = (profile.emote, cx.now());
                cx.play(voice(person.sitter.animal, Moment::Greeting));
            }
        }
        self.0.retain(|&key, _| people.all().any(|person| person.key == key));
        for (_, since) in self.0.values_mut().filter(|(_, since)| cx.has_come(since + SHOWN_SECONDS)) {
            *since = f64::MIN;
        }
    }

    pub fn of(&self, key: PublicKey) -> Option<(Emote, f64)> {
        let &(emote, since) = self.0.get(&key).filter(|(_, since)| *since > f64::MIN)?;
        Some((emote?.0, since))
    }

    /// Draws somebody's emote, if they are making one, over their own place, where it hides no card or piece.
    pub fn draw_bubble(&self, canvas: &mut Canvas, key: PublicKey, animal: Animal, place: Rect) {
        let Some((emote, since)) = self.of(key) else { return };
        let size = place.size().max(LEAST_BUBBLE);
        let centre = place.center().min(canvas.safe.at(1.0, 1.0) - size / 2.0 - 2.0);
        let (bubble, grown) = (around(centre, size), simple_easing::back_out(canvas.progress(since, 0.22)));
        canvas.moved(about(centre, Vec2::splat(grown), 0.0), |canvas| {
            canvas.shadow(bubble, 16.0, 6.0);
            canvas.fill(bubble, 16.0, CREAM);
            canvas.outline(bubble, 16.0, 2.0, AMBER);
            draw(canvas, animal, emote, bubble.inset(4.0), INK);
        });
    }
}
