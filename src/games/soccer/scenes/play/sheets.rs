//! The sheets for joining, choosing teams and the cup.

use super::control::Control;
use crate::games::soccer::rules::{Club, Difficulty, Entrant, Side};
use crate::games::soccer::scenes::shared::session::Seating;
use crate::games::soccer::scenes::shared::{bracket, errand::Errand, picker, roster::Roster, words};
use crate::games::soccer::study::Cup;
use crate::play::text::texts;
use crate::ui::words::{COMPUTER, NAMED, NEEDS_KEYS, PLAY};
use crate::ui::{Button, Cut, Icon, Ink, Rect, Request, Sheet, Ui, is_low};

texts! {
    JOIN_IN: "Join the match", "試合に参加";
    PLAY_AS: "Play as", "チーム";
    TWO: "Two people", "ふたりで";
    ALONE: "Drag to steer, tap to pass or tackle, hold to loft, flick to shoot. Keys: the arrows, Z to pass, X to shoot, C to loft.",
        "ドラッグで移動、タップでパスかタックル、長おしでうきだま、フリックでシュート。キーボードは矢印で移動、Zでパス、Xでシュート、Cでうきだま。";
    TOGETHER: "{0}: W A S D, F to pass, G to shoot, H to loft.\n{1}: the arrows, K to pass, L to shoot, J to loft.",
        "{0}：W A S Dで移動、Fでパス、Gでシュート、Hでうきだま\n{1}：矢印で移動、Kでパス、Lでシュート、Jでうきだま";
    JUST_WATCH: "Just watch", "観戦する";
    TRY_DRILL: "Learn in 30 seconds", "30秒でれんしゅう";
    CHAMPIONS: "Champions", "チャンピオン";
    HOME: "Home", "ホーム";
    AWAY: "Away", "アウェー";
    SIDE: "{0}: {1} ({2})", "{0}：{1}（{2}）";
    KICK_OFF: "Kick off", "キックオフ";
    NEW_CUP: "New draw", "組み直す";
    START_CUP: "Start the cup", "はじめる";
    CONTINUE_CUP: "Continue the cup", "つづける";
}

pub enum OpenSheet {
    Join {
        offers_drill: bool,
    },
    /// The teams to choose from, and the places among them of home and away.
    Teams(Vec<Entrant>, [usize; 2]),
    /// A bracket, and whether it has been started.
    Cup(Cup, bool),
}

pub fn join(
    ui: &mut Ui<Control>,
    teams: [Club; 2],
    seating: Seating,
    difficulty: Difficulty,
    lacks_keys: bool,
    offers_drill: bool,
) {
    let [home, away] = teams.map(words::short_name);
    let keys = match seating {
        _ if lacks_keys => NEEDS_KEYS,
        Seating::Both => TOGETHER.with(&[&home, &away]),
        Seating::Home | Seating::Away => ALONE,
    };
    let seatings = [(Seating::Home, home), (Seating::Away, away), (Seating::Both, TWO)];
    let mut sheet = Sheet::new(JOIN_IN, Control::Close).choice(PLAY_AS, seatings, seating, Control::Seat);
    if seating != Seating::Both {
        let levels = Difficulty::ALL.map(|level| (level, level.name()));
        sheet = sheet.choice(COMPUTER, levels, difficulty, Control::Difficulty);
    }
    let play = Button::new(Control::TakeOver, PLAY).icon(Icon::Play).primary().enabled(!lacks_keys);
    sheet = sheet.words(keys);
    if offers_drill && seating != Seating::Both {
        sheet =
            sheet.buttons([Button::new(Request::Visit(Errand::Drill.link()), TRY_DRILL).icon(Icon::Hint)]);
    }
    sheet.footer([Button::new(Control::Watch, JUST_WATCH), play]).draw(ui);
}

pub fn teams(ui: &mut Ui<Control>, offered: &[Entrant], chosen: [usize; 2]) {
    let rows = if is_low(ui.safe) { 1 } else { 2 };
    let mut sheet = Sheet::new(words::TEAMS, Control::Close);
    for side in Side::BOTH {
        let height = 24.0 + 66.0 * rows as f32;
        sheet = sheet.custom(height, move |ui, rect| {
            ui.grid(|ui| draw_picker(ui, rect, rows, side, offered, chosen[side.index()]))
        });
    }
    let drill = Button::new(Request::Visit(Errand::Drill.link()), words::DRILL).icon(Icon::Hint);
    sheet.footer([drill, Button::new(Control::KickOff, KICK_OFF).icon(Icon::Play).primary()]).draw(ui);
}

fn draw_picker(
    ui: &mut Ui<Control>,
    mut rect: Rect,
    rows: usize,
    side: Side,
    offered: &[Entrant],
    chosen: usize,
) {
    let (theme, role) = (ui.theme, if side == Side::Home { HOME } else { AWAY });
    let kind = match offered[chosen] {
        Entrant::Style(style) => style.name(),
        Entrant::Team(team) => team.style().name(),
        Entrant::Champion => CHAMPIONS,
        Entrant::Made(_) => words::MY_TEAM,
    };
    let caption = SIDE.with(&[&role, &offered[chosen].club().name(), &kind]);
    ui.shortened(&caption, rect.cut_top(24.0), Ink::new(14.0, theme.muted).left());
    for (index, club) in offered.iter().map(|entrant| entrant.club()).enumerate() {
        let cell = rect.cell(index, offered.len().div_ceil(rows), rows, 5.0);
        let name = NAMED.with(&[&role, &club.name()]);
        picker::draw_choice(ui, cell, Control::Pick(side, index), club, name, index == chosen);
    }
}

pub fn cup(ui: &mut Ui<Control>, cup: &Cup, begun: bool) {
    let title = cup.champion().map_or(words::CUP, |team| words::CHAMPIONS.with(&[&team.name()]));
    let mut buttons = vec![Button::new(Control::NewCup, NEW_CUP)];
    if cup.champion().is_none() {
        let label = if !begun { START_CUP } else { CONTINUE_CUP };
        buttons.push(Button::new(Control::PlayCup, label).primary());
    }
    let height = (ui.safe.h - 170.0).clamp(150.0, 250.0);
    Sheet::new(title, Control::Close)
        .custom(height, |ui, rect| bracket::draw(ui, rect, cup, &Roster::built_in()))
        .footer(buttons)
        .draw(ui);
}
