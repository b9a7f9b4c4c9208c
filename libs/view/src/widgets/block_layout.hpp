#pragma once

#include <span>
#include <vector>

#include "draw_context.hpp"

namespace slidestop::view {

/// Lays out blocks of text, tables and diagrams on a page of unlimited height.
class BlockLayout {
 public:
  /// `available.rows` limits only the size of charts and diagrams.
  BlockLayout(const DrawContext& context, std::span<const app::Block> blocks, Size available);

  int height() const;

  /// Draws as much as fits from `first_line` on. `rect` must be `available.columns` wide.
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
