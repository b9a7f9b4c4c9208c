#pragma once

#include <string>
#include <vector>

#include "view/brush.hpp"

namespace slidestop::view {

/// Lays out a table within a width. Numbers are right-aligned, and text that is too wide is
/// wrapped. The first row is the header.
class TextTable {
 public:
  TextTable(const Brush& brush, const std::vector<std::vector<Phrase>>& rows, int columns);

  int height() const;
  void draw(const Brush& brush, Rect rect) const;

 private:
  struct ColumnFormat {
    int width = 0;
    bool is_numeric = true;
  };

  int height_of(int row) const;

  std::vector<ColumnFormat> columns_;
  std::vector<std::vector<std::vector<std::string>>> lines_;  ///< By row, and then by column.
  int gap_ = 2;
};

}  // namespace slidestop::view
