//! What the scene says.

use crate::games::concentration::art::pictures;
use crate::games::concentration::rules::{Concentration, Deck, Face, Player, Seat};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{PLAYER, WINS, YOU, YOU_WIN, list};

texts! {
    pub TITLE: "Concentration", "神経衰弱";
    pub BLURB: "Turn two cards. Remember them all.", "2枚めくって、ペアを見つけよう。";
    pub TASK: "Clear the deal in few turns.", "少ないターンでクリアしよう。";
    pub CLEAR: "Clear!", "クリア！";
    pub SHARE_DEAL: "Share deal", "配りを共有";
    pub CARDS_LEFT: "Cards left", "残り枚数";
    pub SECONDS: "Seconds", "秒";
    pub TURNS: "Turns", "ターン";
    pub PAR: "Par", "パー";
    pub SLIPS: "Slips", "うっかり";
    pub PAIRS: "{0} {0?pair|pairs}", "{0}組";
    pub BEST: "Best: {0} turns · Best time: {1} s", "最少{0}ターン・最速{1}秒";
    pub CLASSIC: "52 cards", "52枚";
    pub TOGETHER: "Together", "みんなで";
    pub TEAM: "Team", "みんな";
    pub OPENING_PEEK: "Opening peek", "のぞき見";
    pub THIRD_FLIP: "Third flip", "3枚めくり";
    pub NO_BEST: "A game with a handicap sets no best.", "ハンデありは、ベストに入りません。";
    TEAM_WINS: "You all win!", "みんなの勝ち！";
    COMPUTER_SEAT: "Player {0} ({1})", "プレイヤー{0}（{1}）";
    PLAYING_CARDS: "Playing cards", "トランプ";
    pub PICTURES: "Pictures", "絵あわせ";
    OF_SUIT: "{0} of {1}", "{1}の{0}";
    ACE: "ace", "エース";
    JACK: "jack", "ジャック";
    QUEEN: "queen", "クイーン";
    KING: "king", "キング";
    SPADES: "spades", "スペード";
    HEARTS: "hearts", "ハート";
    DIAMONDS: "diamonds", "ダイヤ";
    CLUBS: "clubs", "クラブ";
    YOUR_TURN: "Your turn.", "あなたの番です。";
    TO_PLAY: "{0} to play.", "{0}の番です。";
    pub NOT_YOUR_TURN: "It is not your turn.", "いまはあなたの番ではありません。";
    UNDER_PAR: "{0} turns: {1} under par!", "{0}ターン。パーより{1}少ない！";
    ON_PAR: "{0} turns: right on par!", "{0}ターン。ぴったりパー！";
    OVER_PAR: "{0} turns: {1} over par.", "{0}ターン。パーまであと{1}。";
    TIE: "It's a tie!", "引き分け！";
    TIED: "Sharing the win: {0}.", "勝ちを分けたのは、{0}。";
}

pub fn deck(deck: Deck) -> Text {
    match deck {
        Deck::Standard => PLAYING_CARDS,
        Deck::Pictures => PICTURES,
    }
}

pub fn face(face: Face) -> Text {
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

/// The only person at a table is called "You".
fn is_you(players: &[Player], seat: Seat) -> bool {
    players.iter().enumerate().all(|(index, &player)| (player == Player::Human) == (index == seat.index()))
}

/// A seat's name where room is short.
pub fn label(players: &[Player], seat: Seat) -> Text {
    match players[seat.index()] {
        Player::Computer(rival) => rival.animal().name(),
        Player::Human if is_you(players, seat) => YOU,
        Player::Human => PLAYER.with(&[&(seat.index() + 1)]),
    }
}

/// A name that tells apart two seats with the same rival.
pub fn name(players: &[Player], seat: Seat) -> Text {
    match players[seat.index()] {
        twin @ Player::Computer(rival) if players.iter().filter(|&&player| player == twin).count() > 1 => {
            COMPUTER_SEAT.with(&[&(seat.index() + 1), &rival.animal().name()])
        }
        _ => label(players, seat),
    }
}

/// A sentence about a seat, which has another form for "You".
fn about(game: &Concentration, seat: Seat, you: Text, other: Text) -> Text {
    if is_you(game.players(), seat) { you } else { other.with(&[&name(game.players(), seat)]) }
}

pub fn turn(game: &Concentration) -> Text {
    about(game, game.to_move(), YOUR_TURN, TO_PLAY)
}

pub fn verdict(game: &Concentration) -> Text {
    let (turns, par) = (game.turns(), game.par());
    match game.winners()[..] {
        _ if game.players().len() == 1 => match turns.cmp(&par) {
            std::cmp::Ordering::Less => UNDER_PAR,
            std::cmp::Ordering::Equal => ON_PAR,
            std::cmp::Ordering::Greater => OVER_PAR,
        }
        .with(&[&turns, &turns.abs_diff(par)]),
        _ if game.is_tied() => TIE,
        [winner] => about(game, winner, YOU_WIN, WINS),
        _ => TEAM_WINS,
    }
}

/// Who shares the win of a finished game, if it is a tie.
pub fn tied(game: &Concentration) -> Option<Text> {
    let winners = game.winners();
    game.is_tied().then(|| TIED.with(&[&list(winners.iter().map(|&seat| name(game.players(), seat)))]))
}
