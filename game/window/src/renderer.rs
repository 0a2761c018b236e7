//! The one pipeline: tinted quads from the atlas.

use game_engine::{
    atlas::{self, Upload},
    frame::Shape,
    mesh::{self, Mesh},
    viewport::Viewport,
};
use notan::{
    app::Graphics,
    graphics::prelude::{
        BlendMode, Buffer, ClearOptions, Color, Pipeline, ShaderSource, Texture, TextureFilter,
        VertexFormat, VertexInfo,
    },
};

// Plain GLSL, because notan's shader macros need CMake and a shader compiler to build.
const VERTEX: ShaderSource = ShaderSource { sources: &[("opengl", include_bytes!("quad.vert"))] };
const FRAGMENT: ShaderSource = ShaderSource { sources: &[("opengl", include_bytes!("quad.frag"))] };

pub struct Renderer {
    pipeline: Pipeline,
    vertices: Buffer,
    texture: Texture,
    mesh: Mesh,
}

impl Renderer {
    pub fn new(graphics: &mut Graphics) -> Result<Self, String> {
        let layout = VertexInfo::new()
            .attr(0, VertexFormat::Float32x2)
            .attr(1, VertexFormat::Float32x2)
            .attr(2, VertexFormat::Float32x4)
            .attr(3, VertexFormat::Float32);
        let pipeline = graphics
            .create_pipeline()
            .from(&VERTEX, &FRAGMENT)
            .with_vertex_info(&layout)
            .with_color_blend(BlendMode::NORMAL)
            .with_alpha_blend(BlendMode::OVER)
            .with_texture_location(0, "atlas")
            .build()?;
        let vertices = graphics.create_vertex_buffer().with_info(&layout).build()?;
        let texture = graphics
            .create_texture()
            .from_empty_buffer(atlas::SIDE as u32, atlas::SIDE as u32)
            .with_filter(TextureFilter::Nearest, TextureFilter::Nearest)
            .build()?;
        Ok(Self { pipeline, vertices, texture, mesh: Mesh::default() })
    }

    pub fn draw(&mut self, graphics: &mut Graphics, shapes: &[Shape], viewport: Viewport) {
        self.mesh.build(shapes);
        for Upload { texels, pixels } in self.mesh.atlas.take_uploads() {
            let update =
                graphics.update_texture(&mut self.texture).with_data(pixels.as_flattened());
            let update = update.with_x_offset(texels.x as u32).with_y_offset(texels.y as u32);
            let update = update.with_width(texels.width as u32).with_height(texels.height as u32);
            if let Err(cause) = update.update() {
                notan::log::error!("{cause}");
            }
        }
        let triangles = self.mesh.triangles(viewport);
        graphics.set_buffer_data(&self.vertices, triangles);
        let mut pass = graphics.create_renderer();
        pass.begin(Some(ClearOptions::color(Color::BLACK)));
        // notan multiplies by the scale factor and rounds down, so ask for a little more.
        let logical = |pixels: i32| (pixels as f32 + 0.25) / graphics.dpi() as f32;
        let (width, height) = (logical(viewport.window.0), logical(viewport.window.1));
        pass.set_viewport(0.0, graphics.size().1 as f32 - height, width, height);
        pass.set_pipeline(&self.pipeline);
        pass.bind_texture(0, &self.texture);
        pass.bind_buffer(&self.vertices);
        pass.draw(0, (triangles.len() / mesh::FLOATS_PER_VERTEX) as i32);
        pass.end();
        graphics.render(&pass);
    }
}
