#pragma once

#include <cstdio>
#include <string_view>

namespace slidestop::console {

/// Writes and flushes. False if that failed: unlike fmt::print, it does not throw.
inline bool print(std::string_view text, std::FILE* stream = stdout) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

}  // namespace slidestop::console
