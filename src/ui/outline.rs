//! The screen for those who do not touch it: the focus ring and the accessible layer.

use super::{Color, Cut, Ui};
use crate::platform::{Node, Outline};
use crate::play::{Language, Text};

fn css(colour: Color) -> String {
    let [red, green, blue] = [colour.r, colour.g, colour.b].map(|part| (part * 255.0).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Ui {
    pub fn show_focus(&mut self) {
        self.focus.settle(&self.targets);
        if let Some(rect) =
            self.focus.target(&self.targets).filter(|_| self.focus.visible).map(|target| target.rect)
        {
            // Two colours, so that one of them shows on any ground.
            let theme = self.theme;
            self.outline(rect.inset(-4.0), 16.0, 6.0, theme.card);
            self.outline(rect.inset(-2.5), 14.5, 3.0, theme.ink);
        }
    }

    pub(super) fn describe(&mut self, title: &Text, status: &Text) {
        let language = self.language;
        let nodes = self.targets.iter().filter_map(|target| {
            let rect = target.rect;
            Some(Node {
                id: target.handle.id,
                role: target.role,
                label: target.label.as_ref()?.get(language).to_owned(),
                rect: [rect.x, rect.y, rect.w, rect.h]
                    .map(|length| (length * self.zoom * 100.0).round() / 100.0),
                disabled: !target.enabled,
                chosen: target.chosen,
                value: target.value.clone(),
            })
        });
        let nodes: Vec<Node> = nodes.collect();
        let mut outline = Outline {
            order: nodes.iter().map(|node| node.id).collect(),
            nodes,
            focus: self.focus.id,
            status: status.get(language).to_owned(),
            title: title.get(language).to_owned(),
            language: if language == Language::Japanese { "ja" } else { "en" },
            paper: css(self.theme.paper),
            ink: css(self.theme.ink),
        };
        if outline != self.described {
            // The page is told of the focus only when we move it, so as not to take it back from
            // somebody who has tabbed away.
            let focus = outline.focus.take();
            outline.focus = focus.filter(|_| focus != self.described.focus);
            let nodes = std::mem::take(&mut outline.nodes);
            for (index, node) in nodes.iter().enumerate() {
                // Most nodes keep their places, which saves a search.
                if self.described.nodes.get(index) != Some(node) && !self.described.nodes.contains(node) {
                    outline.nodes.push(node.clone());
                }
            }
            self.host.describe(&outline);
            self.described = Outline { focus, nodes, ..outline };
        }
    }
}
