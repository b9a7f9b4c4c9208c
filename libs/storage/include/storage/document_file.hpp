#pragma once

#include <functional>

#include "base/document.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// Reads `<kind>.txt` in the folder. A missing file gives an empty document.
Result<Document> read_document(const Path& folder, const Format& format);

/// Edits `<kind>.txt` under the folder's lock, since several processes may write it. If reading or
/// `edit` fails, the file is unchanged.
Result<> edit_document(const Path& folder, const Format& format,
                       const std::function<Result<>(Document&)>& edit);

}  // namespace slidestop::storage
