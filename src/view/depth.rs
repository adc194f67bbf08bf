//! Everything is sorted by layer and nothing writes depth, so the depth buffer need not be cleared.
//! Without a GPU, clearing it takes a twenty-fifth of the frame.

use bevy::{
    core_pipeline::core_2d::prepare_core_2d_depth_textures,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, texture::CachedTexture, view::ViewDepthTexture},
};

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let system = keep_depth.after(prepare_core_2d_depth_textures).in_set(RenderSystems::PrepareResources);
        renderer.add_systems(Render, system);
    }
}

/// A new texture holds zeros, which is the value that Bevy would clear it to.
fn keep_depth(mut views: Query<&mut ViewDepthTexture>) {
    for mut depth in &mut views {
        let same = CachedTexture { texture: depth.texture.clone(), default_view: depth.view().clone() };
        *depth = ViewDepthTexture::new(same, None);
    }
}
