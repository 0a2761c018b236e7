//! Tells Cargo of the assets, and gives the programs for Windows their icon and version.

use std::{env, io};

const ICON: &str = "icon.ico";
const PRODUCT: &str = "三國派 SanGuoPai";

fn main() -> io::Result<()> {
    // `include_dir!` does not notice a file that is added.
    println!("cargo::rerun-if-changed=assets");
    // `cfg!(windows)` would describe the machine that builds, not the one that plays.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", PRODUCT).set("FileDescription", PRODUCT);
        resource.compile().map_err(|cause| {
            io::Error::other(format!("rc.exe or windres could not add the icon: {cause}"))
        })?;
    }
    Ok(())
}
