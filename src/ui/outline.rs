//! The screen for those who do not touch it: the focus ring and the accessible layer.

use super::{Canvas, Color, Cut, Ui};
use crate::platform::{Host, Node, Outline};
use crate::play::{Language, Text};

fn css(colour: Color) -> String {
    let [red, green, blue] = [colour.r, colour.g, colour.b].map(|part| (part * 255.0).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl<C> Ui<'_, C> {
    /// Makes the targets that `declare` declares one stop for Tab. The arrows move among them.
    pub fn grid(&mut self, declare: impl FnOnce(&mut Self)) {
        let first = self.interaction.targets.len();
        declare(self);
        self.group_targets_from(first);
    }
}

impl Canvas {
    fn group_targets_from(&mut self, first: usize) {
        let layer = &mut self.interaction;
        let members = layer.targets[first..].iter().filter(|target| target.is_focusable());
        let mut ids = members.map(|target| target.control.id).peekable();
        if let Some(&grid) = ids.peek() {
            layer.focus.grids.extend(ids.map(|id| (u64::from(id), grid)));
        }
    }

    pub(crate) fn show_focus(&mut self) {
        self.interaction.focus.settle(&self.interaction.targets);
        self.interaction.focus.note_visit();
        if let Some(rect) = self.interaction.visible_focus().map(|target| target.rect) {
            // Two colours, so that one of them shows on any ground.
            let theme = self.theme;
            self.outline(rect.inset(-4.0), 16.0, 6.0, theme.card);
            self.outline(rect.inset(-2.5), 14.5, 3.0, theme.ink);
        }
    }

    /// Tells the host what has changed in the accessible layer.
    pub(crate) fn describe(&mut self, title: &Text, status: &Text, host: &mut dyn Host) {
        let (language, layer) = (self.language, &mut self.interaction);
        let stops = layer.focus.tab_stops(&layer.targets);
        let nodes = layer.targets.iter().zip(stops).filter_map(|(target, is_stop)| {
            let rect = target.rect;
            Some(Node {
                id: target.control.id,
                role: target.role,
                label: target.label.as_ref()?.get(language).to_owned(),
                rect: [rect.x, rect.y, rect.w, rect.h]
                    .map(|length| (length * layer.zoom * 100.0).round() / 100.0),
                disabled: !target.enabled,
                chosen: target.chosen,
                skipped: !is_stop,
                value: target.value.clone(),
            })
        });
        let nodes: Vec<Node> = nodes.collect();
        let mut outline = Outline {
            order: nodes.iter().map(|node| node.id).collect(),
            nodes,
            focus: layer.focus.id,
            status: status.get(language).to_owned(),
            title: title.get(language).to_owned(),
            language: if language == Language::Japanese { "ja" } else { "en" },
            paper: css(self.theme.paper),
            ink: css(self.theme.ink),
        };
        if outline != layer.described {
            // The page is told of the focus only when we move it, so as not to take it back from
            // somebody who has tabbed away.
            let focus = outline.focus.take();
            outline.focus = focus.filter(|_| focus != layer.described.focus);
            let nodes = std::mem::take(&mut outline.nodes);
            for (index, node) in nodes.iter().enumerate() {
                // Most nodes keep their places, which saves a search.
                if layer.described.nodes.get(index) != Some(node) && !layer.described.nodes.contains(node) {
                    outline.nodes.push(node.clone());
                }
            }
            host.describe(&outline);
            layer.described = Outline { focus, nodes, ..outline };
        }
    }
}
