//! The card that says what has been tapped, what a plan would do, or what to do next.

use super::control::BattleControl;
use super::view::BattleView;
use super::{describe, narrate};
use crate::games::tactics::art::{OURS, Prop, land, piece};
use crate::games::tactics::rules::{Kind, Terrain, Unit, Upgrade};
use crate::games::tactics::scenes::shared::words::{self, capital};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{CREAM, mix};
use crate::ui::words::{NAMED, list};
use crate::ui::{Button, Color, Cut, Icon, Ink, Rect, TOUCH, Ui, around, square, vec2};

texts! {
    ACT: "Act", "行動";
    LEAP: "Leap", "とぶ";
    SHIELD: "Shield", "守る";
    CONFIRM: "Tap again to confirm", "もう一度タップで決定";
    WALK: "{0} to {1}, {2}.", "{0}を{1}へ、{2}。";
    HERE: "Stop here, {0}.", "ここで止まると、{0}。";
    THEN_STRIKE: "Or tap an enemy to strike from here.", "敵をタップすると、ここからこうげきします。";
    AIMING: "Tap a marked square, even a friend's.", "しるしのマスをタップ。味方もねらえます。";
    PICK: "Tap one of your animals. Tap anything else to learn about it.", "味方の動物をタップしよう。ほかのものは、タップすると説明が出ます。";
    ALL_DONE: "Everyone has had a turn. End it when you are ready.", "全員が行動しました。よければターンを終えよう。";
    REACH: "Enemy reach", "敵のとどくマス";
    REACH_MEANS: "Striped squares are struck when you end this turn. Shaded ones could be aimed at next turn.",
        "しまのマスは、ターンの終わりにこうげきされます。かげのマスは、次のターンがきけんです。";
    REPLAYING: "Replay. Tap the map to hurry it on.", "リプレイ中。マップをタップすると先へ進みます。";
    PAUSED: "Paused. Tap the map for the next step.", "一時停止中。マップをタップすると一手進みます。";
    ENEMY_TURN: "Enemy turn", "敵のターン";
    IN_ORDER: "They strike in order, then move and take aim.", "番号の順にこうげきしてから、動いて次をねらいます。";
}

pub enum Picture {
    Unit(Kind),
    Ground(Terrain),
    Sign(Icon),
}

pub struct Card {
    picture: Picture,
    title: Text,
    stats: Option<Text>,
    pub text: Text,
    upgrades: Vec<Upgrade>,
    /// Set when it asks for something to be done.
    accent: Option<Color>,
}

impl Card {
    pub fn new(picture: Picture, title: Text, text: Text) -> Self {
        Self { picture, title, stats: None, text, upgrades: Vec::new(), accent: None }
    }

    /// The same card, asking for something to be done.
    pub fn accented(self, accent: Color) -> Self {
        Self { accent: Some(accent), ..self }
    }

    pub fn of_unit(view: &BattleView, unit: &Unit) -> Self {
        let card = Self::new(
            Picture::Unit(unit.kind),
            capital(&describe::name(view.board(), unit)),
            describe::about(view.board(), unit),
        );
        Self {
            stats: Some(describe::stats(view.board(), unit)),
            upgrades: unit.upgrades.iter(unit.kind).collect(),
            ..card
        }
    }

