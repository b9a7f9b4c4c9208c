#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/core/app.hpp"
#include "app/core/page.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"

namespace slidestop::controller {

class RepeatGuard;
class BoardController;

/// How a page fits its window, which only the view can tell.
struct PageFit {
  int lines = 0;
  int visible = 0;
};

/// The full screen's keys and timing, over an app. It does no input or output, and has no clock:
/// each call is told the time.
class Controller {
 public:
  using MeasurePage = std::function<PageFit(const app::PageLayer&)>;

  ///  The app has begun.
  Controller(app::App& app, MeasurePage measure_page);
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  ~Controller();

  void handle(const Input& input, Milliseconds now);
  void resize(Size size) { size_ = size; }

  /// Call it first, when `next_wake` has come, and whenever anything else has changed the app.
  void catch_up(Milliseconds now);

  /// Nothing while all is at rest.
  std::optional<Milliseconds> next_wake() const;

  // The rest is for the view.
  const app::App& app() const { return app_; }
  Size size() const { return size_; }

  /// The keys that work now, the most useful first.
  const Bindings& bindings() const { return bindings_; }

  /// These two need the app's screen to be a board or a replay.
  Scene scene() const;
  SidePanel panel() const;

  /// It needs the app's screen to be an editor.
  const PositionEditor& position_editor() const { return *position_editor_; }

  /// The text of the entry that is on top.
  const TextField& field() const { return field_; }

 private:
  void dispatch(const Input& input);
  void handle_key(Key key);
  void handle_pick(const Input& input);
  void handle_paste(const std::string& text);
  bool handle_text_key(Key key);
  const Binding* binding_for(Key& key) const;
  bool may_repeat(const Input& input) const;
  void sync_with_layers();
  Bindings gather_bindings();
  Bindings layer_bindings();
  Bindings editor_bindings();
  void show_help();
  const Controls& controls() const { return app_.game_module().controls; }

  /// Null unless the board is on top.
  BoardController* top_board() const;

  app::App& app_;
  MeasurePage measure_page_;
  Size size_;
  Milliseconds now_ = 0;
  Bindings bindings_;
  Phrase
      unbound_key_hint_;  ///< What a stray key was told to press instead, while that is still true.
  std::unique_ptr<RepeatGuard> guard_;
  std::unique_ptr<BoardController> board_controller_;
  std::unique_ptr<PositionEditor> position_editor_;
  std::string edited_notation_;  ///< The notation that the draft last gave its editor.
  TextField field_;
  int field_layer_id_ = 0;
};

}  // namespace slidestop::controller
