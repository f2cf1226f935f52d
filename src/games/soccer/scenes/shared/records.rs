//! Soccer's figures in the album.

use crate::games::soccer::rules::{Difficulty, Fixture};
use crate::games::soccer::study::seasons::{Season, Seasons};
use crate::games::soccer::study::{Cups, Rival};
use crate::play::saves::Tally;
use crate::play::text::texts;
use crate::play::{Store, Text};
use crate::ui::Icon;
use crate::ui::records::{Figure, Figures};

texts! {
    MADE: "Made teams", "作ったチーム";
    CUPS: "Cups won", "カップ戦の優勝";
    LEAGUES: "League titles", "リーグ優勝";
    SEASON_CUPS: "Season cups", "シーズンのカップ優勝";
}

pub fn figures(store: &mut Store) -> Vec<Figures> {
    let [cups, ..] = Tally::load(store, Cups::WON).against(0);
    let difficulties = Difficulty::ALL.map(Difficulty::name).into_iter().enumerate();
    let rivals = Rival::ALL.map(|rival| (rival.level(), rival.animal().name()));
    let seasons = Seasons::load(store);
    let titles = vec![
        Figure::count(CUPS, cups as usize).sticker(Icon::Trophy),
        Figure::count(LEAGUES, seasons.titles(Season::league_winner)).sticker(Icon::Flag),
        Figure::count(SEASON_CUPS, seasons.titles(|season| season.cup().champion())).sticker(Icon::Trophy),
    ];
    vec![
        Figures(Text::default(), titles),
        Figures::results(
            store,
            Fixture::NAME,
            rivals.into_iter().chain(difficulties).chain([(super::session::MADE_TEAMS, MADE)]).collect(),
        ),
    ]
}
