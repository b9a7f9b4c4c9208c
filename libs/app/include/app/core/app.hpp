#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/core/game_module.hpp"
#include "i18n/language.hpp"

namespace slidestop::menus {

/// What the files and the flags say when the program starts.
struct Launch {  // NOLINT(*.Padding): there is only one, so its order is for the reader.
  std::optional<Game> game = std::nullopt;      ///< Nothing for the front door.
  std::optional<Record> opened = std::nullopt;  ///< A game to put on the board at once.
  play::Settings settings{};
  play::Household household{};
  bool has_profiles = true;  ///< If not, the names in the saved games become profiles.
  Phrase warning{};          ///< Whole sentences to show first.
  bool line_by_line = false;
  bool is_confined = false;  ///< The player has come by ssh, so this machine is not theirs to use.
  Deed setting_out{};        ///< Where the flags ask for a table.

  std::vector<wording::Tongue> tongues = wording::tongues();
  std::string system_language{};  ///< What the environment asks for.
  bool only_ascii = false;        ///< The terminal can show nothing else.

  // These come from flags. They hold for this run, and are not saved.
  std::string profile{};
  std::string language{};
  std::optional<play::Theme> theme = std::nullopt;
  std::optional<std::uint64_t> seed = std::nullopt;
  bool no_animation = false;
  bool no_picture = false;
  bool no_mouse = false;
  bool typed_dice = false;
};

/// Everything that is open, for either front end: a stack of layers, and who is playing what. It
/// does no input or output. Whatever changes it does so inside `run`.
class App {
 public:
  /// There is a kit for each game, in the order of `all_games`.
  App(Outside& outside, std::vector<Kit> kits, Launch launch);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// Opens the front door or the title, and over that the game that was asked for.
  void begin();

  /// Does the deed, and then lets every layer catch up.
  void run(const Deed& deed);

  // The layers. There is always one.
  const std::vector<std::unique_ptr<Layer>>& layers() const { return layers_; }
  Layer& top() const { return *layers_.back(); }

  /// The highest layer that is not a window.
  Layer& screen() const;
  Layer& put_on_top(std::unique_ptr<Layer> layer);

  /// Makes a layer, and puts it on top.
  template <typename Kind, typename... Arguments>
  Kind& open(Arguments&&... arguments) {
    return static_cast<Kind&>(
        put_on_top(std::make_unique<Kind>(std::forward<Arguments>(arguments)...)));
  }

  /// Closes a layer and all above it. They last until `run` ends, so a layer may close itself.
  void close(const Layer& layer);
  void close_windows();
  void return_to_title();

  /// Leaves only the title, or the front door if no game has been entered.
  void clear_the_way();

  /// The top layer's, and then those that work everywhere.
  Shortcuts shortcuts() const;

  /// An engine or the disk has yet to answer.
  bool is_waiting() const;

  /// Only the disk has. Keys that were typed ahead are meant for what it brings.
  bool is_fetching() const { return errands_ > 0; }

  /// Wraps a reply from outside, so that the app knows to wait for it.
  template <typename Value, typename Handler>
  Outside::Reply<Value> expecting(Handler handler) {
    ++errands_;
    return [this, handler = std::move(handler)](Value value) {
      --errands_;
      handler(*this, std::move(value));
    };
  }

  void quit() { has_quit_ = true; }
  bool has_quit() const { return has_quit_; }

  /// A line that is gone with the next key: why something did nothing, or that it is done.
  void hint(const Phrase& text) { hint_ = text; }
  const Phrase& hint() const { return hint_; }

  /// Saving has begun to fail, or works again.
  void report_saving(const Result<>& result);

  /// A sentence for as long as saving fails.
  const Phrase& saving_problem() const { return saving_problem_; }

  // The game whose title is open. At the front door it is the first.
  Game game() const { return game_; }
  void enter(Game game);
  const Kit& kit() const { return kit_of(game_); }
  const Kit& kit_of(Game game) const { return kits_.at(static_cast<std::size_t>(game)); }

  /// Nothing until the disk has answered.
  const std::optional<Shelf>& shelf() const { return shelf_; }

  /// Reads the list of saved games afresh, and then does the deed.
  void with_games(Deed deed);
  const std::vector<play::Summary>& games() const { return games_; }

  /// A new game with its dice: those of --seed or --typed-dice, which make it practice, or fresh.
  Record dealt(Record record);

  /// The stored settings, with what the flags and the profile have overruled.
  const play::Settings& settings() const { return settings_; }
  void change_settings(const std::function<void(play::Settings&)>& change);

  const play::Household& household() const { return household_; }
  void change_household(const std::function<void(play::Household&)>& change);

  /// Who is playing. Before anyone has given a name it is the nameless profile.
  play::Profile profile() const;
  void choose_profile(const std::string& name);

  /// What that person has done in the game whose title is open.
  play::Ids done() const;

  /// `then` is told whether it was new to them.
  void achieve(const std::string& id, const std::function<void(App&, bool)>& then = {});

  /// The languages that the terminal can show, English first.
  const std::vector<wording::Tongue>& tongues() const { return launch_.tongues; }

  /// For whoever is playing. With "auto" it follows the environment.
  void choose_language(std::string_view code);
  const wording::Language& language() const { return *language_; }
  std::string say(const Phrase& phrase) const { return language_->say(phrase); }
  bool is_line_by_line() const { return launch_.line_by_line; }
  bool is_confined() const { return launch_.is_confined; }
  Outside& outside() const { return outside_; }

 private:
  void settle();
  void apply_settings();
  void apply_language();
  void open_title(Game game);
  void look_at_shelf();
  void look_for_own_games();
  void make_first_profiles();
  void follow_lone_person(const Record& record);

  Outside& outside_;
  std::vector<Kit> kits_;
  Launch launch_;
  play::Settings stored_settings_;
  play::Settings settings_;
  play::Household household_;
  std::string profile_;
  std::map<std::string_view, wording::Language> languages_read_;  ///< Each when it is first used.
  const wording::Language* language_ = nullptr;
  Game game_;
  std::optional<Shelf> shelf_;
  std::vector<play::Summary> games_;
  Phrase hint_;
  Phrase saving_problem_;
  int errands_ = 0;
  int runs_under_way_ = 0;
  int last_layer_id_ = 0;
  int title_id_ = 0;
  bool has_quit_ = false;
  std::vector<std::unique_ptr<Layer>> closed_;
  std::vector<std::unique_ptr<Layer>> layers_;
};

}  // namespace slidestop::menus
