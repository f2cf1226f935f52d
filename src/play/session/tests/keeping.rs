//! Nothing that was played is dropped, whatever other tabs and storage do.

use super::{TODAY, Tab};
use crate::play::saves::{Evictor, games};
use crate::play::{Intent, Opening, Saving, Store};

#[test]
fn any_number_of_unfinished_games_stay_and_one_with_no_move_is_not_saved() {
    let mut tab = Tab::new(1);
    for _ in 0..30 {
        let (mut played, mut untouched) = (tab.start(), tab.start());
        tab.play(&mut played, &[1]);
        tab.save(&mut untouched);
    }
    assert_eq!(tab.lines(), ["1"; 30]);
}

#[test]
fn two_tabs_that_play_on_differently_keep_both_lines() {
    let mut tab = Tab::new(1);
    let (mut other, mut session) = (Tab::on(tab.memory.clone(), 2), tab.start());
    tab.play(&mut session, &[1]);
    let mut copy = other.resume(session.id());
    tab.play(&mut session, &[2, 2]);
    other.play(&mut copy, &[2]);
    assert_eq!(tab.lines(), ["122"]);
    other.play(&mut copy, &[3]);
    tab.play(&mut session, &[1]);
    assert_eq!(tab.lines(), ["1221", "123"]);
}

#[test]
fn a_game_by_post_stays_one_game_whichever_of_its_links_is_opened() {
    let mut tab = Tab::new(1);
    let mut session = tab.open("#/race?goal=9", Intent::Start);
    tab.play(&mut session, &[1]);
    let mut answered = tab.open("#/race?goal=9&moves=1,2", Intent::Visit);
    tab.play(&mut answered, &[3]);
    let mut again = tab.open("#/race?goal=9&moves=1,2", Intent::Visit);
    tab.save(&mut again);
    assert_eq!([answered.id(), again.id()], [session.id(); 2]);
    assert_eq!(tab.lines(), ["123"]);
}

#[test]
fn a_move_in_a_long_game_rewrites_little_and_the_game_opens_whole() {
    let mut tab = Tab::new(1);
    let mut session = tab.open(&format!("#/race?goal=9999&moves={}", "1,".repeat(4998)), Intent::Visit);
    for _ in 0..5 {
        tab.save(&mut session);
        let before = tab.memory.texts();
        tab.play(&mut session, &[2]);
        let mut changed = tab.memory.texts();
        changed.retain(|key, text| before.get(key) != Some(text));
        assert!(changed.values().map(String::len).sum::<usize>() < 3000, "{changed:?}");
        assert_eq!(tab.resume(session.id()).link(), session.link());
    }
    session.seek(700);
    tab.save(&mut session);
    let mut session = tab.resume(session.id());
    assert_eq!((session.record().actions().len(), session.record().line().len()), (700, 5003));
    tab.play(&mut session, &[3]);
    assert_eq!(tab.resume(session.id()).link(), session.link());
    assert_eq!(tab.store.keys("race.moves.").len(), 1);
}

#[test]
fn a_reload_takes_an_address_that_is_further_on_only_over_a_save_of_the_first_release() {
    let mut tab = Tab::new(1);
    let mut session = tab.start();
    tab.play(&mut session, &[1, 2]);
    let open = |in_address: &str, store: &mut Store| {
        let link = format!("#/race?v=1&goal=9&rival=cpu&moves={in_address}").parse().unwrap();
        Opening::returning(link, Some(session.id()), None, TODAY, store).link
    };
    assert_eq!(open("1,2,3", &mut tab.store).get("moves"), Some("1,2"));
    // That release's saves list no sittings.
    games::amend(&mut tab.store, "race", session.id(), |details| details.sittings.clear());
    for (in_address, opened) in [("1", "1,2"), ("1,2,3", "1,2,3"), ("3", "1,2")] {
        assert_eq!(open(in_address, &mut tab.store).get("moves"), Some(opened));
    }
}

#[test]
fn when_room_runs_short_deleted_games_go_first_then_the_oldest_finished_and_never_an_unfinished_one() {
    let mut tab = Tab::new(1);
    for steps in [&[1][..], &[3, 3, 3], &[3, 3, 2, 1], &[2]] {
        let mut session = tab.start();
        tab.play(&mut session, steps);
    }
    let deleted = games::list(&mut tab.store).remove(0).id;
    games::amend(&mut tab.store, "race", &deleted, |details| details.deleted = Some(1));
    tab.memory.limit(Some(tab.memory.size() + 30));
    let mut add = |step| {
        let mut session = tab.start();
        tab.play(&mut session, &[step, 1]);
        let removed = Evictor::default().make_room(&mut tab.store, Some(session.id()));
        (removed, Tab::on(tab.memory.clone(), 9).lines().join(" "))
    };
    assert_eq!(add(1), (0, "1 11 3321 333".into()));
    assert_eq!(add(2), (1, "1 11 21 3321".into()));
    assert_eq!(add(3), (1, "1 11 21 31".into()));
    assert_eq!(add(3), (0, "1 11 21 31".into()));
    assert_eq!(tab.results(), [1, 1, 0]);
}
