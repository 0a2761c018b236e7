//! The system that an archive is for.

use anyhow::Context;

use crate::cargo::{cargo, output};

pub struct Target {
    pub triple: String,
    /// Naming the host to cargo would build everything again, in another folder.
    pub is_named: bool,
}

impl Target {
    pub fn new(named: Option<String>) -> anyhow::Result<Self> {
        if let Some(triple) = named {
            return Ok(Self { triple, is_named: true });
        }
        let version = output(&mut cargo("--version --verbose"))?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Self { triple: host.context("cargo does not name its host")?.into(), is_named: false })
    }

    pub fn is_windows(&self) -> bool {
        self.triple.contains("-windows")
    }

    pub fn program(&self, name: &str) -> String {
        if self.is_windows() { format!("{name}.exe") } else { name.into() }
    }

    /// With the system's line ends: `cmd` misreads a batch file that has others.
    pub fn text(&self, text: &str) -> Vec<u8> {
        let text = text.replace("\r\n", "\n");
        if self.is_windows() { text.replace('\n', "\r\n") } else { text }.into_bytes()
    }
}
