//! Art whose size the rules rely on. Its header is read before anything is built.

use std::path::PathBuf;

use anyhow::Result;

use super::Workshop;
use crate::course::Chapter;
use crate::course::id::Id;
use crate::system::files;

pub(crate) struct WrongArt {
    pub(crate) chapter: Id,
    pub(crate) path: PathBuf,
    /// Such as "is 64 x 48 pixels, and must be 32 x 24".
    pub(crate) fault: String,
}

impl Workshop<'_> {
    /// Each such file of the wrong size, in the chapter or in one that it runs on.
    pub(super) fn wrong_art(&self, chapter: &Chapter) -> Result<Vec<WrongArt>> {
        let size = |bytes: &[u8]| {
            let size = imagesize::blob_size(bytes).ok()?;
            Some(format!("{} x {}", size.width, size.height))
        };
        let mut wrong = Vec::new();
        for id in self.runs_on(&chapter.name).into_iter().chain([chapter.id]) {
            let owner = self.course.chapter(id)?;
            for name in &owner.fixed_art {
                let path = self.folder(id).join(name);
                let reference = files::read_exactly(&owner.reference_folder().join(name))?;
                // If the code still needs a missing file, rustc says so.
                let (Some(yours), Some(needed)) = (
                    files::read_exactly(&path)?,
                    reference.and_then(|it| size(&it)),
                ) else {
                    continue;
                };
                let fault = match size(&yours) {
                    Some(size) if size == needed => continue,
                    Some(size) => format!("is {size} pixels, and must be {needed}"),
                    None => format!("is not a PNG file, and must be one of {needed} pixels"),
                };
                wrong.push(WrongArt {
                    chapter: id,
                    path,
                    fault,
                });
            }
        }
        Ok(wrong)
    }
}
