//! The sheet for choosing a new game, with a page for each seat and one for the handicaps.

mod choices;

use super::ladder::habit;
use super::links;
use super::words::{self, OPENING_PEEK, THIRD_FLIP, TITLE, TOGETHER};
use crate::games::concentration::art::avatar::Avatar;
use crate::games::concentration::rules::{Deck, Handicaps, Player, Rival, Seat, people};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::words::{DONE, HELP, NAMED, OFF, ON, PLAY, PLAYER, PLAYERS};
use crate::ui::{Button, Context, Cut, Icon, Ink, Rect, Request, Sheet, Ui, is_low, sound};
use choices::Choices;

texts! {
    DECK: "Deck", "カード";
    CARDS: "Cards", "枚数";
    PERSON: "Person", "ひと";
    ALL_PEOPLE: "Take turns on this device.", "この端末でかわりばんこに遊びます。";
    SEATS: "Tap a seat: person or rival", "席をタップ：ひと／ライバル";
    HANDICAPS: "Handicaps", "ハンデ";
    PEEK_CAPTION: "Opening peek at every card", "はじめに全部のカードを見る";
    THIRD_CAPTION: "A third flip in each turn", "3枚めまでめくれる";
    TOGETHER_CAPTION: "Together: your pairs add up", "みんなで協力（ペアを合計）";
    COST: "A handicap sets no best, and wins one star.", "ハンデありはベストに入らず、星は1つ。";
}

const PORTRAIT_ROW: f32 = 68.0;

#[derive(Clone, Copy, Hash)]
pub enum Page {
    Table,
    Seat(usize),
    Handicaps,
}

#[derive(Clone, Copy, Hash)]
pub enum Choice {
    Deck(Deck),
    Cards(usize),
    Players(usize),
    Seat(usize, Player),
    Peek(usize),
    Third(usize),
    Together(bool),
    Turn(Page),
    Play,
    Close,
}

#[derive(Clone, Copy)]
pub struct Options {
    choices: Choices,
    page: Page,
}

fn label(player: Player) -> Text {
    player.rival().map_or(PERSON, |rival| rival.animal().name())
}

fn player_number(index: usize) -> Text {
    PLAYER.with(&[&(index + 1)])
}

impl Options {
    pub fn load(cx: &mut Context) -> Self {
        Self { choices: Choices::load(cx.store), page: Page::Table }
    }

    /// Acts on a tap in the sheet, if that is open.
    pub fn choose(open: &mut Option<Self>, choice: Choice, cx: &mut Context) {
        let Some(Self { choices, page }) = open else { return };
        cx.play(sound::TICK);
        match choice {
            Choice::Close => *open = None,
            Choice::Turn(to) => *page = to,
            Choice::Deck(deck) => choices.pictures = deck == Deck::Pictures,
            // The tap may be on a size that the other deck offered a moment ago.
            Choice::Cards(cards) if !choices.deck().sizes().contains(&cards) => {}
            Choice::Cards(cards) => choices.cards[usize::from(choices.pictures)] = cards,
            Choice::Players(players) => choices.players = players,
            Choice::Seat(index, player) => choices.seat(index, player),
            Choice::Peek(index) => choices.peek[index] ^= true,
            Choice::Third(index) => choices.third[index] ^= true,
            Choice::Together(together) => choices.together = together,
            Choice::Play => {
                choices.save(cx.store);
                cx.request(Request::Start(links::fresh(&choices.setup())));
            }
        }
    }

    pub fn draw(self, ui: &mut Ui<Choice>) {
        match self.page {
            Page::Seat(index) if index < self.choices.players => self.seat_sheet(index, is_low(ui.safe)),
            Page::Handicaps => self.handicaps_sheet(),
            _ => self.table_sheet(),
        }
        .draw(ui);
    }

