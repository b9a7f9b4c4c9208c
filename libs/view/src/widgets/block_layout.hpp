#pragma once

#include <span>
#include <vector>

#include "draw_context.hpp"

namespace slidestop::view {

/// Things to read, laid out on a page that is as long as it likes.
class Sheet {
 public:
  /// The room's rows only bound the size of charts and diagrams.
  Sheet(const Frame& frame, std::span<const app::Block> blocks, Size room);

  int height() const;

  /// As much as fits from that line on. The rectangle is as wide as the room.
  void draw(Rect rect, int first_line) const;

 private:
  int height_of(const app::Block& block, int columns) const;
  Size diagram_size(const app::Block& block) const;
  int chart_height() const;
  void draw_block(const Brush& brush, std::size_t index) const;

  const Frame& frame_;
  std::span<const app::Block> blocks_;
  Size room_;
  std::vector<Rect> places_;
};

}  // namespace slidestop::view
