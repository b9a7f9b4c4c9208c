#include "dialogue.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "i18n/keyboard.hpp"

namespace slidestop::plain {

TypedLine::TypedLine(std::string_view line, const i18n::Language& language)
    : text(trim(line)),
      word(trim(case_folded(i18n::latin_word(text)))),
      answer(i18n::answer_key(text, language)) {
  if (answer == 0 && (word == "y" || word == "yes")) answer = U'y';
  if (answer == 0 && (word == "n" || word == "no")) answer = U'n';
  if (word == "?") word = "help";
  if (word == "\x12") word = "redo";  // Ctrl-R, if the terminal passes it through.
}

std::optional<int> TypedLine::item_among(std::size_t count) const {
  const auto number = parse_number<std::size_t>(word).value_or(0);
  if (number < 1 || number > count) return std::nullopt;
  return static_cast<int>(number - 1);
}

Dialogue::~Dialogue() = default;

void Dialogue::handle_line(const TypedLine& typed) {
  const Result<> answered = answer(typed);
  if (answered) return;
  const app::AppTask act = find_command(typed);
  if (act) return act(app());
  output_.say(answered.error());
  on_refused();
}

app::AppTask Dialogue::find_command(const TypedLine& typed) {
  for (const app::Shortcut& shortcut : all_commands()) {
    if (typed.word == shortcut.word || typed.is_key(shortcut.key)) return shortcut.act;
  }
  return {};
}

app::Shortcuts Dialogue::all_commands() {
  app::Shortcuts offered = own_commands();
  for (const app::Shortcut& shortcut : app().shortcuts()) offered.push_back(shortcut);
  offered.push_back(
      {U'l', "look", {}, phrase("hear where you are again"), [this](app::App&) { reset(); }});
  const auto* const board = dynamic_cast<app::BoardLayer*>(&app().layers().top());
  const bool is_game = board != nullptr && board->is_game();
  if (app().layers().size() > 1 && !is_game) {
    offered.push_back({0, "back", {}, phrase("go back to where you came from"), [](app::App& app) {
                         app.layers().top().back(app);
                       }});
  }
  offered.push_back(
      {U'h', "help", {}, phrase("see this list"), [this](app::App&) { list_commands(); }});

  // If two commands have the same word or key, the first keeps it.
  app::Shortcuts commands;
  for (app::Shortcut& shortcut : offered) {
    bool is_taken = shortcut.word.empty();
    for (const app::Shortcut& earlier : commands) {
      is_taken = is_taken || earlier.word == shortcut.word;
      if (earlier.key == shortcut.key) shortcut.key = 0;
    }
    if (!is_taken) commands.push_back(shortcut);
  }
  return commands;
}

void Dialogue::list_commands() {
  output_.say(phrase("Type one of these, and then press Enter."));
  help();
  app::Shortcuts local = own_commands();
  for (const app::Shortcut& shortcut : app().layers().top().shortcuts(app()))
    local.push_back(shortcut);
  const auto is_navigation = [&](const app::Shortcut& shortcut) {
    const auto has_its_word = [&](const app::Shortcut& own) { return own.word == shortcut.word; };
    return shortcut.key == 0 && shortcut.word != "back" &&
           std::ranges::none_of(local, has_its_word);
  };
  Lines navigation;
  for (const app::Shortcut& shortcut : all_commands()) {
    if (!explains_navigation() && is_navigation(shortcut)) {
      navigation.push_back(verbatim(shortcut.word));
      continue;
    }
    const std::string key = capitalised(to_utf8(shortcut.key));
    output_.say_item(
        shortcut.key == 0
            ? phrase("{word}: {meaning}.", {{"word", shortcut.word}, {"meaning", shortcut.meaning}})
            : phrase("{key} or {word}: {meaning}.",
                     {{"key", key}, {"word", shortcut.word}, {"meaning", shortcut.meaning}}));
  }
  if (navigation.empty()) return;
  output_.say_item(
      phrase("These words lead elsewhere: {words}.", {{"words", comma_list(navigation)}}));
}

bool Dialogue::describes_part(const TypedLine& typed, const Position& position,
                              const PlayerNames& names) const {
  const GamePrompts& game = output_.prompts(game_of(position));
  const std::string_view line = typed.word;
  const std::string_view word = line.substr(0, line.find_first_of(" 0123456789"));
  const std::string_view which = trim(line.substr(word.size()));
  if (word != game.part_word() && (which.empty() || (word != "b" && word != "board"))) return false;
  const auto part = game.describe_part(position, names, which);
  part ? output_.say(*part) : output_.say(part.error());
  return true;
}

app::Shortcuts Dialogue::board_commands(const Position& position,
                                        const std::vector<Seat>& seats) const {
  return {{U'b',
           "board",
           {},
           phrase("hear the whole board in words"),
           [=, this](app::App&) { output_.describe(position, seats); }},
          {0, "position", {}, phrase("see the position in the notation"), [=, this](app::App&) {
             output_.print({to_string(position)});
           }}};
}

Error not_an_answer(const TypedLine& typed) {
  return failure(ErrorKind::bad_text, phrase("{text} is not one of the answers: H lists them",
                                             {{"text", quote(typed.text)}}));
}

Phrase profile_notice(const app::App& app) {
  if (app.preferences().household().members().size() < 2) return {};
  return phrase("The stars and puzzles are those of {name}. For someone else's, type profile.",
                {{"name", shown_name(Seat{app.preferences().profile().name})}});
}

Phrase yes_or_no_question(const Phrase& title, const Phrase& text) {
  return title + text + phrase("Type Y or N:");
}

Phrase numbered(std::size_t index, const Phrase& item) {
  return phrase("{number}: {item}", {{"number", index + 1}, {"item", item}});
}

}  // namespace slidestop::plain
