#pragma once

#include <algorithm>

#include "base/text.hpp"
#include "plain/conversation.hpp"
#include "support/app_driver.hpp"

namespace slidestop::plain {

inline app::Launch at_title(Game game) {
  return {.game = game, .line_by_line = true, .no_picture = true};
}

inline app::Launch at_board(Game game, std::string_view position = "start",
                            std::string_view players = "Ada,Bob") {
  return {.game = game, .opened = test::record_of(game, position, players), .line_by_line = true};
}

inline app::Launch without_picture(app::Launch launch) {
  launch.no_picture = true;
  return launch;
}

inline app::Launch with_real_dice(app::Launch launch) {
  launch.opened->typed_dice = launch.opened->practice = true;
  return launch;
}

inline const Options at_keyboard{.input_is_terminal = true};
inline const Options starts_game{.begins_game = true};

/// Drives a `Conversation` over the real app and engines. By default the input counts as a pipe.
class PlainDriver : public test::AppDriver {
 public:
  explicit PlainDriver(const app::Launch& launch, Options options = {},
                       const std::vector<Record>& saved = {})
      : AppDriver(launch, saved),
        conversation(app, std::move(options)),
        initial_output(read_output()) {}

  /// Types each of the `|`-separated lines, and returns all the output.
  std::string type(std::string_view lines) {
    std::string output;
    for (const std::string_view line : split(lines, '|')) {
      REQUIRE_MESSAGE(conversation.wants_line(), output);
      conversation.handle_line({std::string(line)});
      output += read_output();
    }
    return output;
  }

  /// The saved actions of the most recently started game.
  std::string actions() const {
    std::string text;
    if (services.games.empty()) return text;
    for (const Action& action : services.games.back().history.actions()) {
      text += fmt::format("{}{}", text.empty() ? "" : " ", to_string(action));
    }
    return text;
  }

  Conversation conversation;
  std::string initial_output;

 private:
  std::string read_output() {
    std::string output = conversation.take_output();
    while (!conversation.wants_line() && !conversation.is_done()) {
      REQUIRE(app.is_waiting());
      services.serve(app);
      output += conversation.take_output();
    }
    return output;
  }
};

inline int count_of(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

inline void check_contains(const std::string& text, std::string_view part) {
  CHECK_MESSAGE(count_of(text, part) > 0, part, " is not in:\n", text);
}

inline void check_omits(const std::string& text, std::string_view part) {
  CHECK_MESSAGE(count_of(text, part) == 0, part, " is in:\n", text);
}

inline constexpr std::string_view both_on_four = "start then 1 2 1 2 1 2 1 2";
inline constexpr std::string_view set_up_on_four = "xxxx./oooo./...../...../..... x";

}  // namespace slidestop::plain
