//! Gives the programs their icon and their name on Windows.

fn main() {
    println!("cargo::rerun-if-changed=assets/desktop/icon.ico");
    // The resource compiler comes with Windows, so a check from another system goes without.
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
