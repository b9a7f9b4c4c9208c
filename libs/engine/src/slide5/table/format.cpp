#include "slide5/table/format.hpp"

#include <fmt/format.h>

#include <string>

namespace slidestop::slide5 {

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
  return cache_folder / (fmt::format("slide5-table-v{}", table_version));
}

std::filesystem::path layer_path(const std::filesystem::path& location, unsigned chips) {
  return location / ((chips < 10 ? "chips-0" : "chips-") + fmt::to_string(chips));
}

std::filesystem::path unfinished_path(const std::filesystem::path& location) {
  return location / "unfinished";
}

std::filesystem::path lock_path(const std::filesystem::path& location) { return location / "lock"; }

std::filesystem::path damage_mark_path(const std::filesystem::path& location) {
  return location / "damaged";
}

}  // namespace slidestop::slide5
