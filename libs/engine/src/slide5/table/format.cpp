#include "slide5/table/format.hpp"

#include <fmt/format.h>

#include <cstring>

namespace slidestop::slide5 {
namespace {

/// Catches accidents, not forgery. Each step is a bijection, so a change can hide only in the fold
/// to 32 bits at the end.
std::uint32_t checksum_of(std::span<const std::byte> bytes, std::uint64_t seed) {
  const auto stir = [](std::uint64_t state) {
    state *= 0x9e3779b97f4a7c15;
    return state ^ state >> 29;
  };
  std::uint64_t state = stir(stir(seed + 1) ^ bytes.size());
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    state = stir(state ^ word);
  }
  for (const std::byte byte : bytes) state = stir(state ^ std::to_integer<std::uint64_t>(byte));
  return static_cast<std::uint32_t>(stir(state) >> 32);
}

}  // namespace

std::uint32_t LayerHeader::checksum_of_fields() const {
  return checksum_of(std::as_bytes(std::span(this, 1)).first(sizeof *this - sizeof checksum), 0);
}

std::uint32_t LayerHeader::checksum_of_page(std::size_t page,
                                            std::span<const std::uint8_t> bytes) const {
  return checksum_of(std::as_bytes(bytes), std::uint64_t{directory_checksum} << 32 | page);
}

LayerHeader blank_header(const Geometry& geometry, unsigned chips) {
  return {.side = geometry.side(), .chip_limit = geometry.chip_limit(), .chips = chips};
}

std::uint32_t checksum_of_directory(const Ranking& ranking, std::span<const Shape> shapes) {
  return checksum_of(std::as_bytes(shapes), checksum_of(std::as_bytes(std::span(ranking)), 0));
}

std::filesystem::path table_location(const std::filesystem::path& cache_folder) {
  return cache_folder / fmt::format("slide5-table-v{}", table_version);
}

std::filesystem::path layer_path(const std::filesystem::path& location, unsigned chips) {
  return location / fmt::format("chips-{:02}", chips);
}

std::filesystem::path unfinished_path(const std::filesystem::path& location) {
  return location / "unfinished";
}

std::filesystem::path damage_mark_path(const std::filesystem::path& location) {
  return location / "damaged";
}

}  // namespace slidestop::slide5
