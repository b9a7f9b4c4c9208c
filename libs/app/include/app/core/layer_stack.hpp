#pragma once

#include <memory>
#include <vector>

#include "app/core/layer.hpp"

namespace slidestop::app {

/// The open screens and windows, from the bottom up. Never empty after `App::begin`.
class LayerStack {
 public:
  explicit LayerStack(App& app) : app_(app) {}

  auto begin() const { return layers_.begin(); }
  auto end() const { return layers_.end(); }
  std::size_t size() const { return layers_.size(); }
  Layer& top() const { return *layers_.back(); }
  /// The highest layer that is not a window.
  Layer& screen() const;

  /// The lowest layer of that class, or null.
  template <typename Kind>
  Kind* find() const {
    for (const auto& layer : layers_) {
      if (auto* const found = dynamic_cast<Kind*>(layer.get())) return found;
    }
    return nullptr;
  }

  Layer& push(std::unique_ptr<Layer> layer);

  template <typename Kind, typename... Arguments>
  Kind& open(Arguments&&... arguments) {
    return static_cast<Kind&>(push(std::make_unique<Kind>(std::forward<Arguments>(arguments)...)));
  }

  /// Closes a layer and all above it. They are destroyed in the next `update`, so a layer may close
  /// itself.
  void close(const Layer& layer);
  void close_windows();

  /// Calls `Layer::update` on the open layers.
  void update();

 private:
  App& app_;
  int last_id_ = 0;
  std::vector<std::unique_ptr<Layer>> closed_;
  std::vector<std::unique_ptr<Layer>> layers_;
};

}  // namespace slidestop::app
