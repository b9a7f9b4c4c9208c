#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/core/layer.hpp"
#include "app/core/results.hpp"
#include "app/text/blocks.hpp"

namespace slidestop::app {

/// A goal that earns a star.
struct Goal {
  Phrase text;
  bool reached = false;
};

/// The values that a setting cycles through. Empty for a row that is not a setting.
struct RowOptions {
  std::vector<Phrase> labels{};
  int selected = 0;
  std::function<void(App&, int)> set{};
};

/// What a row shows besides its label and value. None of it affects the row's behaviour.
struct RowLook {
  std::string portrait{};  ///< The name of a file in assets/portraits.
  std::optional<SeatColor> color = std::nullopt;
  std::optional<Game> game = std::nullopt;  ///< Shows this game's emblem.
  std::vector<Goal> goals{};                ///< Each is drawn as a star.
  bool done = false;                        ///< Shows a tick.
  bool dim = false;                         ///< The row is locked or unreadable.
  Phrase tag{};                             ///< After the label, such as "computer".
  bool is_tag_needed = false;               ///< The value is cut short for it, if need be.
  Phrase section{};                         ///< A heading to show above this row.

  int stars() const { return static_cast<int>(std::ranges::count(goals, true, &Goal::reached)); }
};

/// A button if it has `choose`, a setting if it has `options`, or both.
struct Row {
  Phrase label;
  Phrase help{};  ///< Shown while the cursor is on the row.
  AppTask choose{};
  Phrase value{};  ///< Shown beside the label. For a setting, the selected option.
  RowOptions options{};
  /// If set, typing on this row calls it with the typed text, to open a text field.
  std::function<void(App&, const std::string&)> type{};
  char32_t key = 0;  ///< A lower-case letter that chooses the row.
  RowLook look{};
};

/// What the home screen shows besides its entries.
struct HomeProgress {
  std::vector<Row> rivals{};  ///< The ladder. Empty until the saved games have been read.
  int next_rung = 0;
  int stars = 0;

  /// The menu's rows are this many entries, then today's challenges and the next badge, and last
  /// the row that the picture of the ladder stands for.
  int entries = 0;
};

/// A portrait beside a window's menu.
struct MenuPicture {
  std::string portrait{};
  Phrase caption{};
};

struct Menu {
  enum class Form : std::uint8_t {
    game_chooser,  ///< A screen: a row for each game, and then a few others.
    title,         ///< The home screen, with a `HomeProgress`.
    ladder,        ///< A screen: the ten rivals, weakest first.
    gallery,       ///< A screen: a portrait for each row.
    setup,         ///< A screen: a row with a portrait for each seat, and the rules of the game.
    window,        ///< Drawn over the screen below. Scrolls if necessary.
    panel,         ///< A window over a title screen's rows, leaving its picture visible.
    cards,         ///< The coach's cards, beside a replay. Each section is one person's.
    results,       ///< A window that covers a finished game or course, with its `Results`.
  };

  Phrase title;
  Phrase text{};
  std::vector<Row> rows{};
  Form form = Form::window;
  int default_row = 0;  ///< Where the cursor starts.
  std::optional<double> progress = std::nullopt;
  Shortcuts shortcuts{};
  std::vector<Block> blocks{};  ///< For a panel: content that replaces the picture.
  bool is_live = false;         ///< The menu can change without local input.
  std::variant<std::monostate, HomeProgress, Results> content{};
  MenuPicture picture{};  ///< For a window. The selected row's portrait takes its place.
};

/// The number of columns in a gallery, at any terminal size.
inline constexpr int gallery_columns = 5;

/// A menu that is rebuilt after every `AppTask`, so that it is never stale.
class MenuLayer : public Layer {
 public:
  using Build = std::function<Menu(const App&)>;

  explicit MenuLayer(Build build) : build_(std::move(build)) {}

  const Menu& menu() const { return menu_; }
  int cursor() const;
  void set_cursor(int row) { cursor_ = row; }
  /// The cursor then follows the menu's `default_row`.
  void reset_cursor() { cursor_.reset(); }

  /// Presses a button, or advances a setting that has no `choose`.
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
/// Opens a menu that is one of a series. Dismissing it goes on to `then`, if there is one.
void open_question(App& app, MenuLayer::Build build, AppTask then);

/// For a menu that never changes.
MenuLayer& open_menu(App& app, const Menu& fixed);

/// A row that closes its menu and then runs the task, if there is one.
Row closing_row(const Phrase& label, const Phrase& help, AppTask task = {});

/// A confirmation dialog. Its first row is the safe answer, which only closes the dialog.
Menu yes_or_no_menu(const Phrase& title, const Phrase& text, const Phrase& no, const Phrase& yes,
                    AppTask if_yes);
/// Opens a `yes_or_no_menu`.
void ask_yes_or_no(App& app, const Phrase& title, const Phrase& text, const Phrase& no,
                   const Phrase& yes, AppTask if_yes);

}  // namespace slidestop::app
