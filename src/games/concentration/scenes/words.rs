//! What the scene says.

use super::pictures;
use super::table::Table;
use crate::games::concentration::rules::{Deck, Face, Place, Player, Seat};
use crate::play::text::texts;
use crate::play::{Game, Text};
use crate::ui::words::{LEVEL_NUMBER, PLAYER, WINS, YOU, YOU_WIN};

texts! {
    pub TITLE: "Concentration", "神経衰弱";
    pub BLURB: "Turn two cards. Remember them all.", "2枚めくって、ペアを見つけよう。";
    pub CLEAR: "Clear!", "クリア！";
    pub SHARE_DEAL: "Share deal", "配りを共有";
    pub CARDS_LEFT: "Cards left", "残り枚数";
    pub SECONDS: "Seconds", "秒";
    pub TURNS: "Turns", "ターン";
    pub PAR: "Par", "パー";
    pub SLIPS: "Slips", "うっかり";
    pub PAIRS: "{0} {0?pair|pairs}", "{0}組";
    pub BEST: "Best: {0} turns, {1} {1?second|seconds}", "ベスト：{0}ターン・{1}秒";
    pub SUMMARY: "{0} of {1} cards left", "{1}枚中、残り{0}枚";
    COMPUTER_SEAT: "Player {0} (level {1})", "プレイヤー{0}（レベル{1}）";
    PLAYING_CARDS: "Playing cards", "トランプ";
    PICTURES: "Pictures", "絵あわせ";
    CARD: "card {0}, {1}", "カード{0}、{1}";
    FACE_DOWN: "face down", "裏向き";
    MATCHED: "matched", "そろった";
    OF_SUIT: "{0} of {1}", "{1}の{0}";
    ACE: "ace", "エース";
    JACK: "jack", "ジャック";
    QUEEN: "queen", "クイーン";
    KING: "king", "キング";
    SPADES: "spades", "スペード";
    HEARTS: "hearts", "ハート";
    DIAMONDS: "diamonds", "ダイヤ";
    CLUBS: "clubs", "クラブ";
    TURNED_UP: "Card {0} is the {1}.", "カード{0}は{1}です。";
    NO_MATCH: "No match.", "はずれ。";
    A_PAIR: "A pair!", "そろった！";
    YOUR_TURN: "Your turn.", "あなたの番です。";
    TO_PLAY: "{0} to play.", "{0}の番です。";
    COUNTS: "{0} cards left, {1} {1?turn|turns}.", "残り{0}枚、{1}ターン。";
    UNDER_PAR: "{0} turns: {1} under par!", "{0}ターン。パーより{1}少ない！";
    ON_PAR: "{0} turns: right on par!", "{0}ターン。ぴったりパー！";
    OVER_PAR: "{0} turns: {1} over par.", "{0}ターン。パーまであと{1}。";
    TIE: "It's a tie!", "引き分け！";
}

pub fn deck(deck: Deck) -> Text {
    match deck {
        Deck::Standard => PLAYING_CARDS,
        Deck::Pictures => PICTURES,
    }
}

fn face(face: Face) -> Text {
    match face {
        Face::Picture(picture) => pictures::name(picture),
        Face::Standard(rank, suit) => {
            let rank = match rank.number() {
                1 => ACE,
                11 => JACK,
                12 => QUEEN,
                13 => KING,
                number => Text::plain(number),
            };
            OF_SUIT.with(&[&rank, &[SPADES, HEARTS, DIAMONDS, CLUBS][suit as usize]])
        }
    }
}

/// A card's accessible name.
pub fn card(table: &Table, place: Place) -> Text {
    let state = match table.game().matched_by(place) {
        Some(_) => MATCHED,
        None if table.is_showing(place) => face(table.game().face(place)),
        None => FACE_DOWN,
    };
    CARD.with(&[&place.number(), &state])
}

/// A seat's name where room is short. The only person at a table is "You".
pub fn label(players: &[Player], seat: Seat) -> Text {
    match players[seat.index()] {
        Player::Computer(level) => LEVEL_NUMBER.with(&[&level.number()]),
        Player::Human if players.iter().filter(|&&player| player == Player::Human).count() == 1 => YOU,
        Player::Human => PLAYER.with(&[&(seat.index() + 1)]),
    }
}

/// A name that tells two computers of one level apart.
pub fn name(players: &[Player], seat: Seat) -> Text {
    match players[seat.index()] {
        twin @ Player::Computer(level) if players.iter().filter(|&&player| player == twin).count() > 1 => {
            COMPUTER_SEAT.with(&[&(seat.index() + 1), &level.number()])
        }
        _ => label(players, seat),
    }
}

/// A sentence about a seat, which has another form for "You".
fn about(table: &Table, seat: Seat, you: Text, other: Text) -> Text {
    let name = name(table.game().players(), seat);
    if name == YOU { you } else { other.with(&[&name]) }
}

pub fn turn(table: &Table) -> Text {
    about(table, table.game().to_move(), YOUR_TURN, TO_PLAY)
}

pub fn verdict(table: &Table) -> Text {
    let (turns, par) = (table.game().turns(), table.game().par());
    match table.game().winners()[..] {
        _ if table.is_solo() => match turns.cmp(&par) {
            std::cmp::Ordering::Less => UNDER_PAR,
            std::cmp::Ordering::Equal => ON_PAR,
            std::cmp::Ordering::Greater => OVER_PAR,
        }
        .with(&[&turns, &turns.abs_diff(par)]),
        [winner] => about(table, winner, YOU_WIN, WINS),
        _ => TIE,
    }
}

/// It leaves out the seconds, which a screen reader would otherwise read out as they pass.
pub fn status(table: &Table) -> Text {
    let game = table.game();
    if game.is_over() {
        return CLEAR.then(&verdict(table));
    }
    let mut status = COUNTS.with(&[&game.cards_left(), &game.turns()]);
    if !table.is_solo() {
        status = turn(table).then(&status);
    }
    let Some(&last) = table.flips().last() else { return status };
    // A turn's first card is named again with its second, since the computer flips faster than a voice reads.
    let cards = table.flips().chunks(2).next_back().unwrap_or_default().iter();
    let named = cards.map(|&place| TURNED_UP.with(&[&place.number(), &face(game.face(place))]));
    let shown = named.reduce(|first, second| first.then(&second)).unwrap_or_default();
    if game.matched_by(last).is_some() {
        shown.then(&A_PAIR).then(&status)
    } else if table.showing_miss().is_some() {
        shown.then(&NO_MATCH).then(&status)
    } else if table.is_showing(last) {
        shown.then(&status)
    } else {
        status
    }
}
