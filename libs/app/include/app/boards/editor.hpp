#pragma once

#include <string>
#include <vector>

#include "app/core/layer.hpp"
#include "rules/record.hpp"

namespace slidestop::app {

/// The screen for setting up a position. It holds only the notation, which may describe an invalid
/// position. The full-screen front end edits the notation with the game's own keys.
class EditorLayer : public Layer {
 public:
  explicit EditorLayer(const Position& start);

  const std::string& notation() const { return notation_; }

  /// Why the notation is invalid. Empty if it is valid.
  const Phrase& problem() const { return problem_; }

  /// The last valid position.
  const Position& position() const { return game_.history.current(); }

  /// A default human seat for each player in `position`.
  std::vector<Seat> seats() const;

  void set(const std::string& notation);

  /// Like `set`, for a typed or pasted position or game, which the analysis board can then step
  /// through. Actions alone are played from the position. Invalid text changes nothing.
  Result<> take(App& app, const std::string& text);

  /// Opens the analysis board, or shows `problem` as a hint.
  void finish(App& app);

  Shortcuts shortcuts(const App& app) override;

 private:
  std::string notation_;
  Phrase problem_;
  Record game_;  ///< Has actions only if some were typed or pasted.
};

}  // namespace slidestop::app
