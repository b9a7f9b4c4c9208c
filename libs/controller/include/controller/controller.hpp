#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/core/app.hpp"
#include "app/core/page.hpp"
#include "controller/controls.hpp"
#include "controller/layer_animation.hpp"
#include "controller/scene.hpp"

namespace slidestop::controller {

class RepeatGuard;
class BoardController;

/// A page's total and visible lines, which only the view can measure.
struct PageFit {
  int lines = 0;
  int visible = 0;
};

/// Handles input and timing for the full-screen front end. It does no I/O and reads no clock: the
/// caller passes the time.
class Controller {
 public:
  using MeasurePage = std::function<PageFit(const app::PageLayer&)>;

  /// Call `App::begin` first.
  Controller(app::App& app, MeasurePage measure_page);
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  ~Controller();

  void handle(const Input& input, Milliseconds now);
  /// Moves the cursor to what a click on `target` would choose. If it moved, returns the target
  /// that moves it back.
  std::optional<Input> hover(const Input& target);
  void resize(Size size) { size_ = size; }

  /// Call this at the start, when `next_wake` is due, and after anything else changes the app.
  void update(Milliseconds now);

  /// Empty while idle.
  std::optional<Milliseconds> next_wake() const;

  // The remaining functions are for the view.
  const app::App& app() const { return app_; }
  Size size() const { return size_; }

  /// The active key bindings, the most useful first.
  const Bindings& bindings() const { return bindings_; }

  /// These two require the current screen to be a board or a replay.
  Scene scene() const;
  SidePanel panel() const;
  /// In a replay that plays an action out: the scene in which that action is chosen.
  Scene scene_of_choice() const;

  /// How far the top layer's own animation has got, from 0 to 1, as when stars fill.
  double layer_progress() const { return animation_.progress(now_); }

  /// Requires the current screen to be an editor.
  const PositionEditor& position_editor() const { return *position_editor_; }

  /// The text field of the `TextEntry` on top.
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
  void start_layer_animation();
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
  std::unique_ptr<RepeatGuard> guard_;
  std::unique_ptr<BoardController> board_controller_;
  std::unique_ptr<PositionEditor> position_editor_;
  std::string edited_notation_;  ///< The notation last copied from `position_editor_` to its layer.
  TextField field_;
  int field_layer_id_ = 0;
  LayerAnimation animation_;
};

}  // namespace slidestop::controller
