#include "cli/bot_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "rules/seat.hpp"

namespace slidestop::cli {
namespace {

bool names_a_file(std::string_view path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string shell_quoted(std::string_view text) {
  return fmt::format("'{}'", fmt::join(split(text, '\''), R"('\'')"));
}

/// A script that loops over a class's files cannot know what the pupils have called them.
std::string with_last_path_quoted(std::string_view command) {
  for (const std::string_view word : words(command)) {
    const std::size_t start = word.data() - command.data();
    const std::string_view rest = command.substr(start);
    if (names_a_file(rest)) return std::string(command.substr(0, start)) + shell_quoted(rest);
  }
  return std::string(command);
}

/// The words without their quotes and backslashes. Nullopt if a quote is never closed.
std::optional<std::vector<std::string>> shell_words(std::string_view command) {
  std::vector<std::string> all(1);
  char open_quote = 0;
  bool is_escaped = false;
  for (const char letter : command) {
    const bool is_literal = std::exchange(is_escaped, false);
    if (!is_literal && letter == '\\' && open_quote != '\'') {
      is_escaped = true;
    } else if (!is_literal && (letter == '\'' || letter == '"') &&
               (open_quote == 0 || open_quote == letter)) {
      open_quote = open_quote == 0 ? letter : '\0';
    } else if (!is_literal && letter == ' ' && open_quote == 0) {
      all.emplace_back();
    } else {
      all.back() += letter;
    }
  }
  if (open_quote != 0) return std::nullopt;
  std::erase(all, "");
  return all;
}

}  // namespace

std::optional<BotArgument> parse_bot(std::string_view player) {
  constexpr std::string_view prefix = "exec:";
  // Both a name and a command may have an `=` of their own.
  for (std::size_t start = 0;;) {
    const std::string_view rest = trim(player.substr(start));
    if (lower_case(rest.substr(0, prefix.size())) == prefix) {
      BotArgument bot{std::nullopt, with_last_path_quoted(trim(rest.substr(prefix.size())))};
      if (start > 0) bot.name = trim(player.substr(0, start - 1));
      return bot;
    }
    const std::size_t equals = player.find('=', start);
    if (equals == std::string_view::npos) return std::nullopt;
    start = equals + 1;
  }
}

std::string unused_bot_name(std::span<const std::string> taken) {
  std::string name = "Bot";
  const auto is_name = [&](const std::string& other) { return is_same_name(other, name); };
  for (int number = 2; std::ranges::any_of(taken, is_name); ++number) {
    name = fmt::format("Bot {}", number);
  }
  return name;
}

std::string program_label(std::string_view command) {
  const auto all = shell_words(command).value_or(std::vector<std::string>());
  // In `python3 bots/ada.py`, the script names the bot, not the interpreter.
  auto program = std::ranges::find_if(all, [](const std::string& word) {
    return std::filesystem::path(word).has_extension() && names_a_file(word);
  });
  if (program == all.end()) {
    program = std::ranges::find_if(
        all, [](const std::string& word) { return word.find_first_of("=:") == std::string::npos; });
  }
  if (program == all.end()) return "";
  const auto name = parse_name(split(*program, '/').back());
  return name ? *name : "";
}

bool has_unclosed_quote(std::string_view command) { return !shell_words(command); }

}  // namespace slidestop::cli
