#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "app/core/services.hpp"

namespace slidestop::app {

/// A command, run by a key in the full-screen front end or by a typed word in the plain one.
struct Shortcut {
  char32_t key = 0;       ///< A lower-case letter, or 0 for no key.
  std::string_view word;  ///< Such as "undo". Never translated.
  Phrase brief;           ///< For the key bar. If empty, only the help window lists it.
  Phrase meaning;         ///< "undo the last move"
  AppTask act;
};

using Shortcuts = std::vector<Shortcut>;

/// What a layer is waiting for from the network.
enum class WaitReason : std::uint8_t {
  none,
  reply,     ///< A reply to one of our requests.
  others,    ///< Remote players, before our own turn.
  watching,  ///< Remote players, while we are a spectator.
};

/// A screen or a window. Layers form a stack, and the top layer receives the input.
class Layer {
 public:
  Layer() = default;
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  virtual ~Layer();

  /// Unique within an app, and never reused.
  int id() const { return id_; }

  /// A window is drawn over the screen below it. Any other layer is a screen, which hides the rest.
  virtual bool is_window() const { return false; }

  /// This layer's own shortcuts. `App::shortcuts` adds the global ones.
  virtual Shortcuts shortcuts(const App& /*app*/) { return {}; }

  /// Handles Esc. By default it closes the layer.
  virtual void back(App& app);

  /// Refreshes the layer from the app's state. Called after every `AppTask`.
  virtual void update(App& /*app*/) {}

  /// Called when the layers above have closed.
  virtual void on_uncovered(App& /*app*/) {}

  /// Called when the layer is closed. It gets no more updates.
  virtual void on_close(App& /*app*/) {}

  virtual WaitReason wait_reason() const { return WaitReason::none; }

  /// Why the player's request failed, or empty. A failure ends a scripted run.
  virtual Phrase failure() const { return {}; }

  /// Starts a background job, replacing any running job. Closing the layer cancels the job.
  void start_job(Job job);
  void cancel_job();
  bool has_job() const { return job_ != 0; }

 private:
  friend class LayerStack;

  int id_ = 0;
  int job_ = 0;
  Services* services_ = nullptr;
};

}  // namespace slidestop::app
