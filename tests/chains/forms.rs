//! The forms that people build: recognising them, finishing them, and holding the builder to one.

use goraku::games::chains::ai::{Adviser, Form, Style, play_solo};
use goraku::games::chains::rules::field::{COLUMNS, Cell, Colour, Field, Spot};
use goraku::games::chains::rules::{Colours, Level, Pair, place};
use goraku::play::{Rng, Thinker};

const EXAMPLES: [(Form, &str); 3] = [
    (Form::Gtr, "RB..../RRB.../BBY..."),
    (Form::Stairs, ".BY.../.RBY../.RBY../.RBY.."),
    (Form::Sandwich, ".BY.../.RBY../RBYG../RBYG.."),
];

fn field(text: &str) -> Field {
    text.parse().unwrap()
}

/// The field with each column moved to another.
fn moved(from: &Field, column: impl Fn(u8) -> u8) -> Field {
    let mut field = Field::default();
    from.cells().for_each(|(spot, cell)| field.set(Spot { column: column(spot.column), ..spot }, cell));
    field
}

/// The wanted cells as column, row and colour, counted from 1, with `?` for a colour yet to be chosen.
fn wanted(form: Form, text: &str) -> Option<String> {
    let cells = form.fit(&field(text))?.wanted().map(|(spot, colour)| {
        format!("{}{}{}", spot.column + 1, spot.row + 1, colour.map_or('?', Colour::letter))
    });
    Some(cells.collect::<Vec<_>>().join(" "))
}

#[test]
fn each_form_stands_in_its_own_example_and_its_mirror_image_only() {
    for (built, text) in EXAMPLES {
        for field in [field(text), moved(&field(text), |column| COLUMNS - 1 - column)] {
            assert_eq!(Form::ALL.map(|form| form.stands_in(&field)), Form::ALL.map(|form| form == built));
        }
    }
}

#[test]
fn gtr_keeps_to_a_corner_and_the_others_may_move_along_the_floor() {
    for (form, text) in EXAMPLES {
        for shift in [1, 2] {
            assert_eq!(form.stands_in(&moved(&field(text), |column| column + shift)), form != Form::Gtr);
        }
        assert!(!form.stands_in(&field(&format!("{text}/######"))), "{form:?} is off the floor");
    }
    assert!(!Form::Stairs.stands_in(&field("BY..../RBY.../RBY.../RBY...")));
}

#[test]
fn links_that_touch_differ_in_colour_and_the_others_need_not() {
    assert!(!Form::Gtr.stands_in(&field("RR..../RRR.../RRY...")));
    assert!(Form::Stairs.stands_in(&field(".BR.../.RBR../.RBR../.RBR..")));
}

#[test]
fn a_fit_wants_the_rest_in_the_colours_that_the_player_chose() {
    assert_eq!(wanted(Form::Gtr, "GG....").unwrap(), "12? 13? 22? 23G 32G");
    assert_eq!(wanted(Form::Gtr, ".....P/....YY").unwrap(), "52P 63P 42Y 53Y");
    assert_eq!(wanted(Form::Stairs, "..B.../..R.../..RB../..RBY.").unwrap(), "43B 44Y 52Y 53Y");
    assert_eq!(wanted(Form::Gtr, "RB..../RRB.../BBY...").unwrap(), "");
}

#[test]
fn a_form_is_spoilt_by_a_wrong_colour_by_garbage_or_by_a_blob_that_would_pop_it() {
    // The right corner is spoilt in each, so that only the left one is in question.
    assert!(wanted(Form::Gtr, "BBY..#").is_some());
    for text in ["BR...#", "B#...#", "BBB..#", "B...../BB...#"] {
        assert_eq!(wanted(Form::Gtr, text), None, "{text}");
    }
}

#[test]
fn a_form_fires_only_from_its_first_link() {
    for (form, text, links, fires) in [
        (Form::Gtr, "R...../RB..../RRB.../BBY...", 2, true),
        (Form::Gtr, ".B..../RBB.../RRB.../BBY...", 1, false),
        (Form::Gtr, "RB..../RRB.YY/BBG.YY", 1, false),
        (Form::Gtr, ".....R/RB..BR/RRBYRR/BBYGBB", 1, false),
        (Form::Gtr, ".....G/RB..YG/RRBYGG/BBYRYY", 2, true),
        (Form::Stairs, ".BY.../.RBY../.RBY../RRBY..", 3, true),
        (Form::Stairs, ".BY.../.RBY../.RBY../.RBYY.", 1, false),
        (Form::Sandwich, ".BY.../RRBY../RBYG../RBYG..", 3, true),
        (Form::Sandwich, ".BY.../.RBY../RBYGG./RBYGG.", 1, false),
    ] {
        let field = field(text);
        assert!(form.stands_in(&field), "{text}");
        assert_eq!(({ field }.resolve().length, form.fires_in(&field)), (links, fires), "{text}");
    }
}

#[test]
fn giving_a_fit_the_cells_that_it_wants_makes_the_form_stand() {
    let (mut rng, mut finished) = (Rng::new(1), 0);
    for _ in 0..2_000 {
        let mut field = Field::default();
        for _ in 0..rng.below(12) {
            field.stack(rng.below(COLUMNS.into()) as u8, Cell::Blob(Colour::ALL[rng.below(4)]));
        }
        for form in Form::ALL {
            let Some(fit) = form.fit(&field) else { continue };
            assert_eq!(fit.wanted().count() as u32, fit.missing());
            if fit.wanted().all(|(_, colour)| colour.is_some()) {
                let mut field = field;
                for (spot, colour) in fit.wanted() {
                    assert_eq!(field.get(spot), Cell::Empty);
                    field.set(spot, Cell::Blob(colour.unwrap()));
                }
                assert!(form.stands_in(&field), "{form:?} in {field}");
                finished += 1;
            }
        }
    }
    assert!(finished > 100, "{finished}");
}

fn narrow(form: Form) -> Style {
    Style { width: 12, depth: 10, futures: 3, form: Some(form), ..Style::solo(Level::Five) }
}

#[test]
fn advice_finishes_the_form_that_the_player_began() {
    let begun = field("....RR/...YBB");
    let pairs = [(Colour::Blue, Colour::Blue), (Colour::Red, Colour::Green), (Colour::Yellow, Colour::Green)]
        .map(|(pivot, partner)| Pair { pivot, partner });
    let style = Style { depth: pairs.len(), ..narrow(Form::Gtr) };
    let built = (0..pairs.len()).fold(begun, |field, index| {
        let advice = Adviser::with_style(&field, &pairs[index..], Colours::Four, style).finish().unwrap();
        place(&field, pairs[index], advice.placement)
    });
    assert!(Form::Gtr.stands_in(&built), "{built}");
}

#[test]
fn a_narrow_builder_fires_long_chains_through_each_form() {
    for form in Form::ALL {
        let games = (0..5).map(|seed| play_solo(seed, narrow(form)));
        let good = games.filter(|solo| solo.chain.length >= 8 && form.fires_in(&solo.field)).count();
        assert!(good >= 4, "{form:?} in {good} of 5");
    }
}
