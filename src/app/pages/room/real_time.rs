//! A game in real time: the room's screen carries its inputs, signs its result, and says why it stands still.

use super::kept_play;
use super::live::LiveRoom;
use super::people::{self, People};
use super::sentences;
use crate::app::pages::shared::reach::{CONNECTING, Reach};
use crate::net::{Packet, Room, Step};
use crate::play::text::texts;
use crate::play::{Store, Text};
use crate::ui::{Context, Halt, SharedMatch};

texts! {
    AGAINST: "{0} against {1}.", "{0}対{1}。";
    TOGETHER: "{0} and {1} against the computer.", "{0}と{1}で、コンピューターと対戦。";
    WAITING: "Waiting for {0}.", "{0}を待っています。";
    GOES_ON: "Play goes on when both of you are here.", "ふたりそろうと、続きを遊べます。";
    NO_CONNECTION: "No connection. Play waits until it is back.", "接続がありません。つながるまで待ちます。";
    REPLACED: "You are playing in another tab.", "別のタブで遊んでいます。";
    RELOAD: "Reload this one to play here.", "ここで遊ぶには、再読みこみしてください。";
    DIVERGED: "The two devices disagree about the game.", "2台のゲームがずれてしまいました。";
    UPDATE_BOTH: "Update Goraku on both, and reload.", "両方の五楽を更新して、再読みこみしてください。";
    STARTS_AGAIN: "Neither device has this game any more, so it starts again.", "どちらの端末にも続きがないので、はじめからです。";
    OVER: "This game is over.", "このゲームは終わりました。";
}

/// The least seconds between packets, in play and while it waits.
const PLAYING_GAP: f64 = 0.033;
const WAITING_GAP: f64 = 0.2;
/// The least seconds between footage of the latest ticks, and between answers to watchers who have missed some.
const FOOTAGE_GAP: f64 = 0.1;
const ANSWER_GAP: f64 = 0.15;
/// Play is saved whenever it stops, as it does in a hidden page, and after so many ticks in case the browser is killed.
const KEEPING_TICKS: usize = 300;
/// A game counts as begun after this many ticks.
const BEGUN_TICKS: usize = 120;

/// How one deal's match stands on this device.
#[derive(Default)]
pub struct RealTime {
    halt: Option<Halt>,
    sure_ticks: usize,
    /// How many ticks have been saved.
    kept_ticks: usize,
    /// Whether play is going on, whatever the relay does.
    is_playing: bool,
    sent_at: f64,
    /// When watchers were last sent footage, and how many ticks were sure then.
    filmed: (f64, usize),
    answered_at: f64,
    /// Whether the game had begun before this device opened it, and no play has yet come back from the other.
    may_be_lost: bool,
}

impl RealTime {
    pub fn new(shared: Option<&mut dyn SharedMatch>, room: &Room, store: &mut Store) -> Self {
        if !people::is_under_way(room) {
            kept_play::discard(room, store);
        } else if let Some((shared, play)) = shared.zip(kept_play::load(room, store)) {
            shared.resume(&play);
        }
        let may_be_lost = room.transcript().is_some_and(|it| it.steps.contains(&Step::Begin));
        Self { may_be_lost, ..Self::default() }
    }

    /// Call it before the board plays its ticks.
    pub fn receive(&mut self, shared: &mut dyn SharedMatch, live: &mut LiveRoom, cx: &Context) {
        for packet in live.take_packets(cx.store.now()) {
            match packet {
                Packet::Wanted(first)
                    if cx.now() - self.answered_at >= ANSWER_GAP && self.halt != Some(Halt::Replaced) =>
                {
                    self.answered_at = cx.now();
                    live.send_by_relay(shared.footage(first));
                }
                packet => shared.receive(&packet, cx),
            }
        }
    }

