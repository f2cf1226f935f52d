//! What a room says of how things stand.

use super::people::People;
use crate::app::pages::shared::reach::{CONNECTING, Reach};
use crate::net::{Request, Room};
use crate::play::text::texts;
use crate::play::{Outcome, Text};
use crate::ui::words;

texts! {
    pub NO_RELAY: "Rooms need a relay to carry moves between devices, and none is set up here.",
        "部屋で遊ぶには、端末どうしをつなぐ中継サーバーが必要ですが、ここには用意されていません。";
    pub OTHER_WAY: "There is another way for two to play.", "かわりに、別の方法でふたりで遊べます。";
    pub UNREACHABLE: "The relay cannot be reached. Check the connection. Goraku keeps trying.",
        "中継サーバーにつながりません。接続を確かめてください。つながるまで、ためし続けます。";
    pub UNANSWERED: "Nobody has answered yet. The game starts when your friend opens this room again.",
        "まだ返事がありません。ともだちがこの部屋をもう一度開くと、はじまります。";
    pub FULL: "This room is full: eight people are here. You will be let in when somebody leaves.",
        "この部屋は8人でいっぱいです。だれかが出ると入れます。";
    pub REFUSED: "Your friend said no.", "ことわられました。";
    pub THEY_UPDATE: "Your friend needs to update Goraku.", "相手に五楽を更新してもらってください。";
    pub YOU_UPDATE: "Update Goraku to play with your friend.", "いっしょに遊ぶには、五楽を更新してください。";
    MOVES_KEPT: "No connection. Moves are kept and sent later.", "接続がありません。手はあとで送ります。";
    NOT_SET_UP: "No relay is set up here, so moves cannot be sent.", "中継サーバーがないので、手を送れません。";
    WAITING_FOR_FRIEND: "Waiting for a friend.", "ともだちを待っています。";
    WAITING_FOR_INVITER: "Waiting for {0} to come back.", "{0}がもどるのを待っています。";
    YOUR_TURN: "Your turn.", "あなたの番です。";
    TURN_OF: "{0}'s turn.", "{0}の番です。";
    TIE: "It's a tie!", "引き分け！";
    BOTH_WIN: "You win together!", "ふたりの勝ち！";
    COMPUTER_WINS: "The computer wins.", "コンピューターの勝ち。";
    TOGETHER: "{0} side by side", "協力{0}";
    SHARED_WIN: "Winners: {0}.", "勝ちは、{0}。";
    RESIGNED: "{0} resigned.", "{0}が投了しました。";
    AWAY: "{0} is away, and will see your move later.", "{0}はおるすです。手はあとで届きます。";
    AWAY_ON_TURN: "{0} is away. The game waits in My games.", "{0}はおるすです。続きは「マイゲーム」から。";
    GONE: "{0} is away.", "{0}はおるすです。";
    pub WATCHING: "You are watching.", "観戦しています。";
    YOU_START: "Up to {0} can play. Take your turn when all are here.", "{0}人まで遊べます。そろったら、あなたからどうぞ。";
    MAY_JOIN: "Others can join until the first move.", "最初の一手までは、ほかの人も入れます。";
    ASKED_UNDO: "You have asked to take back your move.", "「待った」をお願いしています。";
    ASKED_HINTS: "You have asked to allow hints.", "ヒントを使ってよいか聞いています。";
    ASKED_GAME: "You have asked to play {0}.", "{0}にさそっています。";
    ASKS_UNDO: "{0} asks to take back their last move.", "{0}が「待った」をお願いしています。";
    ASKS_HINTS: "{0} asks to allow hints and the coach, for both of you.", "{0}が、ふたりともヒントとコーチを使えるようにしたいそうです。";
    ASKS_REMATCH: "{0} wants a rematch.", "{0}が、もう一度遊びたいそうです。";
    ASKS_GAME: "{0} wants to play {1}.", "{0}が、{1}で遊びたいそうです。";
    WINS_OF: "{0}: {1} {1?win|wins}", "{0}：{1}勝";
}

/// The title of one of the rulebook's ways to play.
pub fn title(name: &str) -> Text {
    let Some((rules, _)) = crate::games::rooms::find(name) else { return Text::default() };
    let game = crate::games::find(rules.game).map(|entry| entry.title.clone()).unwrap_or_default();
    if rules.is_cooperative { TOGETHER.with(&[&game]) } else { game }
}

