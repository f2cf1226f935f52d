//! A page of the campaign's story, between a battle that has been won and the next. A tap anywhere goes on.

mod pages;

use std::convert::Infallible;
use std::f32::consts::{PI, TAU};

use crate::games::tactics::art::{GOLD, Grid, Sign};
use crate::games::tactics::scenes::shared::{diorama, ladder, links, words};
use crate::games::tactics::study::Origin;
use crate::games::tactics::study::campaign::MISSIONS;
use crate::play::{Animal, Link, LinkError, Saving, Text};
use crate::ui::cast::{Mood, Portrait, draw_speech};
use crate::ui::words::NAMED;
use crate::ui::{
    Button, Canvas, Context, Cut, Frame, Icon, Input, Rect, Request, Scene, Target, Ui, Vec2, about, around,
    square, vec2,
};
use pages::{PAGES, Page, Speaker};

const HOP_SECONDS: f32 = 1.6;

pub struct Story {
    /// The number of the battle that it follows.
    after: usize,
}

fn rival(number: usize) -> Animal {
    ladder::rival(Origin::Campaign(number))
}

impl Story {
    pub fn named_in(link: &Link) -> Result<Option<Self>, LinkError> {
        Ok(link.number(links::STORY, 1..=PAGES.len() as u64)?.map(|after| Self { after: after as usize }))
    }

    fn page(&self) -> &'static Page {
        &PAGES[self.after - 1]
    }

    fn is_last(&self) -> bool {
        self.after == PAGES.len()
    }

    /// The friend and the rival. On the last page the friend is the first of them, who found the key.
    fn cast(&self) -> [Animal; 2] {
        [if self.is_last() { 1 } else { self.after }, self.after + 1].map(rival)
    }

    fn speaker(&self) -> Animal {
        self.cast()[usize::from(self.page().speaker == Speaker::Rival)]
    }

    /// The two animals, and the key hopping from one to the other.
    fn draw_actors(&self, canvas: &mut Canvas, grid: &Grid) {
        let (seats, is_last) = ([vec2(1.15, 1.85), vec2(5.85, 1.85)], self.is_last());
        let start = canvas.first_drawn("key");
        let share = if is_last { 1.0 } else { canvas.progress(start + 0.3, HOP_SECONDS) };
        let moods = match self.page().speaker {
            _ if is_last => [Mood::Clapping, Mood::Happy],
            Speaker::Friend => [Mood::Sweating, if share < 1.0 { Mood::Calm } else { Mood::Gloating }],
            Speaker::Rival => [Mood::Thinking, Mood::Gloating],
        };
        for ((animal, mood), seat) in self.cast().into_iter().zip(moods).zip(seats) {
            let badge = square(grid.point(seat), (grid.cell * 1.9).floor());
            canvas.shadow(badge, badge.w / 2.0, 4.0);
            canvas.art(Portrait(animal, mood), badge);
        }
        let hop = vec2(0.0, -0.9 * (share * PI * 3.0).sin().abs());
        let centre = grid.point(vec2(2.3, 1.9).lerp(vec2(4.6, 1.9), share) + hop);
        canvas.glow(square(centre, grid.cell), grid.cell, grid.cell * 0.4, GOLD);
        canvas.moved(about(centre, Vec2::ONE, share * TAU - 0.35), |canvas| {
            grid.put(canvas, Sign::Key, centre, 1.1)
        });
    }

    /// The player, and behind them everybody who has joined the chase.
    fn draw_friends(&self, canvas: &mut Canvas, row: Rect) {
        let friends: Vec<Animal> = [canvas.animal].into_iter().chain((1..=self.after).map(rival)).collect();
        let pitch = ((row.w - row.h) / self.after as f32).min(row.h + 2.0);
        let first = row.center() + vec2(pitch * self.after as f32 / 2.0, 0.0);
        for (index, animal) in friends.into_iter().enumerate().rev() {
            let place = first + vec2(-pitch * index as f32, if index % 2 == 0 { -3.0 } else { 3.0 });
            canvas.art(Portrait(animal, Mood::Happy), square(place, (row.h - 6.0).floor()));
        }
    }
}

impl Scene for Story {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let (link, label) = match MISSIONS.get(self.after) {
            Some(next) => (links::level(next.number), words::NUMBERED.with(&[&next.number, &next.title])),
            None => (links::expedition(), words::EXPEDITION),
        };
        let frame = Frame::new(ui.safe, 1);
        ui.target(Target::surface(Request::Replace(link.clone()), ui.screen));
        frame.draw_header(ui, &words::TITLE);
        let (mut stage, speech, friends) = (frame.stage, 72.0, 46.0);
        let height = stage.h.min(stage.w * 5.0 / 7.0 + speech + friends + 24.0);
        stage = around(stage.center(), vec2(stage.w, height));
        let mut spare = frame.spare;
        let row = if frame.wide { &mut spare } else { &mut stage }.cut_bottom(friends);
        let speech = stage.cut_top(speech);
        let grid = diorama::draw(ui, stage.pad(0.0, 4.0), diorama::squares(&self.page().scene));
        self.draw_actors(ui, &grid);
        self.draw_friends(ui, row);
        let mouth = grid.point(vec2(if self.page().speaker == Speaker::Rival { 5.85 } else { 1.15 }, 1.0));
        let area = Rect::new(grid.window.x, speech.y, grid.window.w, grid.point(vec2(0.0, 0.6)).y - speech.y);
        draw_speech(ui, &self.page().line, area, mouth);
        Button::new(Request::Replace(link), label).icon(Icon::Play).primary().draw(ui, frame.tools);
    }

    fn status(&self) -> Text {
        NAMED.with(&[&self.speaker().title(), &self.page().line])
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        Some(links::story(self.after))
    }
}
