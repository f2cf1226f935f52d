//! The lessons, practice, the meter and the teacher.

use goraku::games::chains::ai::Form;
use goraku::games::chains::rules::field::{Cell, Colour, Field, Spot};
use goraku::games::chains::rules::{Colours, Queue, place, placements};
use goraku::games::chains::study::practice::{
    Effect, Failure, Practice, PracticeSetup, Reason, Teacher, Verdict, form_in,
};
use goraku::games::chains::study::school::{Lesson, LessonGoal, Stage};
use goraku::games::chains::study::{Move, Potential, write_pairs};
use goraku::play::{Game, Record, Rng, Step, Thinker};

fn field(text: &str) -> Field {
    text.parse().unwrap()
}

fn open(keys: &str) -> Result<Record<Practice>, String> {
    Record::from_link(&format!("#/chains?{keys}").parse().unwrap()).map_err(|error| error.to_string())
}

fn state(keys: &str) -> Practice {
    open(keys).unwrap().state().clone()
}

fn after(practice: &Practice, played: Move) -> Practice {
    let mut next = practice.clone();
    next.apply(&played).unwrap();
    next
}

#[test]
fn every_guided_lesson_starts_empty_and_passes_on_the_pairs_that_it_deals() {
    for (lesson, links) in Lesson::ALL.into_iter().zip([3, 3, 3, 5, 7, 10, 4, 4, 5]) {
        for seed in 0..40 {
            let mut record = Record::<Practice>::new(PracticeSetup::lesson(lesson, Stage::Guided, seed));
            assert!(record.state().field.is_empty());
            while let Some(deal) = record.state().deal {
                record.play(Move(deal.placement)).unwrap();
            }
            let end = record.state();
            assert_eq!((end.verdict, end.best), (Some(Verdict::Passed), links), "{}", record.link());
            assert_eq!(Record::<Practice>::from_link(&record.link()).unwrap().state().field, end.field);
        }
    }
}

#[test]
fn the_ghost_follows_a_player_who_puts_each_pair_anywhere_that_it_fits() {
    for lesson in Lesson::ALL {
        for seed in 0..12 {
            let (mut rng, shape) = (Rng::new(seed), lesson.shape());
            let mut practice = Practice::start(&PracticeSetup::lesson(lesson, Stage::Guided, seed));
            while let Some(deal) = practice.deal {
                let advised = after(&practice, Move(deal.placement));
                let is_as_good = |next: &Practice| {
                    next.verdict == advised.verdict
                        && shape.missing(&next.field) <= shape.missing(&advised.field)
                };
                let all = placements(&practice.field).map(|placement| after(&practice, Move(placement)));
                practice = rng.pick(&all.filter(is_as_good).collect::<Vec<_>>()).unwrap().clone();
            }
            assert_eq!(practice.verdict, Some(Verdict::Passed), "{lesson:?} {seed} {}", practice.field);
        }
    }
}

#[test]
fn the_ghost_takes_the_colours_in_the_field_and_shows_the_trigger_last() {
    let shape = Lesson::Gtr.shape();
    for (text, colour) in [("GG....", Colour::Green), ("RR....", Colour::Red)] {
        let cells = shape.ghost(&field(text)).unwrap().cells;
        assert_eq!(cells.len(), 9);
        assert!(cells.iter().all(|cell| cell.colour == (cell.link == 2).then_some(colour)));
    }
    let ready = shape.ghost(&field("RBY.../RRBY../BBYY..")).unwrap();
    assert_eq!((ready.is_ready, ready.cells.len()), (true, 1));
    assert_eq!((ready.cells[0].spot, ready.cells[0].colour), (Spot { column: 0, row: 3 }, Some(Colour::Red)));
    for spoilt in ["RB....", "R...../RR....", "G...../RBY.../RRBY../BBYY..", "..YYY."] {
        assert_eq!(shape.ghost(&field(spoilt)), None, "{spoilt}");
    }
}

