#pragma once

#include <span>
#include <vector>

#include "draw_context.hpp"

namespace slidestop::view {

/// Things to read, laid out on a page that is as long as it likes.
class BlockLayout {
 public:
  /// The room's rows only bound the size of charts and diagrams.
  BlockLayout(const DrawContext& context, std::span<const app::Block> blocks, Size available);

  int height() const;

  /// As much as fits from that line on. The rectangle is as wide as the room.
  void draw(Rect rect, int first_line) const;

 private:
  int height_of(const app::Block& block, int columns) const;
  Size diagram_size(const app::Block& block) const;
  int chart_height() const;
  void draw_block(const Brush& brush, std::size_t index) const;

  const DrawContext& context_;
  std::span<const app::Block> blocks_;
  Size available_;
  std::vector<Rect> rects_;
};

}  // namespace slidestop::view
