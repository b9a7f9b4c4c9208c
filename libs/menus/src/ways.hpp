#pragma once

#include <string>

#include "menus/page.hpp"
#include "menus/places.hpp"
#include "play/badges.hpp"

// The ways from one place in the menus to another, and the few things that several places share.

namespace slidestop::menus {

Menu door_menu(const App& app);
Menu title_menu(const App& app);
Shortcuts shortcuts_everywhere(const App& app);

void open_setup(App& app);
void open_settings(App& app);

void open_ladder(App& app);
void play_rival(App& app, int rung);
void play_fair_game(App& app);
Row rival_row(const App& app, int rung, const play::Career& career);

void open_lessons(App& app);
void start_lesson(App& app, int index);

/// Which puzzles follow one another.
struct PuzzleRun {
  enum class Kind : std::uint8_t { list, daily, streak };

  Kind kind = Kind::list;
  int puzzle = 0;
  std::string date{};  ///< Of a daily one.
  int solved = 0;      ///< So far, in a streak.
  int rung = 0;        ///< Of the rival who gives the player a fair game.
  std::uint64_t seed = 0;
};

void open_puzzles(App& app);
void open_daily(App& app);
void open_daily_dice(App& app);
void start_puzzle(App& app, PuzzleRun run);
void start_second_try(App& app, const Position& position, const std::vector<Seat>& seats,
                      const Action& played);

void open_replay(App& app, const Record& record);
void open_review(App& app, const Record& record);
void open_blank_analysis(App& app);
void open_editor(App& app, const Position& position);

/// Goes on in a practice game after so many of a record's actions.
void play_on_from(App& app, const Record& record, int actions);

/// A game that is waiting under the other layers has now had help.
void note_help_in_open_game(App& app);

void open_my_games(App& app);
void open_past_games(App& app);
void continue_game(App& app, const std::string& path);
void review_last_game(App& app);
void rematch_last_game(App& app);
void ask_where_to_copy(App& app, const Record& record);

void show_statistics(App& app);
void show_badges(App& app);
void open_habits(App& app);

void ask_who_is_playing(App& app);
void open_profile(App& app);

/// These need `App::with_games`.
std::vector<play::Career> careers_of(const App& app, Game game);
play::Career own_career(const App& app);
std::vector<play::Doings> doings_of(const App& app, const play::Profile& profile,
                                    const std::vector<play::Summary>& games);

/// The seat of whoever is playing.
Seat own_seat(const App& app);

/// A setting that is on or off.
Row switch_row(const Phrase& label, const Phrase& help, bool is_on,
               const std::function<void(App&, bool)>& set);
Row setting_row(const Phrase& label, const Phrase& help, std::vector<Phrase> options, int option,
                std::function<void(App&, int)> set);

}  // namespace slidestop::menus
