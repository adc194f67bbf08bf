//! Rectangles that hide what is behind them: in one colour, or as a mosaic of pixels.
//!
//! A sprite filters a texture and blends it, even for a plain colour. Without a GPU that makes it two to four times as
//! slow as these rectangles, so they are used for everything large or numerous.

use bevy::{
    asset::{AssetPath, embedded_asset, embedded_path, uuid_handle},
    ecs::system::SystemParam,
    image::ImageSampler,
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    prelude::*,
    render::render_resource::{AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{Layer, Picture, Rgb};

const UNIT_SQUARE: Handle<Mesh> = uuid_handle!("6f1d6c0e-52b7-4a55-9b0c-3d1c7a8e41f2");
const PLAIN: Handle<Opaque> = uuid_handle!("0b9a3f64-8e2d-4c17-a6f5-92d47c5e0b38");

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "opaque.wgsl");
    app.add_plugins(Material2dPlugin::<Opaque>::default());
    app.add_systems(Startup, add_assets);
}

fn add_assets(mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Opaque>>) -> Result {
    meshes.insert(&UNIT_SQUARE, Rectangle::from_length(1.0).into())?;
    Ok(materials.insert(&PLAIN, Opaque { mosaic: None })?)
}

/// Fills `rect`, which is in grid space, with one colour. The colour is in the mesh's tag, so all fills share a
/// material.
pub(super) fn fill(rect: Rect, colour: Rgb, layer: Layer) -> impl Bundle {
    let tag = u32::from_le_bytes(colour.rgba());
    (Mesh2d(UNIT_SQUARE), MeshMaterial2d(PLAIN), MeshTag(tag), layer.covering(rect))
}

/// Stretches `picture` over `rect` without smoothing. Each of its pixels must be either clear or opaque.
pub(super) fn mosaic(rect: Rect, picture: Picture, layer: Layer, assets: &mut MosaicAssets) -> impl Bundle + use<> {
    stamp(rect, &assets.add(picture), layer)
}

/// Stretches a picture from [`MosaicAssets::add`] over `rect`, so that many mosaics can share one picture.
pub(super) fn stamp(rect: Rect, picture: &Handle<Opaque>, layer: Layer) -> impl Bundle + use<> {
    (Mesh2d(UNIT_SQUARE), MeshMaterial2d(picture.clone()), layer.covering(rect))
}

#[derive(SystemParam)]
pub(super) struct MosaicAssets<'w> {
    pub images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<Opaque>>,
}

impl MosaicAssets<'_> {
    pub fn add(&mut self, picture: Picture) -> Handle<Opaque> {
        let mosaic = Some(self.images.add(picture.into_image(ImageSampler::nearest())));
        self.materials.add(Opaque { mosaic })
    }
}

/// A material that is drawn without blending. Without a `mosaic`, it takes its colour from the mesh's tag.
#[derive(Asset, AsBindGroup, TypePath, Clone)]
#[bind_group_data(Variant)]
pub struct Opaque {
    #[texture(0)]
    mosaic: Option<Handle<Image>>,
}

/// The key that chooses between the two versions of the shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    Plain,
    Mosaic,
}

impl From<&Opaque> for Variant {
    fn from(material: &Opaque) -> Self {
        if material.mosaic.is_some() { Self::Mosaic } else { Self::Plain }
    }
}

impl Material2d for Opaque {
    fn vertex_shader() -> ShaderRef {
        AssetPath::from_path_buf(embedded_path!("opaque.wgsl")).with_source("embedded").into()
    }

    fn fragment_shader() -> ShaderRef {
        Self::vertex_shader()
    }

    /// `Blend` sorts the rectangles among the sprites by layer, which is cheaper than a depth test. `specialize` then
    /// turns the blending itself off.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let (Some(fragment), Some(depth)) = (&mut pipeline.fragment, &mut pipeline.depth_stencil) {
            fragment.targets.iter_mut().flatten().for_each(|target| target.blend = None);
            depth.depth_compare = Some(CompareFunction::Always);
            if key.bind_group_data == Variant::Mosaic {
                pipeline.vertex.shader_defs.push("MOSAIC".into());
                fragment.shader_defs.push("MOSAIC".into());
            }
        }
        Ok(())
    }
}
