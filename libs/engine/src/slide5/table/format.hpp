#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>

#include "slide5/table/page_codec.hpp"

// The table is a folder with a file for each number of chips:
//
//     header | ranking | shapes | where each page starts, and the last ends | pages
//
// A page begins with a checksum of its bytes and its number, so a damaged offset fails it too.

namespace slidestop::slide5 {

inline constexpr std::uint32_t table_version = 1;

struct LayerHeader {
  std::array<char, 8> magic{'S', 'L', 'I', 'D', 'E', '5', 'T', 'B'};
  std::uint32_t version = table_version;
  std::uint32_t side = 0;
  std::uint32_t chip_limit = 0;
  std::uint32_t chips = 0;
  std::uint32_t shape_count = 0;
  std::uint32_t file_size = 0;
  std::uint32_t directory_checksum = 0;  ///< Of the ranking and the shapes.
  std::uint32_t checksum = 0;            ///< Of the fields above.

  static constexpr std::uint64_t ranking_at = 40;
  static constexpr std::uint64_t shapes_at = ranking_at + sizeof(Ranking);
  std::uint64_t offsets_at() const { return shapes_at + sizeof(Shape) * shape_count; }
  std::size_t page_count() const { return shape_count * pages_per_shape(chips); }
  std::uint64_t pages_at() const { return offsets_at() + 4 * (page_count() + 1); }

  std::uint32_t checksum_of_fields() const;
  std::uint32_t checksum_of_page(std::size_t page, std::span<const std::uint8_t> bytes) const;
  bool operator==(const LayerHeader&) const = default;
};
static_assert(sizeof(LayerHeader) == LayerHeader::ranking_at);

LayerHeader blank_header(const Geometry& geometry, unsigned chips);

std::uint32_t checksum_of_directory(const Ranking& ranking, std::span<const Shape> shapes);

/// The table's own folder. Its name includes the version, so releases never overwrite each other's
/// tables.
std::filesystem::path table_location(const std::filesystem::path& cache_folder);

std::filesystem::path layer_path(const std::filesystem::path& location, unsigned chips);

/// A layer's temporary name while it is being written.
std::filesystem::path unfinished_path(const std::filesystem::path& location);

/// Whoever builds or removes the table holds a lock on this empty file.
std::filesystem::path lock_path(const std::filesystem::path& location);

/// A reader that meets a bad checksum leaves this empty file, which a build removes.
std::filesystem::path damage_mark_path(const std::filesystem::path& location);

}  // namespace slidestop::slide5
