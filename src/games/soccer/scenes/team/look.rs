//! The page of the team's name, animal and kit.

use super::control::{Control, Edit, Page};
use super::layout::GAP;
use super::tiles::{self, CAPTION, Grid};
use super::words::TEAM_NAME;
use crate::games::soccer::art::animals::Shirt;
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::{Club, Colours, Kit, Pattern};
use crate::play::text::texts;
use crate::play::{Animal, Text};
use crate::ui::words::NAMED;
use crate::ui::{Button, Cut, Icon, Ink, Rect, TOUCH, Ui, square};

texts! {
    ANIMAL: "Animal", "どうぶつ";
    COLOURS: "Colours", "色";
    PATTERN: "Pattern", "もよう";

    RED: "red", "あか";
    BLUE: "blue", "あお";
    PURPLE: "purple", "むらさき";
    WHITE: "white", "しろ";
    NAVY: "navy", "こん";
    MINT: "mint", "ミント";
    YELLOW: "yellow", "きいろ";
    PINK: "pink", "ピンク";

    PLAIN: "plain", "むじ";
    STRIPES: "stripes", "たてじま";
    CHEVRON: "chevron", "Vライン";
    SASH: "sash", "たすき";
    SPOT: "spot", "まる";
    HALVES: "halves", "はんぶん";
    HOOPS: "hoops", "よこじま";
    QUARTERS: "quarters", "いちまつ";
}

const NAME_HEIGHT: f32 = 60.0;
const TILE_HEIGHT: f32 = 52.0;

/// A whole set in as few even rows as leave every tile wide enough to touch.
fn grid(count: usize, width: f32) -> Grid {
    let most = (((width + GAP) / (TOUCH + GAP)) as usize).max(1);
    let columns = (1..=most).rfind(|&columns| count.is_multiple_of(columns)).unwrap_or(1);
    Grid { count, columns, tile_height: TILE_HEIGHT }
}

/// Draws one choice, and returns the square for its picture.
fn choice(ui: &mut Ui<Control>, tile: Rect, edit: Edit, name: [&Text; 2], is_chosen: bool) -> Rect {
    let button = Button::new(Control::Edit(edit), NAMED.with(&[name[0], name[1]])).chosen(is_chosen);
    button.draw_blank(ui, tile).0.inset(5.0).fit(1.0)
}

fn draw_name(ui: &mut Ui<Control>, rect: Rect, club: &Club) {
    let (mut face, ink) =
        Button::new(Control::Rename, NAMED.with(&[&TEAM_NAME, &club.name()])).draw_blank(ui, rect);
    figure::badge(ui, *club, square(face.cut_left(rect.h + GAP).center(), rect.h - 14.0));
    ui.tinted(Icon::Pencil, square(face.cut_right(TOUCH).center(), 22.0), ink);
    ui.one_line(club.name(), face, Ink::new(22.0, ink).left());
}

pub fn draw(ui: &mut Ui<Control>, page: Rect, club: &Club) {
    let [animals, colours, patterns] =
        [Animal::ALL.len(), Colours::ALL.len(), Pattern::ALL.len()].map(|count| grid(count, page.w));
    let height = NAME_HEIGHT + 3.0 * CAPTION + animals.height() + colours.height() + patterns.height();
    ui.scroll(Page::Look, page, height, None, |ui, mut rest| {
        draw_name(ui, rest.cut_top(NAME_HEIGHT), club);
        tiles::caption(ui, rest.cut_top(CAPTION), ANIMAL);
        animals.draw(ui, rest.cut_top(animals.height()), Animal::ALL, |ui, tile, animal| {
            let room =
                choice(ui, tile, Edit::Animal(animal), [&ANIMAL, &animal.title()], animal == club.animal);
            figure::head(ui, Club { animal, ..*club }, room.inset(-2.0));
        });
        tiles::caption(ui, rest.cut_top(CAPTION), COLOURS);
        colours.draw(ui, rest.cut_top(colours.height()), Colours::ALL, |ui, tile, colours| {
            let name = &[RED, BLUE, PURPLE, WHITE, NAVY, MINT, YELLOW, PINK][colours as usize];
            let room =
                choice(ui, tile, Edit::Colours(colours), [&COLOURS, name], colours == club.kit.colours);
            ui.art(Shirt(Kit { colours, ..club.kit }), room);
        });
        tiles::caption(ui, rest.cut_top(CAPTION), PATTERN);
        patterns.draw(ui, rest.cut_top(patterns.height()), Pattern::ALL, |ui, tile, pattern| {
            let name = &[PLAIN, STRIPES, CHEVRON, SASH, SPOT, HALVES, HOOPS, QUARTERS][pattern as usize];
            let room =
                choice(ui, tile, Edit::Pattern(pattern), [&PATTERN, name], pattern == club.kit.pattern);
            ui.art(Shirt(Kit { pattern, ..club.kit }), room);
        });
    });
}
