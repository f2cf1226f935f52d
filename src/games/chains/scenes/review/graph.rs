//! The graph of the links that each pair fired or left waiting: bars for the player who is being followed,
//! and a line for the opponent. A long game is shown a page at a time, over a track for the whole of it.

use std::ops::Range;

use crate::games::chains::art::{self, GOLD, NIGHT, review_marks};
use crate::games::chains::rules::Seat;
use crate::games::chains::scenes::shared::{cards, words};
use crate::games::chains::study::review::{Finding, Review, Turn};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CORAL, WHITE, hex, mix};
use crate::ui::{Canvas, Color, Cut, Ink, Rect, Vec2, around, square, vec2};

texts! {
    GRAPH: "Graph of the links waiting, pair by pair", "一手ごとの連鎖の長さのグラフ";
    LINKS_WAITING: "Links waiting", "連鎖の形";
    FIRED: "Fired", "発火";
}

/// The most turns on one page, in solo play and in a match.
const PAGE_TURNS: [usize; 2] = [150, 400];
/// The scale reaches at least so many links, and a link is at most so high, so that a single pop does not
/// look tall.
const LEAST_SCALE: u32 = 4;
const TALLEST_LINK: f32 = 30.0;
const OPPONENT: Color = hex(0x8FD8FF);
const BADGE_RADIUS: f32 = 7.0;
/// A press this near to a moment's badge goes to that moment.
const SNAP: f32 = 11.0;

/// A part of the graph that a finger can scrub along.
#[derive(Clone, Copy, Hash)]
pub enum Band {
    Page,
    WholeGame,
}

/// Some turns laid out from left to right.
struct Axis {
    rect: Rect,
    turns: Range<usize>,
}

impl Axis {
    fn pitch(&self) -> f32 {
        self.rect.w / self.turns.len().max(1) as f32
    }

    fn x(&self, turn: usize) -> f32 {
        self.rect.x + (turn as f32 - self.turns.start as f32 + 0.5) * self.pitch()
    }

    fn turn_at(&self, x: f32) -> usize {
        self.turns.start
            + (((x - self.rect.x) / self.pitch()) as usize).min(self.turns.len().saturating_sub(1))
    }
}

pub struct Graph<'a> {
    review: &'a Review,
    shown: Option<usize>,
    rect: Rect,
    legend: Rect,
    page: Axis,
    /// Only a game of several pages has one.
    track: Option<Axis>,
}

/// Single pops are so common that marking them would hide the chains.
fn has_fired(turn: &Turn) -> bool {
    turn.fired > 1
}

fn height(turn: &Turn) -> u32 {
    if has_fired(turn) { turn.fired } else { turn.waiting }
}

impl<'a> Graph<'a> {
    pub fn new(rect: Rect, review: &'a Review, shown: Option<usize>) -> Self {
        let total = review.total_turns();
        let pages = total.div_ceil(PAGE_TURNS[usize::from(review.setup().is_versus())]).max(1);
        let length = total.div_ceil(pages).max(1);
        let start = shown.unwrap_or(0) / length * length;
        let mut plot = rect.pad(12.0, 4.0);
        let legend = plot.cut_top(if rect.h < 90.0 { 14.0 } else { 20.0 });
        let track = (pages > 1)
            .then(|| Axis { rect: plot.cut_bottom((rect.h * 0.2).clamp(14.0, 32.0)), turns: 0..total });
        plot.cut_left(10.0);
        plot.cut_bottom(3.0);
        let page = Axis { rect: plot, turns: start..(start + length).min(total) };
        Self { review, shown, rect, legend, page, track }
    }

    /// Where each band takes touches.
    pub fn bands(&self) -> Vec<(Band, Rect)> {
        let mut rest = self.rect;
        let track =
            self.track.as_ref().map(|track| (Band::WholeGame, rest.cut_bottom(rest.bottom() - track.rect.y)));
        [(Band::Page, rest)].into_iter().chain(track).collect()
    }

    fn axis(&self, band: Band) -> &Axis {
        self.track.as_ref().filter(|_| matches!(band, Band::WholeGame)).unwrap_or(&self.page)
    }

