//! Chooses the graphics card and the API that draws the game.
//!
//! Bevy can draw with OpenGL, but on Linux it does not tell wgpu which display to use, and the window then stays
//! without a surface. So the game sets up OpenGL itself, and leaves every other API to Bevy.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags, PowerPreference,
    RequestAdapterOptions,
};

/// Takes the place of Bevy's `RenderPlugin`, and so must come after its `WinitPlugin`.
pub(super) fn plugin(app: &mut App) {
    // The game is light, so it prefers the card that saves a laptop's battery. `WGPU_POWER_PREF=high` asks for the
    // other.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let display = app.world().resource::<DisplayHandleWrapper>();
    let find = |backend| Driver::find(backend & allowed, display, power_preference);

    let opengl = cfg!(target_os = "linux").then(|| {
        let vulkan = find(Backends::VULKAN).map(|driver| driver.renders_on());
        opengl_if_better(vulkan, || find(Backends::GL), Driver::renders_on)
    });
    let render_creation = opengl.flatten().and_then(Driver::open).unwrap_or_else(|| {
        WgpuSettings { backends: Some(allowed - Backends::GL), power_preference, ..default() }.into()
    });
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}

/// The kind of processor that a driver draws on. The later variant is the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Processor {
    Cpu,
    Gpu,
}

/// Returns the OpenGL driver if it is better than Vulkan's. An old laptop often has a Vulkan driver too, which draws
/// slowly on the CPU. Loading a driver takes time, so `find_opengl` is not called where Vulkan has a GPU.
fn opengl_if_better<D>(
    vulkan: Option<Processor>,
    find_opengl: impl FnOnce() -> Option<D>,
    renders_on: impl Fn(&D) -> Processor,
) -> Option<D> {
    if vulkan == Some(Processor::Gpu) {
        return None;
    }
    find_opengl().filter(|opengl| Some(renders_on(opengl)) > vulkan)
}

/// A graphics driver that has been loaded, with the card that it offers.
struct Driver {
    instance: Instance,
    adapter: Adapter,
}

impl Driver {
    fn find(backends: Backends, display: &DisplayHandleWrapper, power_preference: PowerPreference) -> Option<Self> {
        let on_this_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        let instance = Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty(), ..on_this_display });
        let options = RequestAdapterOptions { power_preference, ..default() };
        let adapter = block_on(instance.request_adapter(&options)).ok()?;
        Some(Self { instance, adapter })
    }

    fn renders_on(&self) -> Processor {
        if self.adapter.get_info().device_type == DeviceType::Cpu { Processor::Cpu } else { Processor::Gpu }
    }

    /// Opens the card, and hands it to Bevy. Returns `None` if the driver refuses.
    fn open(self) -> Option<RenderCreation> {
        let Self { instance, adapter } = self;
        let descriptor = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::{Processor::*, *};

    #[test]
    fn opengl_is_taken_only_where_vulkan_is_missing_or_has_no_gpu_and_opengl_has_one() {
        let takes_opengl = |vulkan, opengl| opengl_if_better(vulkan, || opengl, |&processor| processor).is_some();
        assert!(takes_opengl(None, Some(Cpu)) && takes_opengl(None, Some(Gpu)) && takes_opengl(Some(Cpu), Some(Gpu)));
        assert!(!takes_opengl(Some(Cpu), Some(Cpu)) && !takes_opengl(Some(Cpu), None));
        assert!(!takes_opengl(Some(Gpu), Some(Gpu)));
    }
}
