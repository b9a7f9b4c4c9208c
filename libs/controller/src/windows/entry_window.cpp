#include <fmt/format.h>

#include "rules/cantstop/notation.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"
#include "table/play.hpp"
#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

constexpr std::size_t longest_path = 1024;
constexpr std::string_view about_dice = "Type the four dice, each a number from 1 to 6.";

void type_into_entry(App& app, Key character) {
  auto& window = app.top<EntryWindow>();
  window.problem.clear();
  if (window.copy) {
    if (is_printable(character) && window.text.size() < longest_path)
      window.text += to_utf8(character);
  } else if (character >= U'1' && character <= U'6' &&
             window.text.size() < cantstop::Dice{}.size()) {
    window.text += to_utf8(character);
  } else if (character != U' ' && character != U',') {
    window.problem = about_dice;
  }
}

void submit_entry(App& app, Key) {
  auto& window = app.top<EntryWindow>();
  if (window.copy) {
    if (trim(window.text).empty()) {
      window.problem = "Type a name for the file.";
      return;
    }
    app.emit(SaveCopy{*window.copy, std::string(trim(window.text))});
    return app.close();
  }
  const auto dice = cantstop::parse_dice(window.text);
  if (!dice) {
    window.problem = about_dice;
    return;
  }
  app.close();
  take(app, cantstop::Roll{*dice});
}

}  // namespace

void ask_where_to_copy(App& app, const Record& record) {
  app.open(
      EntryWindow{record, fmt::format("~/{}-{}.txt", name_of(app.model.game), app.model.today)});
}

void erase_last_character(std::string& text) {
  std::size_t start_of_last = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    if (display_width(take_character(rest).value_or(U'?')) > 0) start_of_last = start;
  }
  text.resize(start_of_last);
}

Bindings layer_bindings(const Model&, const EntryWindow& window) {
  const char* const thing = window.copy ? "a file name" : "the dice";
  return {{{key::enter}, "Enter", window.copy ? "save" : "done", "finish", submit_entry},
          {{key::backspace},
           "Backspace",
           "rub out",
           "rub out",
           [](App& app, Key) { erase_last_character(app.top<EntryWindow>().text); }},
          {{}, "Type", thing, fmt::format("enter {}", thing), type_into_entry}};
}

}  // namespace slidestop::controller
