//! A game in real time: the room's screen carries its inputs, signs its result, and says why it stands still.

use super::live::LiveRoom;
use super::people::{self, People};
use super::reach::Reach;
use super::sentences;
use crate::net::{Room, Step};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Context, Halt, SharedMatch};

texts! {
    AGAINST: "{0} against {1}.", "{0}対{1}。";
    WAITING: "Waiting for {0}.", "{0}を待っています。";
    GOES_ON: "Play goes on when both of you are here.", "ふたりそろうと、続きを遊べます。";
    NO_CONNECTION: "No connection. Play waits until it is back.", "接続がありません。つながるまで待ちます。";
    REPLACED: "You are playing in another tab.", "別のタブで遊んでいます。";
    RELOAD: "Reload this one to play here.", "ここで遊ぶには、再読みこみしてください。";
    DIVERGED: "The two devices disagree about the game.", "2台のゲームがずれてしまいました。";
    UPDATE_BOTH: "Update Goraku on both, and reload.", "両方の五楽を更新して、再読みこみしてください。";
    STARTS_AGAIN: "Both of you left, so the game starts again.", "ふたりとも部屋を出たので、はじめからです。";
    UNSEEN: "Only its players see this game. The result will show here.", "このゲームは対戦中のふたりにだけ見えます。結果はここに出ます。";
    OVER: "This game is over.", "このゲームは終わりました。";
}

/// The least seconds between packets, in play and while it waits.
const PLAYING_GAP: f64 = 0.033;
const WAITING_GAP: f64 = 0.2;
/// A game counts as begun after this many ticks.
const BEGUN_TICKS: usize = 120;

/// How one deal's match stands on this device.
#[derive(Default)]
pub struct RealTime {
    halt: Option<Halt>,
    sure_ticks: usize,
    sent_at: f64,
    /// Whether the game had begun before this device opened it, and no play has yet come back from the other.
    may_be_lost: bool,
}

impl RealTime {
    pub fn new(room: &Room) -> Self {
        let may_be_lost = room.transcript().is_some_and(|it| it.steps.contains(&Step::Begin));
        Self { may_be_lost, ..Self::default() }
    }

    /// Call it after the board has played its ticks.
    pub fn follow(&mut self, shared: &dyn SharedMatch, live: &mut LiveRoom, cx: &mut Context) {
        (self.halt, self.sure_ticks) = (shared.halt(), shared.sure_ticks());
        if !people::is_under_way(&live.room)
            || live.room.seat().is_none()
            || self.halt == Some(Halt::Replaced)
        {
            return;
        }
        if self.halt.is_none() && std::mem::take(&mut self.may_be_lost) && self.sure_ticks < BEGUN_TICKS / 2 {
            cx.notify(STARTS_AGAIN);
        }
        // A step that is refused now, as when a resignation has crossed it, needs no remark.
        _ = match shared.final_points() {
            Some(points) => live.room.finish(points),
            None if self.sure_ticks >= BEGUN_TICKS => live.room.begin(),
            None => Ok(()),
        };
        if live.save(cx.store) {
            cx.wake_in(0.0);
        }
        if cx.is_hidden() || !live.room.is_any_player_here(cx.store.now()) {
            return;
        }
        if cx.now() - self.sent_at >= if self.halt.is_none() { PLAYING_GAP } else { WAITING_GAP } {
            self.sent_at = cx.now();
            live.send_inputs(&shared.inputs());
        }
        cx.wake_in(WAITING_GAP);
    }

    /// The state of a game that is under way, in a few words.
    pub fn headline(&self, people: &People) -> Text {
        let name = |seat: usize| &people.players[seat].sitter.name;
        let Some(seat) = people.seat() else { return AGAINST.with(&[name(0), name(1)]) };
        match self.halt {
            None => AGAINST.with(&[name(seat), name(1 - seat)]),
            Some(Halt::Waiting) => WAITING.with(&[name(1 - seat)]),
            Some(Halt::Replaced) => REPLACED,
            Some(Halt::Diverged) => DIVERGED,
        }
    }

    pub fn note(&self, people: &People, reach: Reach) -> Option<Text> {
        Some(match reach {
            Reach::Connecting => sentences::CONNECTING,
            Reach::Unreachable | Reach::NoRelay => NO_CONNECTION,
            Reach::Online if people.seat().is_none() => sentences::WATCHING,
            Reach::Online => match self.halt? {
                Halt::Waiting => GOES_ON,
                Halt::Replaced => RELOAD,
                Halt::Diverged => UPDATE_BOTH,
            },
        })
    }

    /// What takes the board's place on a device that has none of the play.
    pub fn in_place_of_board(&self, room: &Room, people: &People) -> Option<Text> {
        match room.standing()?.winners {
            _ if !room.is_real_time() || self.sure_ticks > 0 => None,
            Some(_) => Some(OVER),
            None => people.seat().is_none().then_some(UNSEEN),
        }
    }
}
