#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "app/core/layer.hpp"
#include "app/text/blocks.hpp"

namespace slidestop::app {

/// Something to do for a star.
struct Goal {
  Phrase text;
  bool reached = false;
};

/// The values that a setting steps through. A row that is no setting has none.
struct RowOptions {
  std::vector<Phrase> labels{};
  int selected = 0;
  std::function<void(App&, int)> set{};
};

/// What a row shows besides its label and value. None of it changes what the row does.
struct RowLook {
  std::string portrait{};  ///< The name of a file in assets/portraits.
  std::optional<SeatColor> color = std::nullopt;
  std::optional<Game> game = std::nullopt;  ///< Whose emblem goes with it.
  std::vector<Goal> goals{};                ///< Each is a star.
  bool done = false;                        ///< It has a tick.
  bool dim = false;                         ///< It is locked, or cannot be read.
  Phrase tag{};                             ///< A word or two after the label: "computer".
  Phrase section{};                         ///< The heading of the rows that begin with this one.

  int stars() const { return static_cast<int>(std::ranges::count(goals, true, &Goal::reached)); }
};

/// A button if it has `choose`, a setting if it has `options`, or both.
struct Row {
  Phrase label;
  Phrase help{};  ///< Shown while the cursor is on the row.
  AppTask choose{};
  Phrase value{};  ///< Beside the label. A setting's is its selected option.
  RowOptions options{};
  /// If set, typing on this row opens a text field. It is given what was typed.
  std::function<void(App&, const std::string&)> type{};
  char32_t key = 0;  ///< A small letter that chooses it at once.
  RowLook look{};
};

struct Menu {
  enum class Form : std::uint8_t {
    game_chooser,  ///< A screen: a row for each game, and then a few others.
    title,         ///< A screen: the game's name and picture, and its rows.
    ladder,        ///< A screen: the ten rivals, weakest first.
    gallery,       ///< A screen: a portrait for each row.
    setup,         ///< A screen: a row with a portrait for each seat, and the rules of the game.
    window,        ///< Over the screen below. It scrolls if it must.
    panel,         ///< A window that takes the column of a title, and leaves its picture in sight.
    ending,        ///< A window that leaves the board in sight.
  };

  Phrase title;
  Phrase text{};
  std::vector<Row> rows{};
  Form form = Form::window;
  int default_row = 0;  ///< Where the cursor is until the player moves it.
  std::optional<double> progress = std::nullopt;
  Shortcuts shortcuts{};
  std::vector<Block> blocks{};  ///< For a panel, things to read in place of the picture.
  bool is_live = false;         ///< It changes while nobody here does anything.
};

/// A gallery has so many rows side by side, at any size.
inline constexpr int portraits_across = 5;

/// A menu that is built afresh after every deed, so that it never shows anything stale.
class MenuLayer : public Layer {
 public:
  using Build = std::function<Menu(const App&)>;

  explicit MenuLayer(Build build) : build_(std::move(build)) {}

  const Menu& menu() const { return menu_; }
  int cursor() const;
  void point_at(int row) { cursor_ = row; }

  /// Presses a button, or steps a setting that is no button.
  void choose(App& app, int row);
  void set(App& app, int row, int option);

  bool is_window() const override { return menu_.form >= Menu::Form::window; }
  Shortcuts shortcuts(const App& /*app*/) override { return menu_.shortcuts; }
  void update(App& app) override { menu_ = build_(app); }

 private:
  Build build_;
  Menu menu_;
  std::optional<int> cursor_;
};

MenuLayer& open_menu(App& app, MenuLayer::Build build);
/// For a menu that never changes.
MenuLayer& open_menu(App& app, const Menu& menu);

/// A row that closes its menu, and then does the deed if there is one.
Row closing_row(const Phrase& label, const Phrase& help, AppTask task = {});

/// A question whose first answer, the safe one, only closes it.
Menu yes_or_no_menu(const Phrase& title, const Phrase& text, const Phrase& no, const Phrase& yes,
                    AppTask if_yes);
/// Opens that menu.
void ask_yes_or_no(App& app, const Phrase& title, const Phrase& text, const Phrase& no,
                   const Phrase& yes, AppTask if_yes);

}  // namespace slidestop::app
