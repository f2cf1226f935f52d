//! The files, and queries as the scene runs them. `scripts/measures/shogi-solve` checks every value.

use std::collections::BTreeSet;

use goraku::games::shogi::rules::{Position, Shogi};
use goraku::games::shogi::solver::Folder;
use goraku::games::shogi::study::{move_values, perfect_move};
use goraku::games::shogi::tablebase::{
    Answer, Catalogue, Chunk, DamagedFile, FileId, NAME, Tablebase, Value, covers,
};
use goraku::play::{Step, Thinker};

use crate::solved::{FOLDER, ask, rows};

fn start() -> Shogi {
    Shogi::new(Position::start())
}

fn load(tablebase: &Tablebase, chunks: &[Chunk]) {
    chunks.iter().for_each(|&chunk| tablebase.insert(chunk, FOLDER.read(chunk).unwrap()).unwrap());
}

#[test]
fn values_and_best_moves_match_the_solved_positions() {
    for row in rows().step_by(15) {
        let moves = ask(|tablebase| move_values(tablebase, &row.game));
        let names = |keep: &dyn Fn(Value) -> bool| -> BTreeSet<String> {
            moves.iter().filter(|each| keep(each.verdict.value)).map(|each| each.played.to_string()).collect()
        };
        let position = row.game.position();
        assert_eq!(moves[0].verdict.value, row.value, "{position}");
        assert!(moves.is_sorted_by(|a, b| a.verdict.value >= b.verdict.value));
        assert!(moves.len() == position.moves().len() && moves.iter().all(|each| each.verdict.is_exact));
        assert!(names(&|value| value == row.value).iter().eq(&row.best), "{position}");
        if row.value >= Value::Draw {
            assert!(
                names(&|value| value.outcome() == row.value.outcome()).iter().eq(&row.keeping),
                "{position}"
            );
        }
    }
}

/// Browsers keep files for ever, so other bytes need another name.
#[test]
fn the_name_stands_for_these_very_bytes() {
    let checksum = |file| u64::from_le_bytes(*FOLDER.read(file).unwrap().first_chunk().unwrap());
    assert_eq!(
        (NAME, FileId::all().map(checksum).fold(0, u64::wrapping_add)),
        ("shogi-2", 0xe628_4c61_a009_3a17)
    );
}

#[test]
fn a_damaged_cut_swapped_or_foreign_file_is_refused() {
    let (tablebase, files): (_, Vec<FileId>) = (Tablebase::default(), FileId::all().collect());
    for index in [0, 1, 434, files.len() - 2] {
        let (file, good) = (files[index], FOLDER.read(files[index]).unwrap());
        let mut bad = vec![
            Vec::new(),
            good[..5].to_vec(),
            good[..20].to_vec(),
            good[..good.len() - 1].to_vec(),
            [&good[..], b"\n"].concat(),
            FOLDER.read(files[index + 1]).unwrap(),
            b"<!doctype html><title>404 Not Found</title>".repeat(50),
        ];
        for at in [0, 9, good.len() / 2, good.len() - 1] {
            bad.push(good.clone());
            bad.last_mut().unwrap()[at] ^= 4;
        }
        for bytes in bad {
            assert_eq!(tablebase.insert(file, bytes), Err(DamagedFile));
        }
        assert!(!tablebase.contains(file));
        assert!(tablebase.insert(file, good).is_ok() && tablebase.contains(file));
    }
}

#[test]
fn the_coach_names_all_its_files_at_once_and_goes_on_when_they_come() {
    for row in rows().filter(|row| row.value.plies() > 20).step_by(100) {
        let tablebase = Tablebase::default();
        let query = move_values(&tablebase, &row.game);
        let Answer::Needs(files) = query.clone().finish() else { panic!("nothing is loaded") };
        assert_eq!(BTreeSet::from_iter(&files).len(), files.len());
        load(&tablebase, &files[..1]);
        assert_eq!(query.clone().finish(), Answer::Needs(files[1..].to_vec()));
        load(&tablebase, &files[1..]);
        assert_eq!(query.clone().finish(), Answer::Ready(ask(|tablebase| move_values(tablebase, &row.game))));
    }
}

