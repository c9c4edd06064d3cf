//! What must be true of the release APK.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::java::Jdk;
use super::{empty_folder, sdk};
use crate::shell::{Run, command, target_dir};

const MAX_BYTES_FOR_ONE_ABI: usize = 8_000_000;
const PAGE: usize = 16 * 1024;

pub fn check(apk: &Path, sdk: &Path) -> Result<()> {
    let packed = fs::read(apk)?;
    let unpacked = target_dir().join("apk");
    empty_folder(&unpacked)?;
    Jdk::at_least(17)?.unzip(apk, &["lib", "classes.dex"], &unpacked).read()?;

    let code = fs::read(unpacked.join("classes.dex"))?;
    ensure!(code.windows(5).any(|mark| mark == b"~~R8{"), "the APK was not shrunk by R8");

    let mut sizes = Vec::new();
    for abi in fs::read_dir(unpacked.join("lib"))? {
        sizes.push(check_libraries(&abi?.path(), &packed)?);
    }
    let largest = sizes.iter().max().context("the APK has no libraries")?;
    let size = packed.len() - sizes.iter().sum::<usize>() + largest;
    ensure!(size < MAX_BYTES_FOR_ONE_ABI, "the APK takes {size} bytes for one ABI");

    let dump = ["dump", "xmltree", "--file", "AndroidManifest.xml"];
    let manifest = command(sdk::aapt2(sdk)).args(dump).arg(apk).read()?;
    ensure!(manifest.contains("allowBackup(0x01010280)=false"), "the APK allows backups");
    ensure!(manifest.contains("usesCleartextTraffic(0x010104ec)=false"), "the APK allows HTTP");
    let listing = command(sdk::aapt2(sdk)).args(["dump", "permissions"]).arg(apk).read()?;
    let asked: Vec<_> = listing.lines().filter_map(|line| line.split('\'').nth(1)).collect();
    ensure!(asked == ["android.permission.INTERNET"], "the APK asks for {asked:?}");

    eprintln!(
        "The APK is {size} bytes for one ABI, shrunk, 16 KB-aligned, and asks only for INTERNET."
    );
    Ok(())
}

/// Checks the libraries of one ABI, and returns their size.
fn check_libraries(folder: &Path, apk: &[u8]) -> Result<usize> {
    let mut size = 0;
    for name in ["libfour_uniffi.so", "libjnidispatch.so"] {
        ensure!(folder.join(name).is_file(), "{} lacks {name}", folder.display());
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let (library, name) = (fs::read(&path)?, path.display());
        let on_a_page = (0..apk.len()).step_by(PAGE).any(|at| apk[at..].starts_with(&library));
        ensure!(on_a_page, "{name} is compressed, or not on a 16 KB boundary of the APK");
        // Only 64-bit devices have large pages.
        if !folder.ends_with("armeabi-v7a") {
            let alignment =
                load_alignment(&library).with_context(|| format!("{name} is damaged"))?;
            ensure!(alignment >= PAGE, "{name} is aligned to only {alignment} bytes");
        }
        size += library.len();
    }
    Ok(size)
}

/// The least alignment of the loaded segments of a 64-bit little-endian ELF file.
fn load_alignment(elf: &[u8]) -> Option<usize> {
    const LOAD: usize = 1;
    let number = |at: usize, bytes: usize| {
        Some(elf.get(at..at + bytes)?.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte)))
    };
    let (table, entry_size, count) = (number(0x20, 8)?, number(0x36, 2)?, number(0x38, 2)?);
    let headers = (0..count).map(|index| table + index * entry_size);
    headers.filter(|&at| number(at, 4) == Some(LOAD)).map(|at| number(at + 0x30, 8)).min()?
}
