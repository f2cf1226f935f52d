//! Other programs' game records: the texts of `tests/data/shogi/records.tsv`, in which `\n` is a line
//! break, and random games in each notation.

use goraku::games::shogi::rules::{Action, Draft, Move, Origin, Position, Setup, Shogi, Side, Square};
use goraku::games::shogi::study::READER;
use goraku::games::shogi::study::notation::{book_move, lishogi_address, write_kif, write_pgn};
use goraku::games::{read_text, replay};
use goraku::play::{Found, Game, Link, MAX_TEXT_BYTES, Record, Rng, Text};

/// What a text opens, as the table writes it, and the remarks on it.
fn opened(text: &str) -> Result<(String, String), Text> {
    let Found { link, remarks } = read_text(text, None)?;
    let short = |fen: String| fen.replace(" - - 0 1", "");
    let what = match link.get("edit") {
        Some(fen) => format!("position {}", short(fen.parse::<Draft>()?.to_string())),
        None => {
            let record = Record::<Shogi>::from_link(&link)?;
            let start = Some(record.setup().start).filter(|&start| start != Position::start());
            let start = start.map_or(String::new(), |start| short(format!("{start};")));
            assert_eq!(link.has("review"), !text.contains("#/shogi"), "{text}");
            format!("game {start}{}", record.spell(0..record.line().len()))
        }
    };
    Ok((what, remarks.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")))
}

#[test]
fn each_text_opens_what_it_holds_or_says_why_not() {
    let mut faults = Vec::new();
    for row in include_str!("../data/shogi/records.tsv").lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let (text, expected) = (cells[0].replace("\\n", "\n"), cells[1]);
        let mut forms = vec![format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))];
        forms.extend(
            (!text.starts_with("#/") && !text.contains("```")).then(|| format!("Hi!\n```\n{text}\n```\nBye")),
        );
        for text in forms.into_iter().chain([text]) {
            let outcome = opened(&text).map_err(|problem| problem.to_string());
            let is_right = match (&outcome, expected.strip_prefix("error ")) {
                (Ok((what, remarks)), _) => {
                    what.trim() == expected.trim()
                        && cells.get(2).map_or(remarks.is_empty(), |part| remarks.contains(part))
                }
                (Err(problem), cause) => cause.is_some_and(|cause| problem.contains(cause)),
            };
            faults.extend((!is_right).then(|| format!("{text:?}: {outcome:?}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn other_games_texts_and_plain_words_are_not_claimed() {
    let levels = std::fs::read_dir("assets/tactics")
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.is_file())
        .map(|path| std::fs::read_to_string(path).unwrap());
    let fields = include_str!("../data/fixtures/fields.txt").lines().map(str::to_owned);
    let others = [
        "RRBBGG/PPRRBB/GGPPRR/BBGGPP",
        "goal rout\ntip Try b2b3.\n....\n.#..\nsoldier a1",
        "goal rout/..../.#../soldier a1",
        "See you on 1/2/3 at 3pm, 1-0 to us",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "https://example.org/k1/b2b3/2/l",
        "▲注意 きりんがいます",
    ];
    for text in levels.chain(fields).chain(others.map(str::to_owned)) {
        assert_eq!((READER.text)(&text, false), None, "{text}");
    }
}

/// A game of random moves. Every other one starts from the middle of another, and some end by resignation.
fn random_game(seed: u64) -> Record<Shogi> {
    let (mut rng, mut record) = (Rng::new(seed), Record::<Shogi>::new(Setup::default()));
    let (restart, length) = (if seed.is_multiple_of(2) { 0 } else { rng.below(30) }, 31 + rng.below(60));
    for ply in 0..length {
        if ply == restart && !record.state().is_over() {
            record = Record::new(Setup { start: *record.state().position(), ..Setup::default() });
        }
        // Random play seldom lasts, unless it mostly spares the lions.
        let (position, all) = (*record.state().position(), record.state().legal_moves());
        let quiet: Vec<Move> =
            all.iter().copied().filter(|&legal| position.after(legal).ending().is_none()).collect();
        let Some(&played) = rng.pick(if quiet.is_empty() || ply + 3 > length { &all } else { &quiet }) else {
            break;
        };
        record.play(Action::Move(played)).unwrap();
    }
    if !record.state().is_over() && seed.is_multiple_of(3) {
        record.play(Action::Resign(Side::ALL[rng.below(2)])).unwrap();
    }
    record
}

/// Each move spelt by `spell`, which is given the position before it and where the last move went.
fn spelt(record: &Record<Shogi>, spell: impl Fn(Move, &Position, Option<Square>) -> String) -> Vec<String> {
    let (mut position, mut last, mut words) = (record.setup().start, None, Vec::new());
    for action in record.line() {
        let &Action::Move(played) = action else { break };
        words.push(spell(played, &position, last));
        (position, last) = (position.after(played), Some(played.to()));
    }
    words
}

fn from_the_top(square: Square) -> String {
    format!("{}{}", ['a', 'b', 'c'][usize::from(square.file())], 4 - square.rank())
}

fn tanaka(played: Move, before: &Position, _: Option<Square>) -> String {
    let from = if let Origin::Board(from) = played.origin() { from_the_top(from) } else { "00".into() };
    let piece =
        ["LI", "KI", "ZO", "HI", "NI"][before.after(played).piece_at(played.to()).unwrap().kind.index()];
    format!("{}{from}{}{piece}", ['+', '-'][before.turn().index()], from_the_top(played.to())).to_uppercase()
}

fn clausecker(played: Move, before: &Position, _: Option<Square>) -> String {
    let way = match played.origin() {
        Origin::Board(from) => {
            from_the_top(from) + if before.piece_at(played.to()).is_some() { "x" } else { "-" }
        }
        Origin::Hand(_) => "  *".into(),
    };
    let piece = ['L', 'G', 'E', 'C', 'R'][before.mover(played).kind.index()];
    format!("{piece}{way}{}{}", from_the_top(played.to()), if played.promotes() { "+" } else { "" })
}

fn form_encoded(text: &str) -> String {
    let byte = |byte: u8| match byte {
        b' ' => "+".to_owned(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(byte).collect()
}

fn full_width(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
        .collect()
}

#[test]
fn a_random_game_comes_back_from_each_notation_however_it_travels() {
    for seed in 0..150 {
        let record = random_game(seed);
        let (start, plies) = (record.setup().start, record.state().plies() as usize);
        let listed = |spell: fn(Move, &Position, Option<Square>) -> String, gap| {
            format!("{start}\n{}", spelt(&record, spell).join(gap))
        };
        let whole = [write_kif(&record), write_pgn(&record)].map(|text| (text, record.link()));
        let moves_only = [
            lishogi_address(&record),
            listed(tanaka, "\n"),
            listed(clausecker, "\n"),
            listed(book_move, ""),
            listed(book_move, "、"),
            listed(|played, _, _| played.to_string(), " "),
        ];
        for (text, expected) in whole.into_iter().chain(moves_only.map(|text| (text, record.link_to(plies))))
        {
            let forms = [
                text.replace('\n', " "),
                format!("Here it is: “{text}” Thanks!"),
                format!("> {}", text.replace('\n', "\r\n> ")),
                full_width(&text),
                form_encoded(&text),
                format!("#/shogi?v=1&opponent=human&moves={}", form_encoded(&text)),
            ];
            for text in forms.into_iter().chain([text]) {
                let found = read_text(&text, None).unwrap_or_else(|problem| panic!("{text}: {problem}"));
                assert_eq!(
                    Record::<Shogi>::from_link(&found.link).ok().map(|game| game.link()),
                    Some(expected.clone()),
                    "{text}"
                );
                let is_about_two_tries = |remark: &Text| remark.to_string().contains("first lion to reach");
                assert!(found.remarks.iter().all(is_about_two_tries), "{text}: {:?}", found.remarks);
            }
        }
    }
}

#[test]
fn a_game_is_written_as_the_other_programs_write_it() {
    let game =
        |keys: &str| Record::<Shogi>::from_link(&format!("#/shogi?{keys}").parse().unwrap()).ok().unwrap();
    let kif = write_kif(&game("moves=b2b3,c4b3,C@a2,resign-second"));
    let moves = "   1   ２二ひよこ(23)\n   2   同　ぞう(11)\n   3   ３三ひよこ打\n   4   投了\n";
    assert_eq!(
        kif,
        format!("手合割：どうぶつしょうぎ\n先手：\n後手：\n手数----指手---------消費時間--\n{moves}")
    );
    let pgn = write_pgn(&game("moves=b2b3,b4c3,b3b4,a4a3,b4c4,a3a2"));
    assert!(
        pgn.ends_with(
            "[FEN \"gle/1c1/1C1/ELG[-] w 0 1\"]\n[SetUp \"1\"]\n\n1. Cxb3 Lc3 2. Cb4=H Ga3 3. Hxc4 Ga2 *\n"
        ),
        "{pgn}"
    );
    assert_eq!(
        lishogi_address(&game("fen=1l1/1e1/g2/1LG[Cce] b&moves=C@c3")),
        "https://lishogi.org/analysis/dobutsu/1k1/1b1/r2/1KR_w_Pbp_1?moves=P*1b#1"
    );
    assert_eq!(
        spelt(&game("moves=c1c2,b3b2,c2b2,C@b3"), book_move),
        ["▲C3きりん", "△B3ひよこ", "▲同きりん", "△B2ひよこ打"]
    );
}

#[test]
fn an_address_opens_the_review_at_its_ply() {
    let found = read_text("https://lishogi.org/analysis/dobutsu?moves=2c2b_1a2b#1", None).unwrap();
    assert_eq!(found.link.to_string(), "#/shogi?v=1&opponent=human&moves=b2b3,c4b3&review=1");
}

#[test]
fn the_longest_text_of_any_one_thing_is_answered() {
    for header in ["", "手数-- 1 2二ひよこ(23) ", "[Variant \"Dobutsu\"] ", "b2b3 ", "+LI-LI"] {
        for piece in [
            "(", "{", "[a \"", "*", "* ", "# ", "1", "1 ", "+", "/", "1|", "同 ", "▲", "G ", ".", "b2b3",
            "a/", "Move : +", "投了 ",
        ] {
            let text = header.to_owned() + &piece.repeat((MAX_TEXT_BYTES - 100) / piece.len());
            if let Some(Err(problem)) = (READER.text)(&text, true) {
                assert!(problem.to_string().chars().count() < 400, "{header}{piece}");
            }
        }
    }
}

#[test]
fn replay_prints_the_position_of_an_editor_s_or_a_puzzle_s_link() {
    let state = |link: &str| replay(&link.parse::<Link>().unwrap()).unwrap();
    let impossible = state("#/shogi?edit=1l1/3/3/3[C] b");
    assert_eq!(impossible["fen"], "1l1/3/3/3[C] b - - 0 1");
    assert_eq!(impossible["problem"], "The first player's lion is missing from the position.");
    assert_eq!(state("#/shogi?edit=gl1/2e/C2/L+cG[e] w")["fen"], "gl1/2e/C2/L+cG[e] w - - 0 1");
    let puzzle = state("#/shogi?puzzle=2");
    assert_eq!(
        (&puzzle["fen"], &puzzle["puzzle"], &puzzle["win"]),
        (&"1g1/1lc/cEG/1eL[] w - - 0 1".into(), &2.into(), &5.into())
    );
    std::sync::LazyLock::force(&crate::solved::FOLDER);
    assert_eq!(state("#/shogi?puzzle=12&win=7")["fen"], "gce/lc1/1G1/E1L[] w - - 0 1");
}
