#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace slidestop {

struct EmbeddedFile {
  std::string_view name;  ///< Without its folder or its extension.
  std::string_view text;
};

/// Splits the bundle that the CMake function `slidestop_embed_all` generates.
inline std::vector<EmbeddedFile> embedded_files(std::string_view joined) {
  std::vector<EmbeddedFile> files;
  while (const auto size = parse_number<std::size_t>(joined.substr(0, joined.find(' ')))) {
    joined.remove_prefix(joined.find(' ') + 1);
    const std::string_view name = joined.substr(0, joined.find('\n'));
    files.push_back({name, joined.substr(name.size() + 1, *size)});
    joined.remove_prefix(name.size() + 1 + *size);
  }
  return files;
}

}  // namespace slidestop
