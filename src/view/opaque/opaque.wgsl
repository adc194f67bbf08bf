#import bevy_render::color_operations::srgb_to_linear
#import bevy_sprite::mesh2d_functions::{get_tag, get_world_from_local, mesh2d_position_local_to_clip}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var mosaic: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
#ifdef MOSAIC
    @location(0) texel: vec2<f32>,
#else
    @location(0) @interpolate(flat) colour: vec3<f32>,
#endif
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) local: vec3<f32>) -> Corner {
    let position = mesh2d_position_local_to_clip(get_world_from_local(instance), vec4(local, 1.0));
#ifdef MOSAIC
    return Corner(position, vec2(0.5 + local.x, 0.5 - local.y) * vec2<f32>(textureDimensions(mosaic)));
#else
    return Corner(position, srgb_to_linear(unpack4x8unorm(get_tag(instance)).rgb));
#endif
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
#ifdef MOSAIC
    let colour = textureLoad(mosaic, vec2<i32>(in.texel), 0);
    if colour.a == 0.0 {
        discard;
    }
    return colour;
#else
    return vec4(in.colour, 1.0);
#endif
}