#[test]
fn neither_slicing_nor_forgetting_files_changes_an_answer() {
    for (row, nodes) in rows().step_by(500).zip([1, 7, 500].into_iter().cycle()) {
        let tablebase = Tablebase::with_capacity(0);
        let mut query = perfect_move(&tablebase, &row.game, 3);
        let choice = loop {
            match query.step(nodes) {
                Step::Working => {}
                Step::Done(Answer::Needs(files)) => load(&tablebase, &files),
                Step::Done(answer) => break answer,
            }
        };
        assert_eq!(choice, Answer::Ready(ask(|tablebase| perfect_move(tablebase, &row.game, 3))));
    }
}

#[test]
fn the_catalogue_finds_and_checks_each_block_that_the_perfect_player_asks_for() {
    let bytes = std::fs::read(FOLDER.path().join(Catalogue::NAME)).unwrap();
    let catalogue = Catalogue::read(&bytes).unwrap();
    assert!(Catalogue::read(&bytes[1..]).is_err() && Catalogue::read(&vec![0; bytes.len()]).is_err());
    for row in rows().filter(|row| row.value.plies() > 20).step_by(100) {
        let query = perfect_move(&Tablebase::default(), &row.game, 3).finish();
        let Answer::Needs(chunks) = query else { panic!("nothing is loaded") };
        assert!(chunks.len() > 1 && matches!(chunks[0], Chunk::File(_)), "the model comes first, and whole");
        for &chunk in &chunks[1..] {
            let Chunk::Block(block) = chunk else { panic!("the rest are blocks") };
            let mut bytes = FOLDER.read(chunk.file()).unwrap()[catalogue.range(block)].to_vec();
            assert!(bytes == FOLDER.read(chunk).unwrap() && catalogue.accepts(block, &bytes));
            bytes[0] ^= 1;
            assert!(!catalogue.accepts(block, &bytes));
        }
    }
}

#[test]
fn memory_is_bounded_and_the_oldest_files_go_first() {
    let (tablebase, files): (_, Vec<Chunk>) =
        (Tablebase::with_capacity(300_000), FileId::all().skip(1).map(Chunk::File).collect());
    load(&tablebase, &files);
    let kept: Vec<Chunk> = FileId::all().map(Chunk::File).filter(|&file| tablebase.contains(file)).collect();
    assert!(files.ends_with(&kept));
    assert!(
        (200_000..=300_000)
            .contains(&kept.iter().map(|&file| FOLDER.read(file).unwrap().len()).sum::<usize>())
    );
}

#[test]
fn files_fetched_ahead_are_few_and_serve_the_likeliest_move() {
    let tablebase = Tablebase::default();
    let files = tablebase.chunks_ahead(&Position::start());
    assert!((2..=5).contains(&files.len()), "{files:?}");
    load(&tablebase, &files);
    let capture = Position::start().moves().into_iter().find(|legal| legal.to_string() == "b2b3").unwrap();
    assert_eq!(tablebase.chunks_ahead(&Position::start()), []);
    assert_eq!(tablebase.files_for(&[Position::start().after(capture)]), []);
}

#[test]
fn a_position_short_of_pieces_is_not_covered() {
    let (tablebase, game) = (Tablebase::default(), Shogi::new("gle/3/1C1/ELG[] w".parse().unwrap()));
    assert!(covers(start().position()) && !covers(game.position()));
    assert_eq!(move_values(&tablebase, &game).finish(), Answer::NotCovered);
    assert_eq!(perfect_move(&tablebase, &game, 0).finish(), Answer::NotCovered);
    assert_eq!(tablebase.chunks_ahead(game.position()), []);
}

#[test]
fn a_folder_is_complete_only_with_its_marker_and_every_file_sound() {
    let path =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("tablebase-{}", std::process::id()));
    let (folder, last) = (Folder::new(&path), FileId::all().last().unwrap());
    let copy = |name: &str| _ = std::fs::copy(FOLDER.path().join(name), path.join(name)).unwrap();
    std::fs::create_dir_all(&path).unwrap();
    FileId::all().for_each(|file| copy(&file.name()));
    assert!(!folder.is_complete());
    copy("complete");
    assert!(folder.is_complete());
    let mut solving = folder.solve_in_background();
    std::iter::repeat_with(|| solving.take()).flatten().next().unwrap().unwrap();
    assert!(solving.progress() == 0.0 && solving.take().is_none());
    assert!(path.join(Catalogue::NAME).exists(), "a folder from the first release gains it without a solve");
    std::fs::write(path.join(last.name()), "cut").unwrap();
    assert!(!folder.is_complete() && folder.read(last).unwrap_err().to_string().contains("damaged"));
    std::fs::remove_dir_all(&path).unwrap();
}
