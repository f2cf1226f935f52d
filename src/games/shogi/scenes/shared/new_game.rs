//! The options of the new-game sheet: the opponent, its handicap and who moves first.

use serde::{Deserialize, Serialize};

use super::rivals;
use super::words::{self as shogi_words, PERFECT};
use crate::games::shogi::art::tile::{self, Pose};
use crate::games::shogi::rules::{Handicap, Level, Opponent, Piece, Position, Rival, Setup, Side, Strength};
use crate::play::text::texts;
use crate::play::{Store, Text};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::{Button, Control, Cut, Icon, Ink, Rect, Sheet, TOUCH, Ui, square, vec2, words};

texts! {
    OPPONENT: "Opponent", "相手";
    RIVAL: "Rival", "ライバル";
    WEAKER: "Weaker rival", "弱いライバル";
    STRONGER: "Stronger rival", "強いライバル";
    YOU_MOVE: "You move", "あなたの手番";
    FIRST: "First", "先手";
    SECOND: "Second", "後手";
    HANDICAP: "Handicap", "駒落ち";
    NO_HANDICAP: "None", "なし";
    WITHOUT: "without {0}", "{0}なし";
    AT_ONE_DEVICE: "Sit at either end of this device.", "この端末をはさんで向かい合います。";
    BY_POST: "Make a move, and send the link to a friend, who moves and sends it back.",
        "一手指したらリンクを送り、相手も指して送り返します。";
}

const KEY: &str = "shogi.choices";

/// The options are saved, so that the next game starts with the same ones.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct NewGameOptions {
    computer: bool,
    /// The opponent, unless `rival` or `perfect` names another.
    level: u8,
    moves_second: bool,
    #[serde(default)]
    perfect: bool,
    #[serde(default)]
    rival: Option<u8>,
    #[serde(default)]
    by_post: bool,
    /// How many pieces the rival gives up.
    #[serde(default)]
    handicap: usize,
}

#[derive(Clone, Copy, Hash)]
pub enum Choice {
    Computer,
    People {
        by_post: bool,
    },
    Strength(Strength),
    /// Moves so many rungs up the ladder.
    Climb(isize),
    Handicap(Handicap),
    MovesSecond(bool),
}

impl NewGameOptions {
    pub fn load(store: &mut Store) -> Self {
        store.load(KEY).unwrap_or(Self {
            computer: true,
            level: 1,
            moves_second: false,
            perfect: false,
            rival: Some(Rival::FIRST.number()),
            by_post: false,
            handicap: 0,
        })
    }

    pub fn save(self, store: &mut Store) {
        store.save_choice(KEY, &self);
    }

    fn strength(self) -> Strength {
        let rival = self.rival.and_then(Rival::new).or(Level::new(self.level).map(Level::rival));
        if self.perfect { Strength::Perfect } else { Strength::Rival(rival.unwrap_or(Rival::FIRST)) }
    }

    fn strength_above(self, rungs: isize) -> Option<Strength> {
        Strength::all().nth(self.strength().index().checked_add_signed(rungs)?)
    }

    fn handicap(self) -> Handicap {
        Handicap::ALL.get(self.handicap).copied().filter(|_| !self.perfect).unwrap_or_default()
    }

