//! One screen.

use super::{Button, Canvas, Context, Control, Handle, Input, Key, Rect, Ui};
use crate::play::{Link, Saving, Text};

/// Each frame a scene gets its inputs in order, then `update`, then `draw`.
pub trait Scene {
    /// Its names for all that can be touched.
    type Control: Control;

    /// A gesture on a target from the last frame, which an earlier input may have outdated.
    fn input(&mut self, input: Input<Self::Control>, cx: &mut Context);

    /// A key, while no sheet is open. Keys that it does not claim move the focus.
    fn key(&mut self, _key: &Key, _cx: &mut Context) -> bool {
        false
    }

    /// The window lost focus or changed size. Touches have been cancelled; held keys may never be released.
    fn interrupt(&mut self, _cx: &mut Context) {}

    /// Another tab or an import has changed the saves, so anything read from them may be stale.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Whatever happens without input: clocks, opponents, layout.
    fn update(&mut self, _cx: &mut Context) {}

    /// Draws, and declares the targets.
    fn draw(&self, ui: &mut Ui<Self::Control>);

    /// One sentence on the state of play.
    fn status(&self) -> Text;

    /// The session or document on screen, which the shell saves and keeps the address of.
    fn saving(&mut self) -> Option<&mut dyn Saving>;

    /// For a scene with nothing to save, such as a review: the link to what it shows now.
    fn link(&self) -> Option<Link> {
        None
    }

    /// Whether a game in real time is paused. The address is brought up to date when it pauses.
    fn is_paused(&self) -> bool {
        false
    }

    /// Whether the tune's extra layer plays, as it does in answer to danger or a lead.
    fn has_music_layer(&self) -> bool {
        false
    }

    /// A place near the top of the screen that a notice must not cover.
    fn kept_clear(&self) -> Option<Rect> {
        None
    }

    /// For a page that shows a game, as a room does: that game's name. The screen takes on its help, colour and tune.
    fn game(&self) -> Option<&'static str> {
        None
    }

    /// The scene's own entries on the sheet that [`super::Request::More`] opens.
    fn more(&self) -> Vec<Button<Self::Control>> {
        Vec::new()
    }
}

/// A scene as the shell holds it, with the type of its controls erased.
pub trait AnyScene {
    fn input(&mut self, input: &Input<Handle>, cx: &mut Context);
    fn key(&mut self, key: &Key, cx: &mut Context) -> bool;
    fn interrupt(&mut self, cx: &mut Context);
    fn refresh(&mut self, cx: &mut Context);
    fn update(&mut self, cx: &mut Context);
    fn draw(&self, canvas: &mut Canvas);
    fn status(&self) -> Text;
    fn saving(&mut self) -> Option<&mut dyn Saving>;
    fn link(&self) -> Option<Link>;
    fn is_paused(&self) -> bool;
    fn has_music_layer(&self) -> bool;
    fn kept_clear(&self) -> Option<Rect>;
    fn game(&self) -> Option<&'static str>;
    fn more(&self) -> Vec<Button<Handle>>;
}

impl<S: Scene> AnyScene for S {
    fn input(&mut self, input: &Input<Handle>, cx: &mut Context) {
        if let Some(control) = input.control.get() {
            Scene::input(self, input.with(control), cx);
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        Scene::key(self, key, cx)
    }

    fn interrupt(&mut self, cx: &mut Context) {
        Scene::interrupt(self, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        Scene::refresh(self, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        Scene::update(self, cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Scene::draw(self, &mut Ui::new(canvas, &Handle::new));
    }

    fn status(&self) -> Text {
        Scene::status(self)
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Scene::saving(self)
    }

    fn link(&self) -> Option<Link> {
        Scene::link(self)
    }

    fn is_paused(&self) -> bool {
        Scene::is_paused(self)
    }

    fn has_music_layer(&self) -> bool {
        Scene::has_music_layer(self)
    }

    fn kept_clear(&self) -> Option<Rect> {
        Scene::kept_clear(self)
    }

    fn game(&self) -> Option<&'static str> {
        Scene::game(self)
    }

    fn more(&self) -> Vec<Button<Handle>> {
        Scene::more(self).into_iter().map(|button| button.map(Handle::new)).collect()
    }
}