#[test]
fn each_guided_form_would_pass_its_own_test() {
    // Both joints of a GTR are sandwiches.
    for (form, passes) in
        Form::ALL.into_iter().zip([[true, false, true], [false, true, false], [false, false, true]])
    {
        let mut practice = Practice::start(&PracticeSetup::lesson(Lesson::about(form), Stage::Guided, 0));
        let mut fired = practice.field;
        while let Some(deal) = practice.deal {
            fired = place(&practice.field, deal.pair, deal.placement);
            practice = after(&practice, Move(deal.placement));
        }
        assert_eq!(Form::ALL.map(|other| LessonGoal::has_form(other, &fired)), passes);
    }
}

/// `scripts/measure chains-school` runs this with more seeds.
#[test]
fn the_teacher_s_advice_passes_every_test() {
    let seeds = std::env::var("SCHOOL_SEEDS").map_or(1, |count| count.parse().unwrap());
    for lesson in Lesson::ALL {
        for seed in 0..seeds {
            let mut record = Record::<Practice>::new(PracticeSetup::lesson(lesson, Stage::Test, seed));
            assert_eq!(record.state().pairs(), Queue::new(seed, Colours::Four).visible(0));
            assert_eq!(record.state().ghost(), None);
            while let Some(plan) = Teacher::new(record.state(), Form::Gtr).finish() {
                record.play(Move(plan.steps[0].1)).unwrap();
                assert!(record.state().placed < 60, "{}", record.link());
            }
            assert_eq!(record.state().verdict, Some(Verdict::Passed), "{}", record.link());
        }
    }
}

#[test]
fn advice_is_up_to_three_real_pairs_in_the_form_and_its_reason_is_true() {
    for form in Form::ALL {
        let mut practice = state("practice=1&seed=5");
        for _ in 0..12 {
            let plan = Teacher::new(&practice, form).finish().unwrap();
            let pairs: Vec<_> = plan.steps.iter().map(|step| step.0).collect();
            assert!(!pairs.is_empty() && practice.pairs().starts_with(&pairs));
            let end = plan.steps.iter().fold(practice.clone(), |state, step| after(&state, Move(step.1)));
            match plan.reason {
                Reason::Fires(links) => assert_eq!(end.last_chain.length, links),
                Reason::Lengthens(links) => assert_eq!(Potential::links(&end.field), links),
                Reason::FinishesForm(form) => assert!(form.stands_in(&end.field)),
                Reason::Spares(links) => {
                    assert_eq!([&practice, &end].map(|it| Potential::links(&it.field)), [links; 2])
                }
                Reason::Joins => assert!(Potential::links(&end.field) >= Potential::links(&practice.field)),
                _ => assert!(end.last_chain.length < 2),
            }
            assert_eq!(plan.form, Some(form), "{}", practice.field);
            practice = after(&practice, Move(plan.steps[0].1));
        }
        assert!(form.stands_in(&practice.field), "{form:?} {}", practice.field);
    }
}

#[test]
fn advice_does_not_depend_on_how_its_work_is_sliced() {
    let practice = state("practice=1&seed=2&moves=1r,1r");
    let mut teacher = Teacher::new(&practice, Form::Gtr);
    let sliced = loop {
        if let Step::Done(plan) = teacher.step(500) {
            break plan;
        }
    };
    assert_eq!(sliced, Teacher::new(&practice, Form::Gtr).finish());
}

#[test]
fn the_player_s_own_form_is_advised_whatever_is_chosen() {
    assert_eq!(form_in(&Field::default(), Form::Sandwich), Some(Form::Sandwich));
    assert_eq!(form_in(&field(".B..../.RB.../.RBY../.RBY.."), Form::Gtr), Some(Form::Stairs));
    assert_eq!(form_in(&field("....BR/...BRR/...YBB"), Form::Stairs), Some(Form::Gtr));
    assert_eq!(form_in(&field("RBYGRB/######"), Form::Gtr), None);
}

