#pragma once

#include <string>
#include <vector>

#include "app/core/layer.hpp"

namespace slidestop::app {

/// The screen for setting up a position. It holds only the notation, which need not be possible;
/// the full screen changes that with the game's own keys.
class EditorLayer : public Layer {
 public:
  explicit EditorLayer(const Position& start);

  const std::string& notation() const { return notation_; }

  /// Why the notation is no position. Empty if it is one.
  const Phrase& problem() const { return problem_; }

  /// The last position that it held.
  const Position& position() const { return history_.current(); }

  /// People, as many as that position has.
  std::vector<Seat> seats() const;

  void set(const std::string& notation);

  /// As `set`, for text that was typed or pasted, which may have actions after `then` for the
  /// analysis board to step through. Text that is no position changes nothing.
  Result<> take(const std::string& text);

  /// Goes on to the analysis board, or says why not.
  void finish(App& app);

  Shortcuts shortcuts(const App& app) override;

 private:
  std::string notation_;
  Phrase problem_;
  History history_;  ///< It has actions only if they were typed or pasted.
};

}  // namespace slidestop::app
