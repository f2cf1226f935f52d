//! Draws the stadium with a match in it.

use super::{scoreboard, words};
use crate::games::soccer::ai::Driver;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::history::{History, Moment};
use crate::games::soccer::art::{actors, plans, stadium};
use crate::games::soccer::rules::{CELEBRATION_TICKS, Match, PlayerId, Side};
use crate::play::Animal;
use crate::ui::theme::INK;
use crate::ui::{Canvas, Cut};

pub struct MatchView<'a> {
    pub game: &'a Match,
    pub driver: &'a Driver,
    pub footage: &'a History,
    pub moment: Moment,
    /// Whether the moment is the present, and not part of a replay.
    pub is_live: bool,
    pub shows_plans: bool,
    pub is_paused: bool,
    /// The players whom people steer from other devices. Each wears that person's face in place of a pointer.
    pub friends: &'a [(PlayerId, Animal)],
}

impl MatchView<'_> {
    pub fn draw(self, canvas: &mut Canvas, camera: &Camera) {
        let Self { game, driver, footage, moment, is_live, shows_plans, is_paused, friends } = self;
        let teams = *game.clubs();
        canvas.clipped(camera.window.inset(4.0), |canvas| {
            let winners = game.leader().filter(|_| game.is_over() && is_live);
            stadium::draw_stands(canvas, camera, teams, moment.scorers().or(winners), moment.now);
            stadium::draw_pitch(canvas, camera);
            if is_live {
                let receivers = Side::BOTH.map(|side| driver.aimed_pass(game, side));
                actors::draw_rings(canvas, camera, &moment, game, receivers);
            }
            let planning = is_live && shows_plans && game.is_live();
            let tags = if planning { plans::draw_lines(canvas, camera, &moment, game) } else { Vec::new() };
            if let Some(id) = moment.carrier.filter(|_| !planning) {
                actors::draw_name_tag(
                    canvas,
                    camera,
                    moment.players[id.index()].at,
                    &words::name_tag(id, teams),
                );
            }
            actors::draw_trail(canvas, camera, footage, moment.now);
            actors::draw(canvas, camera, &moment, teams, PlayerId::all());
            plans::draw_tags(canvas, tags, camera.lifted(moment.ball, moment.ball_height));
        });
        stadium::draw_frame(canvas, camera.window, if is_live { stadium::WOOD[1] } else { INK });
        if !is_live {
            return;
        }
        for &(id, animal) in friends {
            actors::draw_face(canvas, camera, moment.players[id.index()].at, animal);
        }
        let steered = Side::BOTH.into_iter().filter_map(|side| game.controlled(side));
        for id in steered.filter(|&id| friends.iter().all(|&(friends, _)| friends != id)) {
            actors::draw_pointer(canvas, camera, moment.players[id.index()].at, moment.now);
        }
        if let Some((goal, when)) = moment.goal.filter(|_| game.phase_age() < CELEBRATION_TICKS && !is_paused)
        {
            let (team, age) = (teams[goal.side.index()], moment.now - when);
            scoreboard::draw_goal(canvas, camera.window.center(), team, game.score(), age);
        }
    }
}
