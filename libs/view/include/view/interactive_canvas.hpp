#pragma once

#include <optional>
#include <vector>

#include "controller/input.hpp"
#include "view/canvas.hpp"

namespace slidestop::view {

/// A canvas that also records click targets and the text caret, so that the controller never needs
/// to know the layout.
class InteractiveCanvas : public Canvas {
 public:
  using Canvas::Canvas;

  /// A later hotspot covers an earlier one.
  void add_hotspot(Rect rect, const controller::Input& input) {
    hotspots_.push_back({rect, input});
  }

  std::optional<controller::Input> hotspot_at(int x, int y) const {
    for (auto hotspot = hotspots_.rbegin(); hotspot != hotspots_.rend(); ++hotspot) {
      if (hotspot->rect.contains(x, y)) return hotspot->input;
    }
    return std::nullopt;
  }

  /// Sets where the terminal's cursor goes, so that an input method composes text there.
  void set_caret(Point caret) { caret_ = caret; }
  const std::optional<Point>& caret() const { return caret_; }

  /// Also clears the caret. Call it when a window covers what has been drawn.
  void clear_hotspots() {
    hotspots_.clear();
    caret_.reset();
  }

 private:
  struct Hotspot {
    Rect rect;
    controller::Input input;
  };

  std::vector<Hotspot> hotspots_;
  std::optional<Point> caret_;
};

}  // namespace slidestop::view
