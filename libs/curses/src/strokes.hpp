#pragma once

#include <cstdint>
#include <vector>

#include "cells.hpp"

namespace slidestop::terminal {

/// Cells side by side that are sent in one go, in one style.
struct Stroke {
  enum class Kind : std::uint8_t {
    erasure,
    blanks,   ///< Spaces, which look the same in any ink.
    picture,  ///< Spaces and blocks.
    text,
  };

  int x = 0;
  int y = 0;
  int width = 0;
  view::Style style{};
  Kind kind = Kind::blanks;
};

/// What a terminal can blank without writing spaces.
struct Eraser {
  bool has_color = false;
  bool ends_rows = false;  ///< It can go on to the end of the row.
  bool has_width = false;  ///< It can stop after any number of cells.
};

/// The strokes that change one canvas into another, as a painter would: wide grounds first, and
/// then details on top. Within each list, any order gives the same picture.
class Strokes {
 public:
  explicit Strokes(Eraser eraser) : eraser_(eraser) {}

  /// With no old row, every cell is sent.
  void add_row(int y, Cells row, Cells old_row);

  std::vector<Stroke> grounds;
  std::vector<Stroke> details;

 private:
  /// A byte for each cell is quicker than the packed bits of a vector of bools.
  enum class Showing : std::uint8_t { fresh, stale };

  bool is_stale(int x) const { return showing_[x] == Showing::stale; }
  Stroke erasure_from(int x, bool may_cover) const;
  void add_erasures();
  Stroke stroke_from(int x) const;

  Eraser eraser_;
  int y_ = 0;
  Cells row_;
  std::vector<Showing> showing_;  ///< The row's stale cells have yet to be sent.
};

}  // namespace slidestop::terminal
