//! Draws each frame straight into the window.
//!
//! Bevy draws into a texture of its own, so that effects can read it, and then copies that to the window. The game has no
//! such effect, and the copy took more time than anything else in a frame. The camera therefore gets this shorter
//! schedule, which draws the same things in the same order.

mod screens;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::{CameraRenderGraph, ExtractedCamera},
        render_phase::ViewSortedRenderPhases,
        render_resource::{RenderPassDescriptor, StoreOp},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget},
    },
};

/// The schedule that renders the camera's view.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DirectDrawing;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|camera: On<Add, Camera2d>, mut commands: Commands| {
        commands.entity(camera.entity).insert(CameraRenderGraph::new(DirectDrawing));
    });
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let before_pipelines_are_chosen =
        use_the_windows_format.after(RenderSystems::ExtractCommands).before(RenderSystems::PrepareAssets);
    renderer.add_systems(Render, before_pipelines_are_chosen);
    renderer.init_resource::<screens::ScreenMeshes>();
    renderer.add_systems(Render, screens::prepare.in_set(RenderSystems::PrepareResources));
    renderer.add_systems(DirectDrawing, (draw_the_round, screens::draw).chain());
}

/// Makes Bevy build its pipelines for the window's order of colours. That is known from the second frame on.
fn use_the_windows_format(mut views: Query<&mut ExtractedView, With<ExtractedCamera>>, windows: Res<ExtractedWindows>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format) {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

/// Clears the window, and draws the sprites and the rectangles of the view. All of those are in the sorted phase.
fn draw_the_round(
    world: &World,
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) {
    let entity = camera.entity();
    let (view, target, depth) = camera.into_inner();
    let Some(window) = target.out_texture_color_attachment(Some(background.0.into())) else { return };
    let fits_the_window = target.out_texture_view_format() == Some(view.target_format);
    let phase = phases.get(&view.retained_view_entity).filter(|phase| fits_the_window && !phase.items.is_empty());
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("round"),
        color_attachments: &[Some(window)],
        depth_stencil_attachment: phase.map(|_| depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    if let Some(Err(error)) = phase.map(|phase| phase.render(&mut pass, world, entity)) {
        error!("the round could not be drawn: {error}");
    }
}
