//! What must hold of each reader, whatever it is given. The property tests and `fuzz/` both call these.
//!
//! Each panics on a fault, and otherwise says whether the text was accepted.

use goraku::games;
use goraku::games::chains::rules::Replay;
use goraku::games::chains::rules::field::{Field, Rows};
use goraku::games::chains::study::custom::{CustomAttempt, Solver};
use goraku::games::chains::study::puzzles::Attempt;
use goraku::games::chains::study::{LabPosition, LabVersion, Move, StudyLink};
use goraku::games::chains::{Chains, study::import};
use goraku::games::concentration::Concentration;
use goraku::games::shogi;
use goraku::games::shogi::rules::{Opponent, Position, Shogi};
use goraku::games::shogi::study::notation::{write_kif, write_pgn};
use goraku::games::soccer;
use goraku::games::soccer::rules::{Club, Entrant, Fixture, Match, statistics};
use goraku::games::soccer::study::Cup;
use goraku::games::tactics;
use goraku::games::tactics::rules::Level;
use goraku::games::tactics::study::expedition::Expedition;
use goraku::games::tactics::study::{Mode, Setup, Tactics};
use goraku::play::saves::backup::Backup;
use goraku::play::saves::envelope;
use goraku::play::{Found, Game, Language, Link, MAX_TEXT_BYTES, Record, Text, Thinker};
use serde::Deserialize;

/// In characters. A message quotes only the start of what it refuses.
const LONGEST_MESSAGE: usize = 400;

fn accepted<T>(result: Result<T, impl Into<Text>>, check: impl FnOnce(T)) -> bool {
    let Err(problem) = result.map(check).map_err(Into::<Text>::into) else { return true };
    for language in [Language::English, Language::Japanese] {
        let message = problem.get(language);
        assert!((1..=LONGEST_MESSAGE).contains(&message.chars().count()), "{message}");
    }
    false
}

fn posted(link: &Link) -> Link {
    link.to_string().parse().expect("a link of ours can be read")
}

/// The link that a record writes opens the same game, and so does undoing and redoing it.
fn check_record<G: Game>(mut record: Record<G>) {
    let (link, report) = (record.link(), record.state().report());
    let again = Record::<G>::from_link(&posted(&link)).expect("a record's own link opens");
    assert_eq!((again.link(), again.state().report()), (link, report.clone()));
    record.seek(0);
    record.seek(usize::MAX);
    assert_eq!(record.state().report(), report);
}

fn check_lab_position(position: LabPosition) {
    let again = LabPosition::from_link(&posted(&position.link())).expect("the lab's own link opens");
    assert_eq!(StudyLink::Lab(again.into()).report(), StudyLink::Lab(position.into()).report());
}

/// Any answer that the solver gives solves the puzzle.
fn check_custom_puzzle(mut record: Record<CustomAttempt>) {
    check_record(record.clone());
    let solver = Solver::new(record.state(), 1, 2000).filter(|_| !record.state().has_ended());
    if let Some(line) = solver.and_then(|mut solver| solver.finish().lines.pop()) {
        line.into_iter().for_each(|at| drop(record.play(Move(at)).expect("the solver's moves are legal")));
        assert!(record.state().is_solved());
    }
}

/// Whatever the one door finds is a link that comes through it again unchanged.
pub fn pasted(text: &str) -> bool {
    let is_found = |expected| {
        accepted(games::read_text(text, expected), |Found { link: found, .. }| {
            // A link that its game refuses may hold anything.
            if link(&found.to_string()) && found.to_string().len() <= MAX_TEXT_BYTES {
                let again =
                    games::read_text(&format!("(https://example.org/{found})."), None).expect("it is found");
                assert_eq!(games::replay(&again.link), games::replay(&found));
            }
        })
    };
    [Some(Shogi::NAME), Some(Chains::NAME), None].map(is_found)[2]
}

pub fn link(text: &str) -> bool {
    let mut is_opened = false;
    accepted(text.parse(), |link: Link| {
        is_opened = match link.game() {
            Shogi::NAME => accepted(Record::<Shogi>::from_link(&link), check_record),
            Concentration::NAME => accepted(Record::<Concentration>::from_link(&link), check_record),
            Tactics::NAME if Mode::of(&link) == Ok(Some(Mode::Expedition)) => {
                accepted(Record::<Expedition>::from_link(&link), check_record)
            }
            Tactics::NAME => accepted(Record::<Tactics>::from_link(&link), check_record),
            Chains::NAME if StudyLink::claims(&link) => {
                accepted(StudyLink::read(&link), |study| match study {
                    StudyLink::Lab(position) => check_lab_position(*position),
                    StudyLink::Custom(record) => check_custom_puzzle(*record),
                    StudyLink::Puzzle(record) => check_record::<Attempt>(*record),
                    StudyLink::Practice(record) => check_record(*record),
                    StudyLink::School | StudyLink::Puzzles => {}
                })
            }
            Chains::NAME => accepted(Record::<Chains>::from_link(&link), |record| {
                let mut replay = Replay::new(&record);
                replay.seek(replay.length());
                assert_eq!(replay.state().report(), record.state().report());
                check_record(record);
            }),
            Fixture::NAME => accepted(Fixture::from_link(&link), |fixture| {
                assert_eq!(Fixture::from_link(&posted(&fixture.link())), Ok(fixture));
            }),
            _ => accepted(goraku::games::replay(&link), drop),
        };
    });
    is_opened
}

