#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "app/core/services.hpp"

namespace slidestop::app {

/// Something that can be done at one key on the full screen, or at one word line by line.
struct Shortcut {
  char32_t key = 0;       ///< A small letter, or 0 if it has only its word.
  std::string_view word;  ///< "undo". It is the same in every language.
  Phrase brief;           ///< For the key bar. Empty to leave it to the help window.
  Phrase meaning;         ///< "undo the last move"
  AppTask act;
};

using Shortcuts = std::vector<Shortcut>;

/// What a layer is waiting for from far away.
enum class WaitReason : std::uint8_t {
  none,
  reply,     ///< An answer that is on its way.
  others,    ///< People, after whom it is our turn.
  watching,  ///< People, while we have no seat.
};

/// One thing that the player is looking at. Layers lie in a stack, and the top one has the keys.
class Layer {
 public:
  Layer() = default;
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  virtual ~Layer();

  /// No two layers of one app ever have the same.
  int id() const { return id_; }

  /// A window lies over the screen below it. Any other layer is a screen, and hides the rest.
  virtual bool is_window() const { return false; }

  /// Those that belong to this layer. `App::shortcuts` adds the ones that work everywhere.
  virtual Shortcuts shortcuts(const App& /*app*/) { return {}; }

  /// What Esc does, which is to close it unless the layer knows better.
  virtual void back(App& app);

  /// Catches up with whatever has changed. The app calls it after every deed.
  virtual void update(App& /*app*/) {}

  /// The layers above it have closed.
  virtual void on_uncovered(App& /*app*/) {}

  /// It has been closed, and is settled no more.
  virtual void on_close(App& /*app*/) {}

  virtual WaitReason wait_reason() const { return WaitReason::none; }

  /// Why what the player set out to do has come to nothing, if it has. That ends a script.
  virtual Phrase failure() const { return {}; }

  /// Starts a job that ends with this layer, in place of any that it has.
  void work(Job job);
  void cancel_job();
  bool is_working() const { return job_ != 0; }

 private:
  friend class LayerStack;

  int id_ = 0;
  int job_ = 0;
  Services* services_ = nullptr;
};

}  // namespace slidestop::app