    /// The card of a replay, the enemy's turn, a square being looked at or the end, which no advice replaces.
    pub fn of_event(view: &BattleView, title: &Text) -> Option<Self> {
        let (preview, selection, board) = (&view.preview, view.selection(), view.board());
        if view.is_replaying() {
            return Some(match selection.plan.filter(|plan| plan.target.is_some()) {
                Some(plan) => Self::new(
                    Picture::Unit(board.unit(plan.unit).kind),
                    title.clone(),
                    narrate::forecast(preview),
                ),
                None if view.is_paused() => Self::new(Picture::Sign(Icon::Pause), title.clone(), PAUSED),
                None => Self::new(Picture::Sign(Icon::Play), title.clone(), REPLAYING),
            });
        }
        if view.is_enemy_turn() {
            let report = view.report.clone().unwrap_or(IN_ORDER);
            return Some(Self::new(Picture::Unit(Kind::Raider), ENEMY_TURN, report));
        }
        if let Some(at) = selection.looking {
            let terrain = board.map().get(at);
            let about = describe::about_ground(preview, at);
            let ground = Self::new(Picture::Ground(terrain), capital(&terrain.name()), about);
            let arrival = preview.under(at).arrival;
            let ground = arrival.map_or(ground, |kind| {
                Self::new(Picture::Unit(kind), capital(&kind.name()), describe::ARRIVAL_MEANS)
            });
            return Some(board.unit_at(at).map_or(ground, |unit| Self::of_unit(view, unit)));
        }
        view.battle()
            .outcome()
            .map(|outcome| Self::new(Picture::Sign(Icon::Flag), title.clone(), outcome.text()))
    }

    pub fn of_plan(view: &BattleView) -> Option<Self> {
        let (preview, board) = (&view.preview, view.board());
        view.selection().plan.map(|plan| {
            let left = preview.range.as_ref().and_then(|range| range.left(plan.stand)).unwrap_or(0);
            let here = HERE.with(&[&words::STEPS_LEFT.with(&[&left])]);
            let strikes = board.targets(plan.unit, plan.stand).iter().any(|at| preview.targets.contains(at));
            let text = match plan.target {
                None if !board.flags().contains(&plan.stand) => {
                    if strikes {
                        here.then(&THEN_STRIKE)
                    } else {
                        here
                    }
                }
                _ => narrate::forecast(preview),
            };
            Self { accent: Some(OURS), ..Self::new(Picture::Unit(board.unit(plan.unit).kind), CONFIRM, text) }
        })
    }

    /// `title` and `tip` are what it says while nothing is selected. Without a tip, it tells a boss's weakness.
    pub fn of(view: &BattleView, title: Text, tip: Option<Text>) -> Self {
        let selection = view.selection();
        if let Some(card) = Self::of_event(view, &title).or_else(|| Self::of_plan(view)) {
            return card;
        }
        match selection.unit.map(|unit| Self::of_unit(view, view.board().unit(unit))) {
            Some(card) if selection.aiming => Self { text: AIMING, upgrades: Vec::new(), ..card },
            Some(card) => card,
            None if view.all_reach => Self::new(Picture::Sign(Icon::Eye), REACH, REACH_MEANS),
            None if view.battle().unused().next().is_none() => {
                Self::new(Picture::Sign(Icon::Check), title, ALL_DONE)
            }
            None => match view.board().boss().filter(|_| tip.is_none()) {
                Some(boss) => {
                    Self::new(Picture::Unit(boss.kind), capital(&boss.kind.name()), boss.kind.about())
                }
                None => Self::new(Picture::Sign(Icon::Flag), title, tip.unwrap_or(PICK)),
            },
        }
    }

    /// Its words from the fullest to the shortest, which only names the upgrades.
    fn wordings(&self) -> Vec<Text> {
        let explained = self.upgrades.iter().map(|it| NAMED.with(&[&it.name(), &it.about()]));
        let Some(explained) = describe::join(explained) else { return vec![self.text.clone()] };
        let named = describe::sentence(&list(self.upgrades.iter().map(|it| it.name())));
        vec![self.text.then(&explained), explained, self.text.then(&named), named]
    }

    /// The card's text for a screen reader, with the plan's destination, which a sighted player sees on the
    /// board.
    pub fn spoken(&self, view: &BattleView) -> Text {
        let walk = view.selection().plan.map(|plan| {
            let name = capital(&view.board().unit(plan.unit).kind.name());
            let last = plan.target.map_or(view.board().map().get(plan.stand).name(), |at| {
                describe::AIMS.with(&[&at.to_string()])
            });
            WALK.with(&[&name, &plan.stand.to_string(), &last])
        });
        let heading = [Some(&self.title), self.stats.as_ref()].into_iter().flatten().map(describe::sentence);
        describe::join(heading.chain(walk).chain(self.wordings().into_iter().take(1))).unwrap_or_default()
    }