    /// The index of the turn at `x`, which may not have been reviewed yet.
    pub fn turn_at(&self, band: Band, x: f32) -> usize {
        self.axis(band).turn_at(x)
    }

    /// Whether a band reaches a turn. Scrubbing along a page never turns it.
    pub fn reaches(&self, band: Band, turn: usize) -> bool {
        self.axis(band).turns.contains(&turn)
    }

    /// The turn of the moment whose badge is at `x`.
    pub fn moment_at(&self, band: Band, x: f32) -> Option<usize> {
        let (axis, turns) = (self.axis(band), self.review.moments().iter().map(|moment| moment.turn));
        let distance = |turn: usize| (axis.x(turn) - x).abs();
        turns
            .filter(|turn| axis.turns.contains(turn) && distance(*turn) <= SNAP)
            .min_by_key(|&turn| distance(turn) as u32)
    }

    /// The turns of this page that have been reviewed, with their indices.
    fn turns(&self) -> impl Iterator<Item = (usize, &Turn)> {
        self.page.turns.clone().zip(self.review.turns().get(self.page.turns.start..).unwrap_or_default())
    }

    /// The player whose turns are the bars.
    pub fn followed(&self) -> Seat {
        self.shown.map_or(self.review.setup().only_person().unwrap_or(Seat::FIRST), |turn| {
            self.review.turns()[turn].seat
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        art::panel(canvas, self.rect, cards::RADIUS);
        let least = LEAST_SCALE.max((self.page.rect.h / TALLEST_LINK) as u32);
        let (plot, scale) =
            (self.page.rect, self.turns().map(|(_, turn)| height(turn)).fold(least, u32::max));
        let rise = (plot.h - 2.0 * BADGE_RADIUS - 4.0).max(plot.h * 0.6) / scale as f32;
        let y = |links: u32| plot.bottom() - links as f32 * rise;
        self.draw_legend(canvas);
        self.draw_rules(canvas, scale, &y);
        self.draw_bars(canvas, &y);
        self.draw_opponent(canvas, &y);
        if let Some(shown) = self.shown {
            let x = canvas.glide("graph cursor", self.page.x(shown), 0.1);
            canvas.line(vec2(x, plot.y + 4.0), vec2(x, plot.bottom()), 2.0, WHITE);
            let knob = vec2(x, y(height(&self.review.turns()[shown])));
            canvas.disc(knob, 5.5, NIGHT);
            canvas.disc(knob, 4.0, WHITE);
        }
        self.draw_badges(canvas, &self.page, plot.y + BADGE_RADIUS + 1.0, BADGE_RADIUS);
        self.track.iter().for_each(|track| self.draw_track(canvas, track));
        canvas.announce(self.rect, GRAPH);
    }

    fn draw_legend(&self, canvas: &mut Canvas) {
        let (setup, seat, mut row) = (self.review.setup(), self.followed(), self.legend);
        let own = if setup.is_versus() { words::player(setup, seat) } else { LINKS_WAITING };
        let mut keys: Vec<(Text, Color, Vec2)> = vec![(own, CORAL, vec2(6.0, 10.0))];
        keys.extend(
            setup.is_versus().then(|| (words::player(setup, seat.other()), OPPONENT, vec2(11.0, 2.5))),
        );
        keys.push((FIRED, GOLD, vec2(6.0, 10.0)));
        let wanted: f32 = keys.iter().map(|(name, ..)| canvas.text_width(name, 12.0) + 26.0).sum();
        for (name, colour, sample) in keys {
            let mut key =
                row.cut_left((canvas.text_width(&name, 12.0) + 26.0) * (self.legend.w / wanted).min(1.0));
            canvas.fill(around(key.cut_left(14.0).at(0.4, 0.5), sample), 2.0, colour);
            canvas.one_line(name, key, Ink::new(12.0, WHITE.with_alpha(0.9)).left());
        }
    }

    /// Draws the scale of links, and a line where each round begins.
    fn draw_rules(&self, canvas: &mut Canvas, scale: u32, y: &impl Fn(u32) -> f32) {
        let plot = self.page.rect;
        let stride =
            [1, 2, 5, 10].into_iter().find(|&links| y(0) - y(links) >= 16.0).unwrap_or(scale).min(scale);
        for links in (0..=scale).step_by(stride as usize) {
            canvas.fill(Rect { y: y(links), h: 1.0, ..plot }, 0.0, WHITE.with_alpha(0.13));
            if links > 0 {
                canvas.text(
                    links,
                    square(vec2(plot.x - 10.0, y(links)), 20.0),
                    Ink::new(10.0, WHITE.with_alpha(0.75)),
                );
            }
        }
        for ((_, before), (index, turn)) in self.turns().zip(self.turns().skip(1)) {
            if turn.round != before.round {
                let x = self.page.x(index) - self.page.pitch() / 2.0;
                canvas.fill(Rect { x: x - 0.5, w: 1.0, ..plot }, 0.0, WHITE.with_alpha(0.4));
            }
        }
    }

    /// A bar stands until its player's next turn, and those that fired are drawn last so that none is hidden.
    fn draw_bars(&self, canvas: &mut Canvas, y: &impl Fn(u32) -> f32) {
        let (seat, pitch) = (self.followed(), self.page.pitch());
        let own: Vec<_> = self.turns().filter(|(_, turn)| turn.seat == seat).collect();
        for (place, &(index, turn)) in own.iter().enumerate() {
            let next = own.get(place + 1).filter(|(_, next)| next.round == turn.round);
            let span = next.map_or(1, |(next, _)| next - index) as f32 * pitch;
            let gap = if pitch >= 3.0 { (pitch * 0.2).max(1.0) } else { -0.6 };
            let top = y(turn.waiting).min(y(0) - 1.5);
            let bar = Rect::new(self.page.x(index) - (pitch - gap) / 2.0, top, span - gap, y(0) - top);
            canvas.shade(bar, gap.clamp(0.0, 4.0), CORAL, mix(CORAL, NIGHT, 0.35));
        }
        for &(index, turn) in own.iter().filter(|(_, turn)| has_fired(turn)) {
            let width = (pitch * 0.8).max(2.5);
            let bar = Rect::new(self.page.x(index) - width / 2.0, y(turn.fired), width, y(0) - y(turn.fired));
            canvas.fill(bar, (width / 2.0).min(4.0), GOLD);
        }
    }

    fn draw_opponent(&self, canvas: &mut Canvas, y: &impl Fn(u32) -> f32) {
        let theirs: Vec<_> = self.turns().filter(|(_, turn)| turn.seat != self.followed()).collect();
        let point = |(index, turn): (usize, &Turn)| vec2(self.page.x(index), y(height(turn)));
        for ends in theirs.windows(2).filter(|ends| ends[0].1.round == ends[1].1.round) {
            canvas.line(point(ends[0]), point(ends[1]), 1.6, OPPONENT);
        }
        for &fired in theirs.iter().filter(|(_, turn)| has_fired(turn)) {
            canvas.disc(point(fired), 3.8, OPPONENT);
            canvas.disc(point(fired), 2.4, GOLD);
        }
    }

    fn draw_badges(&self, canvas: &mut Canvas, axis: &Axis, y: f32, radius: f32) {
        for moment in self.review.moments().iter().filter(|moment| axis.turns.contains(&moment.turn)) {
            review_marks::badge(
                canvas,
                vec2(axis.x(moment.turn), y),
                radius,
                moment.finding == Finding::Best,
            );
        }
    }

    fn draw_track(&self, canvas: &mut Canvas, track: &Axis) {
        let groove = around(track.rect.center(), vec2(track.rect.w, 6.0));
        canvas.fill(groove, 3.0, WHITE.with_alpha(0.12));
        canvas.fill(
            Rect { w: self.review.turns().len() as f32 * track.pitch(), ..groove },
            3.0,
            WHITE.with_alpha(0.2),
        );
        let middle = (track.x(self.page.turns.start) + track.x(self.page.turns.end - 1)) / 2.0;
        let size = vec2((self.page.turns.len() as f32 * track.pitch()).max(18.0), 12.0);
        canvas.fill(around(vec2(middle, groove.center().y), size), 6.0, WHITE.with_alpha(0.85));
        self.draw_badges(canvas, track, groove.center().y, 4.5);
    }
}