    /// Call it after the board has played its ticks.
    pub fn follow(
        &mut self,
        shared: &dyn SharedMatch,
        live: &mut LiveRoom,
        people: &People,
        cx: &mut Context,
    ) {
        (self.halt, self.sure_ticks) = (shared.halt(), shared.sure_ticks());
        self.is_playing =
            self.halt.is_none() && shared.final_points().is_none() && live.room.seat().is_some();
        if self.halt == Some(Halt::Replaced) {
            return live.connect_directly(None);
        }
        self.keep(shared, &live.room, cx.store);
        if !people::is_under_way(&live.room) {
            return;
        }
        let seat = live.room.seat();
        if seat == Some(0) && !people.watchers.is_empty() {
            self.send_footage(shared, live, cx);
        }
        if seat.is_some() {
            self.take_steps(shared, live, cx);
        }
        // The direct route may reach somebody of whom the relay has no word.
        let may_be_heard = self.is_playing || live.reach != Reach::Online;
        if cx.is_hidden() || !(may_be_heard || live.room.is_any_player_here(cx.store.now())) {
            return;
        }
        live.connect_directly(live.room.other_player());
        if cx.now() - self.sent_at
            >= if self.halt.is_none() && seat.is_some() { PLAYING_GAP } else { WAITING_GAP }
        {
            self.sent_at = cx.now();
            live.send_by_any_route(shared.packet(), cx.store.now());
        }
        cx.wake_in(WAITING_GAP);
    }

    fn keep(&mut self, shared: &dyn SharedMatch, room: &Room, store: &mut Store) {
        let unsaved = if self.halt.is_some() { 0 } else { KEEPING_TICKS };
        // Play on which the devices disagree is dropped too, so that a reload ends the disagreement.
        if !people::is_under_way(room) || self.halt == Some(Halt::Diverged) {
            if std::mem::take(&mut self.kept_ticks) > 0 {
                kept_play::discard(room, store);
            }
        } else if self.sure_ticks > self.kept_ticks + unsaved {
            self.kept_ticks = self.sure_ticks;
            shared.play_so_far().inspect(|play| kept_play::save(room, play, store));
        }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The last ticks go at once, since nothing is sent after the result.
    fn send_footage(&mut self, shared: &dyn SharedMatch, live: &mut LiveRoom, cx: &Context) {
        let (sent_at, ticks) = self.filmed;
        if cx.now() - sent_at >= FOOTAGE_GAP || (shared.final_points().is_some() && ticks < self.sure_ticks) {
            self.filmed = (cx.now(), self.sure_ticks);
            live.send_by_relay(shared.footage(ticks));
        }
    }

    fn take_steps(&mut self, shared: &dyn SharedMatch, live: &mut LiveRoom, cx: &mut Context) {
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
    }

    /// The state of a game that is under way, in a few words.
    pub fn headline(&self, people: &People, is_cooperative: bool) -> Text {
        let sides = if is_cooperative { TOGETHER } else { AGAINST };
        let name = |seat: usize| &people.players[seat].sitter.name;
        let Some(seat) = people.seat() else { return sides.with(&[name(0), name(1)]) };
        match self.halt {
            None => sides.with(&[name(seat), name(1 - seat)]),
            Some(Halt::Waiting) => WAITING.with(&[name(1 - seat)]),
            Some(Halt::Replaced) => REPLACED,
            Some(Halt::Diverged) => DIVERGED,
        }
    }

    pub fn note(&self, people: &People, reach: Reach) -> Option<Text> {
        Some(match reach {
            _ if self.is_playing => return None,
            Reach::Connecting => CONNECTING,
            Reach::Unreachable | Reach::NoRelay => NO_CONNECTION,
            Reach::Online if people.seat().is_none() => sentences::WATCHING,
            Reach::Online => match self.halt? {
                Halt::Waiting => GOES_ON,
                Halt::Replaced => RELOAD,
                Halt::Diverged => UPDATE_BOTH,
            },
        })
    }

    /// What takes the board's place once a game is over, on a device that has none of its play.
    pub fn in_place_of_board(&self, room: &Room) -> Option<Text> {
        (room.is_real_time() && room.standing()?.winners.is_some() && self.sure_ticks == 0).then_some(OVER)
    }
}
