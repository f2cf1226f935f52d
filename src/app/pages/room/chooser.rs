//! What `#/room` opens: a tile for each game that can be played in a room.

use std::convert::Infallible;

use crate::app::pages::shared::{header, tile};
use crate::games::rooms::RULEBOOK;
use crate::play::saves::rooms;
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::{Button, Context, Cut, Icon, Ink, Input, Request, Scene, Ui, words};

texts! {
    ADVICE: "Choose a game. Your friend joins from their own phone.", "ゲームを選んでください。ともだちは、自分のスマホから入れます。";
    IN_TURNS: "Take turns, now or over days.", "かわりばんこに。何日かけても大丈夫。";
    IN_TURNS_FOR: "Take turns, with up to {0} players.", "かわりばんこに。{0}人まで遊べます。";
    LIVE: "Play at the same time.", "ふたり同時に遊びます。";
}

const ADVICE_HEIGHT: f32 = 44.0;

pub struct Chooser;

impl Scene for Chooser {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let animal = Button::round(Request::ChooseAnimal, Icon::Pencil, words::YOUR_ANIMAL);
        let (mut area, gap) = header::draw(ui, &words::WITH_A_FRIEND, &animal);
        let ink = Ink::new(16.0, ui.theme.muted);
        ui.text(ADVICE, area.cut_top(ADVICE_HEIGHT).pad(16.0, 0.0), ink);
        area.cut_top(gap);
        let games: Vec<_> = RULEBOOK.iter().filter(|rules| !rules.is_cooperative).collect();
        for (rules, place) in games.iter().zip(tile::arrange(area, games.len(), gap)) {
            let entry = crate::games::find(rules.game).expect("the rulebook names only games");
            let manner = match rules.most_players {
                _ if rules.is_real_time => LIVE,
                2 => IN_TURNS,
                most => IN_TURNS_FOR.with(&[&most]),
            };
            let open = Request::Replace(rooms::new_room(rules.name));
            tile::draw_card(ui, entry, place, &open, &manner, &|ui, text| {
                tile::draw_words(ui, place, text, &entry.title, &manner);
            });
        }
    }

    fn status(&self) -> Text {
        ADVICE
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