    /// The game starts from the `edited` position if there is one, and then has no handicap.
    pub fn setup(self, edited: Option<Position>) -> Setup {
        let side = if self.moves_second { Side::First } else { Side::Second };
        let (opponent, start) = match (self.computer, self.by_post) {
            (true, _) => {
                (Opponent::Computer { strength: self.strength(), side }, self.handicap().start(side))
            }
            (false, true) => (Opponent::ByPost, Position::start()),
            (false, false) => (Opponent::Human, Position::start()),
        };
        Setup { opponent, start: edited.unwrap_or(start) }
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Computer => self.computer = true,
            Choice::People { by_post } => (self.computer, self.by_post) = (false, by_post),
            Choice::Strength(Strength::Rival(rival)) => {
                (self.rival, self.perfect) = (Some(rival.number()), false)
            }
            Choice::Strength(Strength::Perfect) => self.perfect = true,
            Choice::Climb(rungs) => {
                self.choose(Choice::Strength(self.strength_above(rungs).unwrap_or(self.strength())))
            }
            Choice::Handicap(handicap) => self.handicap = handicap.removed().len(),
            Choice::MovesSecond(second) => self.moves_second = second,
        }
    }

    /// Adds the options to a sheet. `control` makes a choice into one of that sheet's controls.
    pub fn fill<C: Control>(
        self,
        sheet: Sheet<'static, C>,
        is_edited: bool,
        control: fn(Choice) -> C,
    ) -> Sheet<'static, C> {
        let opponents =
            [(None, words::COMPUTER), (Some(false), words::TWO_PLAYERS), (Some(true), shogi_words::BY_POST)];
        let sheet = sheet.choice(OPPONENT, opponents, (!self.computer).then_some(self.by_post), |people| {
            control(people.map_or(Choice::Computer, |by_post| Choice::People { by_post }))
        });
        if !self.computer {
            return sheet.words(if self.by_post { BY_POST } else { AT_ONE_DEVICE });
        }
        let sheet = sheet
            .captioned(RIVAL, move |ui, rect| self.draw_levels(ui, rect, control))
            .custom(TOUCH + 4.0, move |ui, rect| self.draw_rival(ui, rect, control))
            .choice(YOU_MOVE, [(false, FIRST), (true, SECOND)], self.moves_second, |second| {
                control(Choice::MovesSecond(second))
            });
        if is_edited {
            sheet
        } else {
            sheet.captioned(HANDICAP, move |ui, rect| self.draw_handicaps(ui, rect, control))
        }
    }

    /// The five levels and Perfect are short cuts up the ladder.
    fn draw_levels<C: Control>(self, ui: &mut Ui<C>, rect: Rect, control: fn(Choice) -> C) {
        let levels = Level::ALL.map(|level| (Strength::Rival(level.rival()), Text::plain(level.number())));
        let count = levels.len() + 1;
        // On a narrow screen the gaps shrink, so that the buttons stay large enough for a finger.
        let gap = ((rect.w - count as f32 * TOUCH) / (count - 1) as f32).clamp(0.0, 6.0);
        for (index, (strength, label)) in levels.into_iter().chain([(Strength::Perfect, PERFECT)]).enumerate()
        {
            let button =
                Button::new(control(Choice::Strength(strength)), words::NAMED.with(&[&words::LEVEL, &label]));
            let (face, _) =
                button.chosen(strength == self.strength()).draw_blank(ui, rect.cell(index, count, 1, gap));
            ui.art(Portrait(rivals::animal(strength), Mood::Calm), square(face.center(), 34.0));
        }
    }

    /// The chosen rival and its habit, between the buttons that step to its neighbours.
    fn draw_rival<C: Control>(self, ui: &mut Ui<C>, mut rect: Rect, control: fn(Choice) -> C) {
        for (rungs, icon, name) in [(-1, Icon::Back, WEAKER), (1, Icon::Next, STRONGER)] {
            let place = if rungs < 0 { rect.cut_left(TOUCH) } else { rect.cut_right(TOUCH) };
            let button = Button::round(control(Choice::Climb(rungs)), icon, name);
            button.enabled(self.strength_above(rungs).is_some()).draw(ui, square(place.center(), TOUCH));
        }
        let (animal, habit, theme) =
            (rivals::animal(self.strength()), rivals::habit(self.strength()), ui.theme);
        ui.announce(rect, words::NAMED.with(&[&animal.title(), &habit]));
        rect = rect.pad(5.0, 0.0);
        ui.art(Portrait(animal, Mood::Happy), square(rect.cut_left(TOUCH).center(), TOUCH));
        rect.cut_left(6.0);
        ui.one_line(animal.name(), rect.cut_top(18.0), Ink::new(16.0, theme.ink).left());
        ui.text(&habit, rect, Ink::new(12.0, theme.muted).left());
    }

    /// Each handicap shows the pieces that it takes away.
    fn draw_handicaps<C: Control>(self, ui: &mut Ui<C>, rect: Rect, control: fn(Choice) -> C) {
        let side = if self.moves_second { Side::First } else { Side::Second };
        for (index, handicap) in Handicap::ALL.into_iter().enumerate() {
            let (removed, place) = (handicap.removed(), rect.cell(index, Handicap::ALL.len(), 1, 6.0));
            let pieces = words::list(removed.iter().map(|kind| kind.name()));
            let label = if removed.is_empty() { NO_HANDICAP } else { WITHOUT.with(&[&pieces]) };
            let button = Button::new(control(Choice::Handicap(handicap)), label.clone())
                .named(words::NAMED.with(&[&HANDICAP, &label]))
                .chosen(handicap == self.handicap());
            if removed.is_empty() {
                button.draw(ui, place);
                continue;
            }
            let (mut face, ink) = button.enabled(!self.perfect).draw_blank(ui, place);
            ui.tinted(Icon::Minus, square(face.cut_left(16.0).at(0.65, 0.5), 12.0), ink);
            let pitch = ((face.w - 32.0) / 2.0).min(24.0);
            ui.faded(if self.perfect { 0.4 } else { 1.0 }, |ui| {
                for (index, &kind) in removed.iter().enumerate() {
                    let along = (index as f32 - (removed.len() - 1) as f32 / 2.0) * pitch;
                    tile::draw(
                        ui,
                        Piece { side, kind },
                        Pose::resting(face.center() + vec2(along - 1.0, 0.0), 27.0, true),
                    );
                }
            });
        }
    }
}