#[test]
fn the_meter_finds_the_longest_chain_that_any_three_blobs_would_fire() {
    for seed in 0..60 {
        let (mut rng, mut practice) = (Rng::new(seed), state(&format!("practice=1&seed={seed}")));
        for _ in 0..14 {
            let all: Vec<_> = placements(&practice.field).collect();
            if practice.apply(&Move(*rng.pick(&all).unwrap())).is_err()
                || practice.field.heights().contains(&10)
            {
                break;
            }
            let tried = (0..6).flat_map(|column| Colour::ALL.map(|colour| (column, colour))).map(
                |(column, colour)| {
                    let mut field = practice.field;
                    let mut links = (0..3).map(|_| {
                        field.stack(column, Cell::Blob(colour));
                        { field }.resolve().length
                    });
                    links.find(|&links| links > 0).unwrap_or(0)
                },
            );
            if practice.field.heights().iter().all(|&height| height < 10) {
                assert_eq!(
                    Some(Potential::links(&practice.field)),
                    tried.max().map(|links| if links < 2 { 0 } else { links }),
                    "{}",
                    practice.field
                );
            }
        }
    }
}

#[test]
fn the_meter_tells_breaking_from_lengthening_and_firing() {
    let effect = |pair: &str, at: &str| {
        let practice = state(&format!("practice=1&field=RBY.../RRBY../BBYY..&pairs={pair}"));
        let (pair, Move(placement)) = (practice.pairs()[0], at.parse().unwrap());
        let effect = Effect::of(&practice.field, pair, placement);
        assert_eq!(effect.fired, place(&practice.field, pair, placement).resolve().length);
        (effect.before, effect.fires(), effect.breaks(), effect.lengthens())
    };
    assert_eq!(effect("RG", "1u"), (3, true, false, false));
    assert_eq!(effect("GY", "1u"), (3, false, true, false));
    assert_eq!(effect("GR", "1u"), (3, false, false, true));
    assert_eq!(effect("GG", "6u"), (3, false, false, false));
}

#[test]
fn an_attack_falls_on_time_less_what_a_chain_cancels() {
    let attacked = |moves: &str| {
        let end = state(&format!(
            "practice=1&field=RBY.../RRBY../BBYY..&pairs=GG,RG&attack=50&after=2&moves={moves}"
        ));
        (end.field.garbage().count(), end.waiting)
    };
    assert_eq!([attacked("6u"), attacked("6u,5u"), attacked("6u,1u")], [(0, 50), (30, 20), (30, 6)]);
}

#[test]
fn a_test_fails_when_garbage_lands_and_a_full_well_takes_no_more_pairs() {
    let mut hit = state("lesson=cancel&test=1&seed=3");
    for column in (1..=6).cycle().take(16) {
        assert_eq!(hit.verdict, None);
        hit = after(&hit, format!("{column}u").parse().unwrap());
    }
    assert_eq!(hit.verdict, Some(Verdict::Failed(Failure::Hit)));
    let full = "practice=1&pairs=RB,RB,RB,RB,RB,RB&moves=3u,3u,3u,3u,3u,3u";
    assert_eq!(state(full).verdict, Some(Verdict::Failed(Failure::Full)));
    assert_eq!(open(&format!("{full},1u")).err().unwrap(), "Move 7, “1u”: No more pairs can be placed.");
}

#[test]
fn links_come_back_whole_and_a_bad_one_says_why() {
    for keys in [
        "v=1&practice=1&field=RB....&pairs=RB,YY&attack=9&after=2&seed=4&colours=5&rows=10&moves=1u",
        "v=1&lesson=floor&test=1&seed=8&moves=2r",
    ] {
        assert_eq!(open(keys).unwrap().link().to_string(), format!("#/chains?{keys}"));
    }
    assert!(
        open("lesson=zigzag")
            .err()
            .unwrap()
            .starts_with("There is no lesson “zigzag”. The lessons are stairs,")
    );
    assert!(open(&format!("practice=1&pairs={}", "RB,".repeat(129))).err().unwrap().contains("128"));
}

#[test]
fn a_lesson_s_link_keeps_its_meaning() {
    let dealt = Lesson::ALL.map(|lesson| {
        let mut record = Record::<Practice>::new(PracticeSetup::lesson(lesson, Stage::Guided, 1));
        let mut pairs = Vec::new();
        while let Some(deal) = record.state().deal {
            pairs.push(deal.pair);
            record.play(Move(deal.placement)).unwrap();
        }
        format!("{} {}", write_pairs(&pairs), record.link())
    });
    assert_eq!(dealt.join("\n"), include_str!("../data/chains/lessons.txt").trim_end());
}
