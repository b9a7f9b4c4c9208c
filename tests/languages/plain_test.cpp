// The plain front end wraps its own lines, so only its use of the catalogue needs checking.

#include <set>

#include "base/text.hpp"
#include "languages/tracer.hpp"
#include "languages/walk.hpp"
#include "plain/conversation.hpp"

namespace slidestop::test {
namespace {

/// Strips the untranslated command words from a help line. They come before the colon, except in
/// the last line, where they come after it.
std::string_view without_typed_word(std::string_view readable, std::string_view untraced) {
  if (readable.find(": menu, ") != std::string_view::npos) return {};
  const std::size_t colon = readable.find(": ");
  const bool is_listed = readable.starts_with("  ") && colon < 20 && colon < untraced.size();
  return untraced.substr(is_listed ? colon : 0);
}

}  // namespace

TEST_CASE("all that plain play says comes from the catalogue") {
  const Tracer english("");
  app::Launch launch = family_launch();
  launch.languages = {{"en", "English", true, english.po_text()}};
  launch.line_by_line = true;
  AppDriver driver(launch, family_games());
  plain::Conversation conversation(driver.app, {.input_is_terminal = true});
  std::map<std::string, std::string> bypasses;
  std::set<int> forms_seen;
  const auto read_output = [&] {
    std::string output = conversation.take_output();
    while (driver.app.is_waiting()) {
      driver.services.serve(driver.app);
      output += conversation.take_output();
    }
    for (const std::string_view line : split(output, '\n')) {
      const Traces traces = traces_in(line);
      for (const auto& [form, count] : traces.characters) forms_seen.insert(form);
      for (const auto& word :
           words_that_bypass(without_typed_word(traces.readable, traces.untraced))) {
        bypasses.emplace(word, traces.readable);
      }
    }
  };
  int last_layer = 0;
  walk_everywhere(driver, [&] {
    read_output();
    app::Layer& top = driver.app.layers().top();
    const auto* const board = dynamic_cast<app::BoardLayer*>(&top);
    const auto* const menu = dynamic_cast<app::MenuLayer*>(&top);
    // A question would take any typed command as its answer.
    const bool is_question = top.is_window() && (menu == nullptr || menu->menu().rows.size() <= 2);
    if (is_question || (board != nullptr && board->session().prompt())) return;
    if (std::exchange(last_layer, top.id()) == top.id()) return;
    for (const char* typed : {"help", "b", "99"}) {
      if (conversation.wants_line()) conversation.handle_line({typed});
      read_output();
    }
  });
  std::string found;
  for (const auto& [word, line] : bypasses)
    found.append("\n").append(word).append(" in: ").append(line);
  CHECK_MESSAGE(bypasses.empty(), "These bypass the catalogue, or the template is stale:", found);
  CHECK(forms_seen.size() > 700);
}

}  // namespace slidestop::test