    fn table_sheet(self) -> Sheet<'static, Choice> {
        let choices = self.choices;
        let handicaps = Button::new(Choice::Turn(Page::Handicaps), HANDICAPS)
            .chosen(choices.setup().handicaps().any())
            .enabled(choices.seats().contains(&Player::Human));
        let sheet = Sheet::new(TITLE, Choice::Close)
            .choice(DECK, Deck::ALL.map(|deck| (deck, words::deck(deck))), choices.deck(), Choice::Deck)
            .numbers(CARDS, choices.deck().sizes().iter().copied(), choices.cards(), Choice::Cards)
            .numbers(PLAYERS, 1..=Seat::MOST, choices.players, Choice::Players)
            .footer([
                Button::round(Request::Help, Icon::Help, HELP),
                handicaps,
                Button::new(Choice::Play, PLAY).icon(Icon::Play).primary(),
            ]);
        if choices.players == 1 {
            return sheet;
        }
        sheet.captioned(SEATS, move |ui, rect| {
            let players = choices.seats();
            for (index, avatar) in Avatar::all(&players, ui.animal).into_iter().enumerate() {
                let name = NAMED.with(&[&player_number(index), &label(players[index])]);
                let button = Button::new(Choice::Turn(Page::Seat(index)), label(players[index])).named(name);
                button.draw_with(
                    ui,
                    rect.cell(index, players.len(), 1, 6.0),
                    Portrait(avatar.animal, Mood::Calm),
                );
            }
        })
    }

    fn page(title: Text) -> Sheet<'static, Choice> {
        let back = Choice::Turn(Page::Table);
        Sheet::new(title, back).footer([Button::new(back, DONE).primary()])
    }

    /// A person and every rival, to choose from.
    fn seat_sheet(self, index: usize, is_low: bool) -> Sheet<'static, Choice> {
        let (players, columns) = (self.choices.seats(), if is_low { 6 } else { 4 });
        let (chosen, rows) = (players[index], (Rival::ALL.len() + 1).div_ceil(columns));
        let draw = move |ui: &mut Ui<Choice>, area: Rect| {
            for (cell, player) in
                [Player::Human].into_iter().chain(Rival::ALL.map(Player::Computer)).enumerate()
            {
                let mut table = players.clone();
                table[index] = player;
                let animal = Avatar::all(&table, ui.animal)[index].animal;
                let button = Button::new(Choice::Seat(index, player), label(player)).chosen(player == chosen);
                let (mut face, ink) = button.draw_blank(ui, area.cell(cell, columns, rows, 6.0));
                ui.one_line(label(player), face.cut_bottom(18.0).pad(3.0, 1.0), Ink::new(12.0, ink));
                ui.art(Portrait(animal, Mood::Calm), face.pad(0.0, 2.0).fit(1.0));
            }
        };
        Self::page(player_number(index))
            .custom(rows as f32 * (PORTRAIT_ROW + 6.0) - 6.0, draw)
            .note(chosen.rival().map_or(ALL_PEOPLE, habit))
    }

    fn handicaps_sheet(self) -> Sheet<'static, Choice> {
        let choices = self.choices;
        let switches = move |name: Text, chosen: [bool; Seat::MOST], control: fn(usize) -> Choice| {
            move |ui: &mut Ui<Choice>, rect: Rect| {
                let (people, avatars) = (people(&choices.seats()), Avatar::all(&choices.seats(), ui.animal));
                for (cell, index) in people.iter().map(|seat| seat.index()).enumerate() {
                    let button = Button::new(control(index), if chosen[index] { ON } else { OFF })
                        .named(NAMED.with(&[&name, &player_number(index)]))
                        .chosen(chosen[index]);
                    let portrait = Portrait(avatars[index].animal, Mood::Calm);
                    button.draw_with(ui, rect.cell(cell, people.len().max(2), 1, 6.0), portrait);
                }
            }
        };
        let mut sheet = Self::page(HANDICAPS)
            .captioned(PEEK_CAPTION, switches(OPENING_PEEK, choices.peek, Choice::Peek))
            .captioned(THIRD_CAPTION, switches(THIRD_FLIP, choices.third, Choice::Third));
        if Handicaps::can_be_together(&choices.seats()) {
            let buttons = [(false, OFF), (true, ON)].map(|(together, label)| {
                let name = NAMED.with(&[&TOGETHER, &label]);
                Button::new(Choice::Together(together), label)
                    .named(name)
                    .chosen(together == choices.together)
            });
            sheet =
                sheet.captioned(TOGETHER_CAPTION, move |ui, rect| Button::draw_row(ui, &buttons, rect, 6.0));
        }
        sheet.note(COST)
    }
}
