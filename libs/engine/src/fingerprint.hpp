#pragma once

#include <cstdint>
#include <string_view>

namespace slidestop {

/// FNV-1a, which unlike std::hash is the same everywhere. Pass an earlier result to chain hashes.
constexpr std::uint64_t fingerprint(std::string_view text,
                                    std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return hash;
}

}  // namespace slidestop
