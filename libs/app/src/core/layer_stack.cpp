#include "app/core/layer_stack.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "app/core/menu.hpp"

namespace slidestop::app {

Layer& LayerStack::screen() const {
  auto layer = layers_.rbegin();
  while ((*layer)->is_window()) ++layer;
  return **layer;
}

Layer& LayerStack::push(std::unique_ptr<Layer> layer) {
  layer->id_ = ++last_id_;
  layer->services_ = &app_.services();
  Layer& opened = *layers_.emplace_back(std::move(layer));
  opened.update(app_);
  return opened;
}

void LayerStack::close(const Layer& layer) {
  const int id = layer.id();
  if (std::ranges::none_of(layers_, [id](const auto& open) { return open->id() == id; })) return;
  while (!layers_.empty() && top().id() >= id) {
    top().on_close(app_);
    top().cancel_job();
    closed_.push_back(std::move(layers_.back()));
    layers_.pop_back();
  }
  if (!layers_.empty()) top().on_uncovered(app_);
}

void LayerStack::close_windows() {
  while (top().is_window()) close(top());
}

void LayerStack::update() {
  closed_.clear();
  // Loop by index, because a layer's update may open more layers.
  for (std::size_t index = 0; index < layers_.size(); ++index) {  // NOLINT(modernize-loop-convert)
    Layer& layer = *layers_[index];
    const bool is_hidden_menu =
        dynamic_cast<MenuLayer*>(&layer) != nullptr && layer.id() < screen().id();
    if (!is_hidden_menu) layer.update(app_);
  }
}

}  // namespace slidestop::app
