//! Art whose size the rules rely on. Its header is read before anything is built.

use anyhow::Result;

use super::Workshop;
use crate::check::ArtFault;
use crate::course::Chapter;
use crate::system::files;

impl Workshop<'_> {
    /// Each such file of the wrong size, in the chapter or in one that it runs on.
    pub(super) fn wrong_art(&self, chapter: &Chapter) -> Result<Vec<ArtFault>> {
        let size = |bytes: &[u8]| {
            let size = imagesize::blob_size(bytes).ok()?;
            Some((size.width, size.height))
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
                let size = size(&yours);
                if size != Some(needed) {
                    wrong.push(ArtFault {
                        chapter: id,
                        path,
                        size,
                        needed,
                    });
                }
            }
        }
        Ok(wrong)
    }
}
