//! Lists and reads the files in a zip, and in the zips inside it. Nothing is written to disk.

use std::io::Read;
use std::rc::Rc;

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipLocator,
};

use super::files::{self, Skipped};
use crate::text::{Message, Result, lines, message};
use crate::work::memory;

/// How many zips may lie one inside the other.
const DEEPEST: usize = 4;

/// What a zip may hold, with all the zips inside it.
#[derive(Clone, Copy)]
pub struct Limits {
    pub bytes: u64,
    entries: u64,
}

impl Limits {
    /// For a zip that lies in a folder or in another zip. All that would be unpacked counts.
    pub const STUDENT: Self = Self { bytes: 250_000_000, entries: 100_000 };
    /// For a zip that was chosen by itself. Of its bytes, only those of the zips inside it count, so
    /// that one student's large files refuse nobody else.
    const DOWNLOAD: Self = Self { bytes: 20_000_000_000, entries: 2_000_000 };
}

type Archive = ZipArchive<Box<dyn ReaderAt>>;

/// An entry of one zip.
#[derive(Clone, Copy, PartialEq)]
struct Member {
    wayfinder: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

#[derive(Clone)]
pub struct Item {
    /// It begins with `/`, and a folder's ends with `/`. A zip inside is a folder.
    pub path: String,
    pub size: u64,
    /// Why a zip inside was not opened.
    pub refusal: Option<Message>,
    /// The zips that it lies in, from the outside in.
    holders: Rc<[Member]>,
    member: Member,
}

pub struct Zip {
    pub items: Vec<Item>,
    archive: Archive,
    /// The zip inside that was read from last.
    inner: Option<(Rc<[Member]>, Archive)>,
}

impl Zip {
    pub fn open(bytes: impl ReaderAt + 'static, size: u64, in_folder: bool) -> Result<Self> {
        let archive = locate(Box::new(bytes), size)?;
        let mut lister = Lister::new(in_folder);
        lister.list(&archive, "", Rc::new([]))?;
        Ok(Self { items: lister.items, archive, inner: None })
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        let Item { size, holders, member, .. } =
            self.items.get(index).ok_or_else(|| message!("error.zip"))?;
        lines::check_length(usize::try_from(*size).unwrap_or(usize::MAX))?;
        let Some((&outermost, others)) = holders.split_first() else {
            return unpack(&self.archive, *member);
        };
        let inner = match self.inner.take().filter(|(open, _)| open == holders) {
            Some((_, inner)) => inner,
            None => {
                let first = open_inner(&self.archive, outermost)?;
                others.iter().try_fold(first, |outer, &holder| open_inner(&outer, holder))?
            }
        };
        unpack(&self.inner.insert((holders.clone(), inner)).1, *member)
    }
}

fn damaged<E>(_: E) -> Message {
    message!("error.zip")
}

fn locate(bytes: Box<dyn ReaderAt>, size: u64) -> Result<Archive> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    ZipLocator::new().locate_in_reader(bytes, &mut buffer, size).map_err(damaged)
}

fn open_inner(outer: &Archive, member: Member) -> Result<Archive> {
    let bytes = unpack(outer, member)?;
    let size = bytes.len() as u64;
    locate(Box::new(bytes), size)
}

/// It fails as soon as there are more bytes than the zip has declared.
fn unpack(archive: &Archive, Member { wayfinder, method }: Member) -> Result<Vec<u8>> {
    let entry = archive.get_entry(wayfinder).map_err(damaged)?;
    let unpacked: Box<dyn Read> = match method {
        CompressionMethod::STORE => Box::new(entry.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
        _ => return Err(message!("error.zip-method")),
    };
    let size = wayfinder.uncompressed_size_hint() as usize;
    let mut bytes = memory::reserve(size).map_err(|_| message!("error.zip-memory"))?;
    entry.verifying_reader(unpacked).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// Lists one zip with all the zips inside it, within one set of limits.
struct Lister {
    items: Vec<Item>,
    /// Whether it is one student's zip, and not the download of a class.
    is_students: bool,
    bytes: u64,
    entries: u64,
}

impl Lister {
    fn new(is_students: bool) -> Self {
        Self { items: Vec::new(), is_students, bytes: 0, entries: 0 }
    }

    fn count(&mut self, bytes: u64, entries: u64) -> Result<()> {
        let most = if self.is_students { Limits::STUDENT } else { Limits::DOWNLOAD };
        self.bytes = self.bytes.saturating_add(bytes);
        self.entries += entries;
        if self.bytes > most.bytes {
            return Err(message!("error.zip-size", megabytes = most.bytes / 1_000_000));
        }
        if self.entries > most.entries {
            return Err(message!("error.zip-entries", max = most.entries));
        }
        Ok(())
    }

    fn list(&mut self, archive: &Archive, folder: &str, holders: Rc<[Member]>) -> Result<()> {
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let mut records = archive.entries(&mut buffer);
        while let Some(record) = records.next_entry().map_err(damaged)? {
            let path = format!("{folder}{}", path_of(record.file_path().as_bytes()));
            let item = Item {
                path: files::up_to_hidden(&path).into(),
                size: record.uncompressed_size_hint(),
                refusal: None,
                holders: holders.clone(),
                member: Member {
                    wayfinder: record.wayfinder(),
                    method: record.compression_method(),
                },
            };
            if files::is_zip(&item.path, true) {
                self.add_zip(archive, item)?;
            } else {
                self.add_file(item)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, item: Item) -> Result<()> {
        let skipped = Skipped::by_name(&item.path, true);
        let bytes = if self.is_students && skipped.is_none() { item.size } else { 0 };
        self.count(bytes, 1)?;
        let is_repeated = self.items.last().is_some_and(|last| last.path == item.path);
        if !(is_repeated && skipped == Some(Skipped::Hidden)) {
            self.items.push(item);
        }
        Ok(())
    }

    /// A zip that cannot be listed is refused alone. In a download, it also has limits of its own.
    fn add_zip(&mut self, outer: &Archive, zip: Item) -> Result<()> {
        let bytes = if self.is_students { self.bytes } else { 0 };
        let entries = if self.is_students { self.entries } else { 0 };
        let mut inner = Self { bytes, entries, ..Self::new(true) };
        match inner.enter(outer, &zip) {
            Ok(()) => self.items.append(&mut inner.items),
            Err(cause) => self.items.push(Item { refusal: Some(cause), ..zip }),
        }
        // What is past a student's limit has not been unpacked.
        let unpacked = (inner.bytes - bytes).min(Limits::STUDENT.bytes + 1);
        self.count(unpacked, inner.entries - entries)
    }

    fn enter(&mut self, outer: &Archive, zip: &Item) -> Result<()> {
        let holders: Rc<[Member]> = zip.holders.iter().copied().chain([zip.member]).collect();
        if holders.len() >= DEEPEST {
            return Err(message!("error.zip-depth", max = DEEPEST));
        }
        self.count(zip.size, 1)?;
        self.items.push(Item {
            path: format!("{}/", zip.path),
            size: 0,
            refusal: None,
            holders: zip.holders.clone(),
            member: zip.member,
        });
        self.list(&open_inner(outer, zip.member)?, &zip.path, holders)
    }
}

/// Some programs on Windows write `\` between the parts.
fn path_of(name: &[u8]) -> String {
    let name = files::readable(name).replace('\\', "/");
    let parts = name.split('/').filter(|part| !["", ".", ".."].contains(part));
    let path: String = parts.flat_map(|part| ["/", part]).collect();
    if name.ends_with('/') || path.is_empty() { path + "/" } else { path }
}