    /// In a tall card the picture is above the words, and the button below them.
    pub fn draw(&self, ui: &mut Ui<BattleControl>, rect: Rect, aim: Option<Button<BattleControl>>) {
        let (theme, upright) = (ui.theme, rect.h > 150.0);
        ui.shadow(rect, 16.0, 2.0);
        ui.fill(rect, 16.0, self.accent.map_or(theme.card, |accent| mix(theme.card, accent, 0.1)));
        self.accent.inspect(|&accent| ui.outline(rect, 16.0, 2.0, theme.vivid(accent)));
        let mut rest = rect.pad(10.0, if upright { 10.0 } else { 3.0 });
        let crowded = aim.is_some() && rect.w < 340.0;
        if let Some(button) = aim {
            let place = if upright { rest.cut_bottom(TOUCH + 8.0) } else { rest.cut_right(TOUCH + 8.0) };
            let (mut face, ink) = button.draw_blank(ui, square(place.center(), TOUCH + 6.0));
            let label = match self.picture {
                Picture::Unit(Kind::Leaper) => LEAP,
                Picture::Unit(Kind::Guard) => SHIELD,
                _ => ACT,
            };
            ui.one_line(label, face.cut_bottom(20.0), Ink::new(11.0, ink));
            let sights = square(face.at(0.5, 0.62), 19.0);
            ui.tinted(Prop::Sights, sights, ink);
            ui.disc(sights.center(), 3.0, ink);
        }
        let (large, small) = if rest.h < 80.0 { (14.0, 12.0) } else { (17.0, 14.0) };
        if !upright && !crowded {
            let side = (rest.h - 12.0).min(rect.w * 0.16).floor();
            self.draw_picture(ui, square(rest.cut_left(side).center(), side));
            rest.cut_left(8.0);
        }
        let heading = large * 1.3 + if self.stats.is_some() { small * 1.25 } else { 0.0 };
        let wordings = self.wordings();
        let fits = |text: &&Text| heading + ui.text_height(*text, rest.w, small - 1.0) <= rest.h;
        let text = wordings.iter().find(fits).unwrap_or(&wordings[wordings.len() - 1]);
        let words = (heading + ui.text_height(text, rest.w, small) + 2.0).min(rest.h);
        let side = Some((rest.h - words - 6.0).min(84.0).floor()).filter(|&side| upright && side > 36.0);
        rest = around(rest.center(), vec2(rest.w, words + side.map_or(0.0, |side| side + 6.0)));
        side.inspect(|&side| self.draw_picture(ui, square(rest.cut_top(side + 6.0).center(), side)));
        let ink = |size, colour| if upright { Ink::new(size, colour) } else { Ink::new(size, colour).left() };
        ui.one_line(
            &self.title,
            rest.cut_top(large * 1.3),
            ink(large, self.accent.map_or(theme.ink, |it| theme.vivid(it))),
        );
        if let Some(stats) = &self.stats {
            ui.one_line(stats, rest.cut_top(small * 1.25), ink(small - 1.0, theme.muted));
        }
        ui.text(text, rest, ink(small, theme.ink));
    }

    fn draw_picture(&self, ui: &mut Ui<BattleControl>, rect: Rect) {
        let theme = ui.theme;
        match self.picture {
            Picture::Unit(kind) => {
                ui.disc(rect.center(), rect.w / 2.0, mix(CREAM, piece::colour(kind.side()), 0.25));
                ui.art(kind, rect.inset(rect.w * 0.04));
            }
            Picture::Ground(terrain) => land::swatch(ui, rect, terrain),
            Picture::Sign(icon) => {
                let colour = self.accent.unwrap_or(ui.accent);
                ui.disc(rect.center(), rect.w * 0.46, theme.wash(colour));
                ui.tinted(icon, rect.inset(rect.w * 0.23), theme.vivid(colour));
            }
        }
    }
}
