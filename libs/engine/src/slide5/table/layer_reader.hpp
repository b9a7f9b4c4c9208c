#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "os/files.hpp"
#include "slide5/solver/layer.hpp"
#include "slide5/table/format.hpp"

namespace slidestop::slide5 {

/// Returns the header if its checksum is valid, it belongs to this layer, and it gives the file's
/// true size.
std::optional<LayerHeader> read_header(const os::Descriptor& file, const Geometry& geometry,
                                       unsigned chips);

/// Reads one file of the table. Returns only data that has passed its checksum.
class LayerReader {
 public:
  /// Null if the file is missing or damaged.
  static std::unique_ptr<LayerReader> open(const std::filesystem::path& location,
                                           const Geometry& geometry, unsigned chips);

  unsigned chips() const { return header_.chips; }

  /// The number of the page that holds a colouring of a listed shape.
  std::size_t page_number(Shape shape, std::uint32_t colouring) const;

  /// Fills in a page's wins and returns its slow ones, or nothing if it is damaged.
  std::optional<std::vector<SlowWin>> read_page(std::size_t page, Plane wins) const;

  /// Verifies every page. If `layer` is not null, also decodes the pages into its wins.
  bool read_all(Layer* layer, const std::stop_token& stop) const;

 private:
  /// Reads a run of pages and gives each one's number and checked bytes to `use`.
  template <typename Use>
  bool read_pages(std::size_t first, std::size_t count, Use use) const;

  os::Descriptor file_;
  LayerHeader header_;
  Ranking ranking_{};
  std::vector<Shape> shapes_;
};

}  // namespace slidestop::slide5
