//! `cargo xtask dist`: an archive for players, and the designer's kit.

mod archive;
mod build;
mod layout;
mod licences;
mod measured;
mod target;
#[cfg(test)]
mod tests;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Context, ensure};

use self::{build::Programs, target::Target};
use crate::content::Content;

#[derive(clap::Args)]
pub struct Dist {
    /// Build for this system, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

impl Dist {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        ensure!(Content::check() == ExitCode::SUCCESS, "the content must pass `content --check`");
        measured::require_fresh(Path::new(""))?;
        let target = Target::new(self.target)?;
        let notices = licences::of_linked_crates(&target)?;
        let (root, programs) = (Path::new(""), Programs::build(&target)?);
        let folder = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        let folder = Path::new(&folder).join("dist");
        for archive in layout::archives(root, &target, programs, &notices)? {
            let path = archive.write(&folder);
            println!(
                "{}",
                path.with_context(|| format!("cannot write in {}", folder.display()))?.display()
            );
        }
        Ok(ExitCode::SUCCESS)
    }
}
