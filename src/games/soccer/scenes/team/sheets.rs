//! The smaller sheets: the name, the rivals, sharing, and the earlier teams.

use super::control::Control;
use super::tiles::{self, Grid};
use super::words::{self, EARLIER, RIVALS, TEAM_NAME};
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::{Club, ClubName, Entrant, Role};
use crate::games::soccer::study::coaching::{MyTeam, rivals};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{AND, DONE, SHARE, list};
use crate::ui::{Button, Cut, Field, Icon, Ink, Request, Sheet, Ui, square, vec2};

const FILE_NAME: &str = "soccer-team.txt";

texts! {
    BEATEN: "beaten", "勝った";
    UP_NEXT: "up next", "次の相手";
    NEXT_TAG: "Next", "次";
    STAR_RULE: "Take clearly more than half the points in a test to earn a rival's star.", "テストで勝ち点をはっきり半分より多くとると、星がもらえます。";
    THEIR_CARDS: "See their cards", "カードを見る";
    LINK: "Link", "リンク";
    SHARE_ADVICE: "Whoever opens this link can read the cards and play against {0}.", "リンクを開いた人は、カードを見たり、{0}と試合したりできます。";
    COPY_LINK: "Copy link", "リンクをコピー";
    COPY_TEXT: "Copy as text", "文字でコピー";
    SAVE_FILE: "Save as a file", "ファイルに保存";
    SEND: "Send", "送る";
    CHALLENGE: "Can your team beat {0}? {1}", "{0}に勝てるかな？ {1}";
    CARDS: "{0} {0?card|cards}", "カード{0}まい";
    SWAP: "Tap one to make it My team. The team that you have now is kept here.", "タップするとマイチームになります。いまのチームはここにのこります。";
}

const TEAM_HEIGHT: f32 = 56.0;

pub fn name(ui: &mut Ui<Control>, typed: &str) {
    let mut sheet =
        Sheet::new(TEAM_NAME, Control::Close).field(Field::input(Control::NameField, TEAM_NAME, typed));
    let problem = ClubName::given(typed).err();
    let done = Button::new(Control::Close, DONE).primary().enabled(problem.is_none());
    if let Some(problem) = problem {
        sheet = sheet.words(problem.into());
    }
    sheet.footer([done]).draw(ui);
}

pub fn rivals(ui: &mut Ui<Control>, saved: &MyTeam, present: Entrant) {
    let grid = Grid { count: rivals::all().count(), columns: 5, tile_height: 74.0 };
    let sheet = Sheet::new(RIVALS, Control::Close).custom(grid.height(), |ui, rect| {
        grid.draw(ui, rect, rivals::all(), |ui, tile, rival| {
            let (is_beaten, is_next) = (saved.has_beaten(rival), saved.next_rival() == Some(rival));
            let marks = [is_beaten.then_some(BEATEN), is_next.then_some(UP_NEXT)];
            let name = list([words::name(rival)].into_iter().chain(marks.into_iter().flatten()));
            let button = Button::new(Control::Rival(rival), name).chosen(rival == present);
            let (room, _) = tiles::labelled(ui, tile, button, &words::short(rival), 16.0);
            figure::badge(ui, rival.club(), room.inset(2.0).fit(1.0));
            if is_beaten {
                tiles::star(ui, square(room.at(1.0, 0.0) + vec2(-7.0, 7.0), 20.0));
            } else if is_next {
                tiles::sticker(ui, tile.at(1.0, 0.0) + vec2(-1.0, 9.0), &NEXT_TAG);
            }
        });
    });
    let their_cards = Button::new(Request::Visit(present.link()), THEIR_CARDS).icon(Icon::Eye);
    sheet.words(STAR_RULE).footer([their_cards, Button::new(Control::Close, DONE).primary()]).draw(ui);
}

pub fn share(ui: &mut Ui<Control>, team: Entrant, address: &str, can_send: bool) {
    let name = words::name(team);
    let challenge = CHALLENGE.with(&[&name, &address]).get(ui.language).to_owned();
    let send = can_send.then(|| Button::new(Request::Send(challenge), SEND).icon(Icon::Share));
    let copy = Button::new(Request::Copy(address.to_owned()), COPY_LINK).icon(Icon::Copy).primary();
    Sheet::new(SHARE, Control::Close)
        .words(SHARE_ADVICE.with(&[&name]))
        .field(Field::output(Control::LinkField, LINK, address))
        .buttons([
            Button::new(Request::Copy(team.club().to_string()), COPY_TEXT).icon(Icon::List),
            Button::new(Request::SaveFile(FILE_NAME, team.club().to_string()), SAVE_FILE)
                .icon(Icon::Download),
        ])
        .footer(send.into_iter().chain([copy]).collect::<Vec<_>>())
        .draw(ui);
}

fn size(club: &Club) -> Text {
    CARDS.with(&[&Role::ALL.into_iter().map(|role| club.mind.cards(role).len()).sum::<usize>()])
}

pub fn earlier(ui: &mut Ui<Control>, clubs: Vec<Club>) {
    let mut sheet = Sheet::new(EARLIER, Control::Close).words(SWAP);
    for club in clubs {
        sheet = sheet.custom(TEAM_HEIGHT, move |ui, rect| {
            let button = Button::new(Control::Adopt(club), AND.with(&[&club.name(), &size(&club)]));
            let (mut face, ink) = button.draw_blank(ui, rect);
            figure::badge(ui, club, square(face.cut_left(TEAM_HEIGHT + 6.0).center(), TEAM_HEIGHT - 14.0));
            let muted = Ink::new(14.0, ui.theme.muted);
            ui.one_line(size(&club), face.cut_right(88.0).pad(6.0, 0.0), muted);
            ui.shortened(club.name(), face, Ink::new(18.0, ink).left());
        });
    }
    sheet.draw(ui);
}
