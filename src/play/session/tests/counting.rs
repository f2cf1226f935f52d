//! A result counts once, for the person who played it.

use super::{AGAINST_COMPUTER, TODAY, Tab, undo};
use crate::play::saves::daily::Stars;
use crate::play::saves::games;
use crate::play::{Day, Intent, Opening, Saving, Session, Standing};

#[test]
fn only_the_first_ending_counts_and_the_player_is_told_before_the_second() {
    let mut tab = Tab::new(1);
    let mut session = tab.start();
    tab.play(&mut session, &[3, 3, 2, 1]);
    assert_eq!((tab.results(), session.standing()), ([0, 1, 0], None));
    undo(&mut session);
    tab.save(&mut session);
    let mut session = tab.resume(session.id());
    assert_eq!(session.standing(), Some(Standing::Counted));
    tab.play(&mut session, &[3]);
    assert_eq!(tab.results(), [0, 1, 0]);
    assert_eq!(tab.lines(), ["3321", "333"]);
}

#[test]
fn a_game_finished_in_two_tabs_counts_once() {
    let mut tab = Tab::new(1);
    let (mut other, mut session) = (Tab::on(tab.memory.clone(), 2), tab.start());
    tab.play(&mut session, &[3, 3]);
    let mut copy = other.resume(session.id());
    tab.play(&mut session, &[3]);
    copy.refresh(&mut other.store);
    assert_eq!(copy.standing(), Some(Standing::Counted));
    other.play(&mut copy, &[3]);
    assert_eq!((tab.results(), tab.lines()), ([1, 0, 0], vec!["333".into()]));
}

#[test]
fn moves_from_a_link_do_not_count_unless_they_are_the_players_own() {
    let link = format!("{AGAINST_COMPUTER}&moves=3,3");
    let mut stranger = Tab::new(1);
    let mut session = stranger.open(&link, Intent::Visit);
    assert_eq!(session.standing(), Some(Standing::Borrowed));
    stranger.play(&mut session, &[3]);
    assert_eq!(stranger.results(), [0; 3]);

    let mut owner = Tab::new(2);
    let mut session = owner.start();
    owner.play(&mut session, &[3, 3, 1, 1]);
    let mut earlier = owner.open(&link, Intent::Visit);
    assert_eq!((earlier.is_behind(), earlier.standing()), (true, None));
    owner.play(&mut earlier, &[3]);
    assert_eq!((owner.results(), owner.lines()), ([1, 0, 0], vec!["3311".into(), "333".into()]));
}

#[test]
fn practice_neither_counts_nor_takes_the_place_of_a_game() {
    let mut tab = Tab::new(1);
    let mut game = tab.start();
    tab.play(&mut game, &[1, 1]);
    for _ in 0..12 {
        let mut practice = tab.open(AGAINST_COMPUTER, Intent::Practise);
        tab.play(&mut practice, &[3]);
        assert_eq!(practice.standing(), Some(Standing::Practice));
        tab.play(&mut practice, &[3, 3]);
    }
    assert_eq!(games::latest(&mut tab.store, "race").unwrap().id, game.id());
    assert_eq!(tab.results(), [0; 3]);
}

#[test]
fn a_result_that_storage_refused_is_counted_after_a_reload_with_room() {
    let mut tab = Tab::new(1);
    let mut session = tab.start();
    tab.play(&mut session, &[3, 3]);
    tab.memory.limit(Some(0));
    tab.play(&mut session, &[3]);
    tab.memory.limit(None);
    for seed in [2, 3] {
        let mut reloaded = Tab::on(tab.memory.clone(), seed);
        let opening = Opening::returning(
            session.link(),
            Some(session.id()),
            Some(session.copy()),
            TODAY,
            &mut reloaded.store,
        );
        let mut session = Session::<super::Race>::open(&opening, &mut reloaded.store).unwrap();
        reloaded.save(&mut session);
        assert_eq!((reloaded.results(), reloaded.lines()), ([1, 0, 0], vec!["333".into()]));
    }
}

#[test]
fn a_challenge_counts_for_the_day_on_which_it_was_begun_until_the_midnight_after() {
    for (days_later, stars) in [(0, 3), (1, 3), (2, 0)] {
        let mut tab = Tab::new(1);
        let mut session = tab.open("#/race?goal=3", Intent::Visit);
        assert_eq!(session.standing(), Some(Standing::Daily));
        tab.play(&mut session, &[1]);
        let saved = games::load(&mut tab.store, "race", session.id()).unwrap();
        let opening = Opening::resuming(saved, Day(TODAY.0 + days_later));
        let mut session = Session::open(&opening, &mut tab.store).unwrap();
        tab.play(&mut session, &[2]);
        assert_eq!(Stars::load(&mut tab.store, TODAY).of("race"), stars);
    }
}
