//! Quads on their way to the GPU, and the shader that draws them.

use macroquad::color::Color;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::clear_background;

use super::atlas::Atlas;

/// macroquad cuts a mesh short at 5,000 indices.
const MOST_INDICES: usize = 4_800;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0; attribute vec4 normal;
varying highp vec3 place; varying highp vec4 form; varying lowp vec4 colour;
void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    place = vec3(texcoord, position.z);
    form = normal;
    colour = color0 / 255.0;
}";

/// `place.z` is an outline's width, 0 for a filled shape, or negative for a sprite. For a shape,
/// `place.xy` is in pixels from its centre and `form` is half size, corner radius and softness.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying highp vec3 place; varying highp vec4 form; varying lowp vec4 colour;
uniform sampler2D Texture;
void main() {
    if (place.z < -0.5) {
        gl_FragColor = colour * texture2D(Texture, place.xy);
    } else {
        vec2 corner = abs(place.xy) - form.xy + form.z;
        float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.z;
        if (place.z > 0.01) outside = max(outside, -outside - place.z);
        gl_FragColor = colour * smoothstep(-form.w, form.w, -outside);
    }
}";

pub struct Batch {
    material: Material,
    mesh: Mesh,
    page: usize,
    screen: Vec2,
}

impl Batch {
    pub fn new() -> Self {
        let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, over));
        let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shader, MaterialParams { pipeline_params, ..MaterialParams::default() });
        Self {
            material: material.expect("the shader compiles"),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            page: 0,
            screen: Vec2::ONE,
        }
    }

    pub fn begin(&mut self, screen: Vec2, background: Color) {
        (self.screen, self.page) = (screen, 0);
        clear_background(background);
        gl_use_material(&self.material);
    }

    pub fn use_page(&mut self, page: usize, atlas: &Atlas) {
        if page != self.page {
            self.flush(atlas);
            self.page = page;
        }
    }

    /// Adds a quad given in physical pixels.
    pub fn push(&mut self, corners: &[Vertex; 4], clip: Option<Rect>, atlas: &Atlas) {
        if self.mesh.indices.len() > MOST_INDICES {
            self.flush(atlas);
        }
        let first = self.mesh.vertices.len() as u16;
        let (mut any_beyond, mut all_beyond) = (0, u8::MAX);
        let limits = clip.unwrap_or(Rect::new(0.0, 0.0, self.screen.x, self.screen.y));
        for Vertex { position, .. } in corners {
            let beyond = u8::from(position.x < limits.x)
                | u8::from(position.x > limits.x + limits.w) << 1
                | u8::from(position.y < limits.y) << 2
                | u8::from(position.y > limits.y + limits.h) << 3;
            (any_beyond, all_beyond) = (any_beyond | beyond, all_beyond & beyond);
        }
        if all_beyond != 0 {
            return;
        }
        if clip.is_none() || any_beyond == 0 {
            self.mesh.vertices.extend_from_slice(corners);
            self.mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
        } else {
            self.mesh.vertices.extend_from_slice(&clipped(corners, limits));
            for last in first + 2..self.mesh.vertices.len() as u16 {
                self.mesh.indices.extend_from_slice(&[first, last - 1, last]);
            }
        }
    }

    pub fn flush(&mut self, atlas: &Atlas) {
        if !self.mesh.indices.is_empty() {
            let stretch = vec2(2.0, -2.0) / self.screen;
            for Vertex { position, .. } in &mut self.mesh.vertices {
                (position.x, position.y) = (position.x * stretch.x - 1.0, position.y * stretch.y + 1.0);
            }
            self.mesh.texture = atlas.texture(self.page);
            draw_mesh(&self.mesh);
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }
}

/// The part of a convex polygon inside a rectangle, cut one side at a time.
fn clipped(corners: &[Vertex], clip: Rect) -> Vec<Vertex> {
    let sides =
        [(0, 1.0, clip.left()), (0, -1.0, clip.right()), (1, 1.0, clip.top()), (1, -1.0, clip.bottom())];
    sides.into_iter().fold(corners.to_vec(), |polygon, (axis, sign, limit)| {
        let depth = |vertex: &Vertex| (vertex.position[axis] - limit) * sign;
        let colour = |vertex: &Vertex| Vec4::from_array(vertex.color.map(f32::from));
        let mut kept = Vec::new();
        for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if depth(from) >= 0.0 {
                kept.push(*from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                let share = depth(from) / (depth(from) - depth(to));
                kept.push(Vertex {
                    position: from.position.lerp(to.position, share),
                    uv: from.uv.lerp(to.uv, share),
                    color: colour(from).lerp(colour(to), share).to_array().map(|part| part.round() as u8),
                    normal: from.normal,
                });
            }
        }
        kept
    })
}