pub fn fen(text: &str) -> bool {
    accepted(text.parse(), |position: Position| {
        assert_eq!(position.to_string().parse(), Ok(position));
        for legal in Shogi::new(position).legal_moves() {
            let after = position.after(legal);
            assert!(after.ending().is_some() || after.to_string().parse() == Ok(after), "{after}");
        }
    })
}

/// A shogi game in any notation, alone or inside a link. One that is read can be written and read again.
pub fn record(text: &str) -> bool {
    let check = |Found { link, .. }| {
        let Ok(game) = Record::<Shogi>::from_link(&link) else { return };
        let is_played = !game.line().is_empty() && game.setup().opponent == Opponent::Human;
        for written in [write_kif(&game), write_pgn(&game)].into_iter().filter(|_| is_played) {
            let again =
                (shogi::study::READER.text)(&written, false).expect("it is a record").expect("it opens");
            assert_eq!(
                Record::<Shogi>::from_link(&again.link).ok().map(|again| again.link()),
                Some(game.link())
            );
        }
    };
    for key in ["moves", "fen", "edit"] {
        let mut link = Link::new(Shogi::NAME);
        link.set(key, text);
        accepted(games::read_link(link), check);
    }
    accepted((shogi::study::READER.text)(text, true).expect("an expected text is answered"), check)
}

/// A Chains field in any form that can be pasted, other simulators' links included.
pub fn field(text: &str) -> bool {
    let read = |rows| {
        accepted(import::read(text, rows), |field| {
            assert_eq!(Field::read_unsettled(&field.to_string(), field.rows()), Ok(field));
            check_lab_position(LabPosition::new(field, 0));
        })
    };
    let is_field = [Rows::Ten, Rows::Twelve].map(read).contains(&true);
    custom_puzzle(text) || is_field
}

/// Another simulator's link with its pairs, moves and goal, or Goraku's own link to the same.
pub fn custom_puzzle(text: &str) -> bool {
    let mut is_opened = false;
    accepted(games::read_text(text, Some(Chains::NAME)), |found| is_opened = link(&found.link.to_string()));
    is_opened
}

pub fn level(text: &str) -> bool {
    accepted(text.parse::<Level>().map_err(Text::from), |level| {
        assert_eq!(level.to_string().parse::<Level>().ok().as_ref(), Some(&level));
        let mut record = Record::<Tactics>::new(Setup::new(level).expect("a level that was read is valid"));
        if !record.state().is_over() {
            record.play(tactics::ai::end_turn(record.state())).expect("a turn can be ended");
        }
        check_record(record);
    })
}

/// A team's file or code gives a team that is written down unchanged, and that can play.
pub fn team(text: &str) -> bool {
    let check = |club: Club| {
        assert_eq!((club.to_string().parse(), Club::from_code(&club.code())), (Ok(club), Ok(club)));
        let mut game = Match::new(Fixture::new(0, Entrant::Made(club), Entrant::Made(club)));
        (0..240).for_each(|_| drop(soccer::ai::tick(&mut game)));
        assert!(game.ball().at.is_finite());
    };
    accepted(text.parse(), check) | accepted(Club::from_code(text), check)
}

/// The saves that hold more than links and plain choices. `tests/browser/saves.test.js` damages them all.
pub fn save(text: &str) -> bool {
    let Ok(data) = &envelope::open(text).map(|envelope| envelope.data) else { return false };
    let game = Match::deserialize(&data["notes"]["game"]).map(|mut game| {
        for _ in 0..120 {
            soccer::ai::tick(&mut game);
        }
        let again: Match = serde_json::from_value(serde_json::json!(game)).expect("a match's own save opens");
        assert_eq!(statistics::report(&again), statistics::report(&game));
    });
    let cup =
        Cup::deserialize(data).map(|cup| assert_ne!(cup.next_fixture().is_some(), cup.champion().is_some()));
    let lab = [&data["notebook"]["pages"], &data["notes"]["versions"]].map(|versions| {
        let versions = Vec::<LabVersion>::deserialize(versions).unwrap_or_default();
        for version in &versions {
            assert!(version.step() <= version.position.pops().len());
            check_lab_position(version.position);
        }
        !versions.is_empty()
    });
    let record = data["link"].as_str().is_some_and(link);
    game.is_ok() | cup.is_ok() | lab.contains(&true) | record
}

pub fn backup(text: &str) -> bool {
    accepted(Backup::read(text), |backup| assert_eq!(Backup::read(&backup.write()), Ok(backup)))
}