/// How the game ended for this device's seat.
pub fn outcome(room: &Room) -> Option<Outcome> {
    let (winners, seat) = (room.standing()?.winners.as_ref()?, room.seat()?);
    Some(match winners.contains(&seat) {
        true if room.standing()?.is_tie => Outcome::Drawn,
        true => Outcome::Won,
        false => Outcome::Lost,
    })
}

pub fn verdict(room: &Room, people: &People, winners: &[usize]) -> Text {
    let name = |&seat: &usize| people.players[seat].sitter.name.clone();
    match winners {
        [seat] if people.players[*seat].is_me => words::YOU_WIN,
        [seat] => words::WINS.with(&[&name(seat)]),
        [] => COMPUTER_WINS,
        _ if room.standing().is_some_and(|standing| standing.is_tie) => TIE,
        _ if winners.len() == people.players.len() && people.seat().is_some() => BOTH_WIN,
        _ => SHARED_WIN.with(&[&words::list(winners.iter().map(name))]),
    }
}

pub fn resignation(room: &Room, people: &People) -> Option<Text> {
    Some(RESIGNED.with(&[&people.players[room.standing()?.resigned?].sitter.name]))
}

pub fn score(people: &People) -> Text {
    let each = people.players.iter().map(|person| WINS_OF.with(&[&person.sitter.name, &person.wins]));
    words::list(each)
}

/// The state of an unfinished game in a few words.
pub fn headline(room: &Room, people: &People, to_move: Option<usize>) -> Text {
    let inviter = room.deal().map(|deal| deal.inviter).filter(|&inviter| inviter != room.me());
    match (to_move.map(|seat| &people.players[seat]), inviter) {
        (Some(person), _) if person.is_me => YOUR_TURN,
        (Some(person), _) => TURN_OF.with(&[&person.sitter.name]),
        (None, Some(inviter)) => WAITING_FOR_INVITER.with(&[&people.name(inviter)]),
        (None, None) => WAITING_FOR_FRIEND,
    }
}

/// How many can play, while there is still a seat for a newcomer.
pub fn seats_if_open(room: &Room, people: &People) -> Option<usize> {
    let transcript = room.transcript().filter(|it| it.steps.is_empty() && it.deal.finished == 0)?;
    let (rules, _) = crate::games::rooms::find(&transcript.deal.game)?;
    (people.players.len() < rules.most_players).then_some(rules.most_players)
}

/// The most pressing thing that the headline leaves unsaid.
pub fn note(room: &Room, people: &People, reach: Reach, to_move: Option<usize>) -> Option<Text> {
    match reach {
        Reach::Connecting => return Some(CONNECTING),
        Reach::Unreachable => return Some(MOVES_KEPT),
        Reach::NoRelay => return Some(NOT_SET_UP),
        Reach::Online => {}
    }
    if let Some(request) = room.request_of(room.me()) {
        return Some(asked(&request));
    }
    let mover = &people.players[to_move?];
    let away = people.players.iter().find(|person| !person.is_present);
    match (away, seats_if_open(room, people)) {
        _ if people.seat().is_none() => Some(WATCHING),
        _ if !mover.is_present => Some(AWAY_ON_TURN.with(&[&mover.sitter.name])),
        (Some(away), _) => Some(if mover.is_me { AWAY } else { GONE }.with(&[&away.sitter.name])),
        (None, Some(most)) => Some(if mover.is_me { YOU_START.with(&[&most]) } else { MAY_JOIN }),
        (None, None) => None,
    }
}

pub fn asked(request: &Request) -> Text {
    match request {
        Request::Undo => ASKED_UNDO,
        Request::Hints => ASKED_HINTS,
        Request::Game(game) => ASKED_GAME.with(&[&title(game)]),
    }
}

pub fn asks(room: &Room, asker: &Text, request: &Request) -> Text {
    match request {
        Request::Undo => ASKS_UNDO.with(&[asker]),
        Request::Hints => ASKS_HINTS.with(&[asker]),
        Request::Game(game) if room.deal().is_some_and(|deal| deal.game == *game) => {
            ASKS_REMATCH.with(&[asker])
        }
        Request::Game(game) => ASKS_GAME.with(&[asker, &title(game)]),
    }
}

/// Once a game is over, who would have to come back for another to begin.
pub fn missing(people: &People) -> Option<Text> {
    people.players.iter().find(|person| !person.is_present).map(|away| GONE.with(&[&away.sitter.name]))
}
