//! The Swift toolchain: the developer's own, or else Debian's in a chroot.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::install::{apt, as_root, cached, is_root};
use crate::shell::{Run, command, root, target_dir, which};

/// The first Debian release that has Swift 6.
const DEBIAN_RELEASE: &str = "trixie";
const PACKAGES: &str = "swiftlang swiftlang-dev libc6-dev libstdc++-14-dev git";

/// Takes the chroot, a user, the checkout and the target folder, then a command. The two folders
/// keep their paths inside, so that the compiler's messages point at real files.
const ENTER: &str = r#"set -e
jail=$1 user=$2 checkout=$3 target=$4
shift 4
mount -t proc proc "$jail/proc"
for shared in /dev "$checkout" "$target"; do
    mkdir -p "$jail$shared"
    mount --rbind "$shared" "$jail$shared"
done
exec chroot --userspec="$user" "$jail" env --ignore-environment --chdir="$checkout" \
    PATH=/usr/bin:/bin LANG=C.UTF-8 HOME="$target/ios/home" "$@""#;

/// Runs `swift` and `swiftc`.
pub struct Swift {
    chroot: Option<PathBuf>,
}

impl Swift {
    /// Finds Swift 6 or later, or installs it.
    pub fn find() -> Result<Self> {
        let version = command("swift").arg("--version").read().unwrap_or_default();
        if major_version(&version).is_some_and(|major| major >= 6) {
            return Ok(Self { chroot: None });
        }
        ensure!(cfg!(target_os = "linux"), "install Xcode 16 or later, which has Swift 6");
        let folder = cached(&format!("swift-debian-{DEBIAN_RELEASE}"), install)?;
        Ok(Self { chroot: Some(folder.join("root")) })
    }

    /// One of the toolchain's programs, at the top of the checkout, with these variables set.
    pub fn command(&self, program: &str, variables: &[(&str, &Path)]) -> Result<Command> {
        let Some(chroot) = &self.chroot else {
            let mut tool = command(program);
            tool.envs(variables.iter().copied());
            return Ok(tool);
        };
        fs::create_dir_all(target_dir().join("ios/home"))?;
        let script = target_dir().join("ios/enter-chroot.sh");
        fs::write(&script, ENTER)?;
        let id = |flag| command("id").arg(flag).read();
        let mut tool = with_private_mounts("sh")?;
        tool.arg(script).arg(chroot).arg(format!("{}:{}", id("-u")?, id("-g")?));
        tool.arg(root()).arg(target_dir());
        tool.args(variables.iter().map(|(name, value)| format!("{name}={}", value.display())));
        tool.arg(program);
        Ok(tool)
    }
}

/// Whatever this command mounts is gone when it ends, so deleting the cache is always safe.
fn with_private_mounts(program: &str) -> Result<Command> {
    let mut unshare = as_root("unshare")?;
    unshare.args(["--mount", program]);
    Ok(unshare)
}

fn install(folder: &Path) -> Result<()> {
    ensure!(which("apt-get").is_some(), "install Swift 6 or later from swift.org");
    eprintln!("There is no Swift 6 on PATH, so Debian's goes in a chroot (3.5 GB).");
    if !is_root()? {
        eprintln!("A chroot needs sudo. To do without, install Swift from swift.org.");
    }
    if !Path::new("/usr/sbin/debootstrap").exists() {
        apt(&["debootstrap", "debian-archive-keyring"])?;
    }
    fs::create_dir_all(folder)?;
    let chroot = folder.join("root");
    let filled = fill(&chroot);
    if filled.is_err() {
        // Only root can clear it for the next try.
        as_root("rm")?.args(["-rf", "--one-file-system"]).arg(&chroot).run()?;
    }
    filled
}

fn fill(chroot: &Path) -> Result<()> {
    let mut bootstrap = with_private_mounts("/usr/sbin/debootstrap")?;
    bootstrap.args(["--variant=minbase", DEBIAN_RELEASE]).arg(chroot).args(mirror()).read()?;
    as_root("cp")?.args(["/etc/hosts", "/etc/resolv.conf"]).arg(chroot.join("etc")).run()?;
    let install = format!("apt-get install --yes -qq --no-install-recommends {PACKAGES}");
    let mut inside = with_private_mounts("chroot")?;
    inside.arg(chroot).args(["env", "DEBIAN_FRONTEND=noninteractive"]);
    inside.args(install.split(' ')).read().map(drop)
}

/// The Debian mirror that apt uses here, if it uses one. If not, debootstrap has its own.
fn mirror() -> Option<String> {
    let query = ["indextargets", "--format", "$(REPO_URI)", "Label: Debian"];
    let mirrors = command("apt-get").args(query).read().unwrap_or_default();
    mirrors.lines().find(|url| url.starts_with("http")).map(str::to_owned)
}

fn major_version(banner: &str) -> Option<u32> {
    banner.split_once("Swift version ")?.1.split('.').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::major_version;

    #[test]
    fn the_version_is_read_from_apples_banner_and_from_linuxs() {
        let apple = "swift-driver version: 1.115 Apple Swift version 6.0.3 (swiftlang-6.0.3.1.10)";
        assert_eq!(major_version(apple), Some(6));
        assert_eq!(major_version("Swift version 5.10.1 (swift-5.10.1-RELEASE)"), Some(5));
        assert_eq!(major_version("python-swiftclient 4.1.0"), None);
    }
}
