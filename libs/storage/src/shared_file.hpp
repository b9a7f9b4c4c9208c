#pragma once

#include <functional>
#include <string_view>

#include "document.hpp"
#include "file.hpp"

namespace slidestop::storage {

/// Changes the lines of `<kind>.txt`, which both games write, under its folder's lock. A file that
/// is not there yet has just its heading. If `edit` or the reading fails, the file stays as it is.
Result<> edit_shared_file(const Path& folder, std::string_view kind,
                          const std::function<Result<>(Document&)>& edit);

/// A file that is not there has no lines.
Result<Document> read_shared_file(const Path& folder, std::string_view kind);

}  // namespace slidestop::storage
