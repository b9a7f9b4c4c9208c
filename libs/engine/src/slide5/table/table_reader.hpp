#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <vector>

#include "slide5/table/layer_reader.hpp"

namespace slidestop::slide5 {

/// Looks up positions in the table, using little memory. The results of a series of queries are
/// valid only if `intact()` still holds after it.
class TableReader {
 public:
  /// Touches no file.
  explicit TableReader(std::filesystem::path location, Geometry geometry = Geometry());

  /// Begins a series of queries. Returns whether the table is complete.
  bool ready();

  bool intact() const { return intact_; }

  /// Whether a position is won by the side to move, whose chips are `mine`.
  bool wins(Shape mine, Shape theirs);

  /// The rounds of a won position, or 0 if there are no more than `quick_rounds`.
  unsigned slow_rounds(Shape mine, Shape theirs);

 private:
  struct Page {
    std::array<Block, page_blocks> wins{};
    std::size_t key = ~std::size_t{0};
    std::vector<SlowWin> slow;
  };
  struct PageBit {
    const Page* page = nullptr;  ///< Null once damage is found.
    std::uint32_t bit = 0;
  };

  PageBit find(Shape mine, Shape theirs);
  PageBit note_damage();

  std::filesystem::path location_;
  Geometry geometry_;
  bool intact_ = false;
  std::array<std::unique_ptr<LayerReader>, 12> layers_;  ///< Open files, by chips modulo 12.
  std::vector<Page> pages_;                              ///< Recently decoded.
};

}  // namespace slidestop::slide5
