//! Embeds the icon and the product name in the Windows executables.

fn main() {
    println!("cargo::rerun-if-changed=assets/desktop/icon.ico");
    // The resource compiler comes with the Windows SDK, so a check for Windows from another system skips this step.
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon("assets/desktop/icon.ico")
            .set("FileDescription", "Maze Race")
            .set("ProductName", "Maze Race");
        resource.compile().expect("the Windows SDK has a resource compiler");
    }
}
