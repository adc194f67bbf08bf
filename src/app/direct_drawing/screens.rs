//! Draws egui's meshes into the window, with bevy_egui's pipeline and textures. Its own pass can draw only into Bevy's
//! texture.

use std::ops::Range;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        render_resource::{
            BufferUsages, CachedRenderPipelineId, IndexFormat, PipelineCache, RawBufferVec, RenderPassDescriptor,
            SpecializedRenderPipelines,
        },
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        view::{ExtractedView, ViewTarget},
    },
};
use bevy_egui::{
    EguiPixelsPerPoint, EguiRenderOutput,
    egui::{TextureId, epaint},
    render::{
        EguiCameraView, EguiPipeline, EguiPipelineKey,
        systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms},
    },
};

/// The meshes of this frame's screen, in the form that the graphics card takes.
#[derive(Resource)]
pub(super) struct ScreenMeshes {
    vertices: RawBufferVec<epaint::Vertex>,
    indices: RawBufferVec<u32>,
    meshes: Vec<ClippedMesh>,
    pipeline: CachedRenderPipelineId,
}

struct ClippedMesh {
    /// The part of [`ScreenMeshes::indices`] that belongs to this mesh.
    indices: Range<u32>,
    texture: EguiTextureId,
    /// The pixels of the window that the mesh may cover.
    clip: URect,
}

impl Default for ScreenMeshes {
    fn default() -> Self {
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            meshes: Vec::new(),
            pipeline: CachedRenderPipelineId::INVALID,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Pipelines<'w> {
    cache: Res<'w, PipelineCache>,
    egui: Res<'w, EguiPipeline>,
    specialized: ResMut<'w, SpecializedRenderPipelines<EguiPipeline>>,
}

pub(super) fn prepare(
    mut screen: ResMut<ScreenMeshes>,
    mut pipelines: Pipelines,
    camera: Single<(&ExtractedView, &EguiCameraView)>,
    outputs: Query<(&EguiRenderOutput, &EguiPixelsPerPoint)>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let (view, egui_view) = *camera;
    let ScreenMeshes { vertices, indices, meshes, pipeline } = &mut *screen;
    let key = EguiPipelineKey { target_format: view.target_format };
    *pipeline = pipelines.specialized.specialize(&pipelines.cache, &pipelines.egui, key);
    vertices.clear();
    indices.clear();
    meshes.clear();
    let Ok((output, scale)) = outputs.get(egui_view.0) else { return };
    let pixel = |point: epaint::Pos2| (Vec2::new(point.x, point.y) * scale.pixels_per_point).round().as_uvec2();
    let window = URect::from_corners(UVec2::ZERO, view.viewport.zw());
    for epaint::ClippedPrimitive { clip_rect, primitive } in &output.paint_jobs {
        let epaint::Primitive::Mesh(mesh) = primitive else { continue };
        let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
        vertices.extend(mesh.vertices.iter().copied());
        indices.extend(mesh.indices.iter().map(|index| first_vertex + index));
        let texture = match mesh.texture_id {
            TextureId::Managed(id) => EguiTextureId::Managed(view.retained_view_entity.main_entity, id),
            TextureId::User(id) => EguiTextureId::User(id),
        };
        let clip = URect { min: pixel(clip_rect.min), max: pixel(clip_rect.max) }.intersect(window);
        meshes.push(ClippedMesh { indices: first_index..indices.len() as u32, texture, clip });
    }
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

pub(super) fn draw(
    camera: ViewQuery<(&ExtractedView, &ViewTarget), With<EguiCameraView>>,
    screen: Res<ScreenMeshes>,
    pipelines: Res<PipelineCache>,
    transforms: Res<EguiTransforms>,
    textures: Res<EguiTextureBindGroups>,
    mut context: RenderContext,
) {
    let (view, target) = camera.into_inner();
    if target.out_texture_view_format() == Some(view.target_format)
        && let Some(pipeline) = pipelines.get_render_pipeline(screen.pipeline)
        && let Some((vertices, indices)) = screen.vertices.buffer().zip(screen.indices.buffer())
        && let Some((_, transform)) = &transforms.bind_group
        && let Some(&offset) = transforms.offsets.get(&view.retained_view_entity.main_entity)
    {
        let color_attachments = &[target.out_texture_color_attachment(None)];
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("screen"),
            color_attachments,
            ..default()
        });
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(0, transform, &[offset]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        for ClippedMesh { indices, texture, clip } in screen.meshes.iter().filter(|mesh| !mesh.clip.is_empty()) {
            let Some((texture, _)) = textures.get(texture) else { continue };
            pass.set_bind_group(1, texture, &[]);
            pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}
