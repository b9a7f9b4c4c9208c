// A line names a game, one or more ids, and whose they are: `GAME: lesson-push by Ada, id
// 8f3a9c21`. Ids with a date are written as a pattern and its days: `day-* 2031-03-14..2031-04-02
// 2031-04-07`.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "session/owners.hpp"
#include "storage/document_file.hpp"
#include "storage/household.hpp"

namespace slidestop::storage {
namespace {

using session::Achievements;
using session::DaySet;
using session::Owner;

constexpr std::string_view before_owner = " by ";
constexpr std::string_view run_mark = "..";

struct ProgressLine {
  Game game;
  Owner owner{};
  Achievements done{};
};

std::optional<DaySet::Run> parse_run(std::string_view word) {
  const std::size_t mark = word.find(run_mark);
  const auto first = session::parse_day(word.substr(0, mark));
  const auto last = mark == std::string_view::npos
                        ? first
                        : session::parse_day(word.substr(mark + run_mark.size()));
  if (!first || !last || *last < *first) return std::nullopt;
  return DaySet::Run{*first, *last};
}

std::string run_text(const DaySet::Run& run) {
  const std::string first = session::day_text(run.first);
  return run.first == run.last
             ? first
             : fmt::format("{}{}{}", first, run_mark, session::day_text(run.last));
}

Result<Owner> parse_owner(std::string_view text) {
  Owner owner;
  if (const std::size_t comma = text.rfind(','); comma != std::string_view::npos) {
    const std::string after = lower_case(trim(text.substr(comma + 1)));
    const auto id = after.starts_with("id ")
                        ? parse_profile_id(trim(std::string_view(after).substr(3)))
                        : std::nullopt;
    if (id) {
      owner.id = *id;
      text = text.substr(0, comma);
    }
  }
  if (auto read = assign(owner.name, parse_name(text)); !read) return read.error();
  return owner;
}

/// Version 1 had no owners, and version 2 only their names.
Result<ProgressLine> parse_line(const DocumentLine& line) {
  const auto game = parse_game(line.key());
  if (!game) return game.error();
  ProgressLine parsed{*game};
  std::string ids = lower_case(line.value());
  if (const std::size_t by = ids.find(before_owner); by != std::string::npos) {
    if (auto read =
            assign(parsed.owner, parse_owner(line.value().substr(by + before_owner.size())));
        !read)
      return read.error();
    ids.resize(by);
  }
  std::ranges::replace(ids, ',', ' ');
  std::string pattern;
  for (const std::string_view word : words(ids)) {
    if (const auto run = pattern.empty() ? std::nullopt : parse_run(word)) {
      parsed.done.insert(pattern, *run);
    } else if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.:*") !=
               std::string::npos) {
      return failure(ErrorKind::bad_text, phrase("{text} is not the name of a lesson or a puzzle",
                                                 {{"text", quote(word)}}));
    } else if (word.find(session::any_day) != std::string_view::npos) {
      pattern = word;
    } else {
      parsed.done.insert(word);
    }
  }
  return parsed;
}

std::string line_text(Game game, std::string_view ids, const Owner& owner) {
  std::string text = fmt::format("{}: {}", name_of(game), ids);
  if (!owner.name.empty()) text += fmt::format("{}{}", before_owner, escaped(owner.name));
  if (owner.id != ProfileId::unknown) text += ", id " + to_string(owner.id);
  return text;
}

void append_days(const session::ProgressByOwner& progress, std::vector<std::string>& source) {
  constexpr std::size_t runs_on_a_line = 20;
  for (const auto& [key, done] : progress) {
    for (const auto& [pattern, days] : done.dated()) {
      for (std::size_t first = 0; first < days.runs().size(); first += runs_on_a_line) {
        std::string ids = pattern;
        for (std::size_t run = first; run < std::min(first + runs_on_a_line, days.runs().size());
             ++run) {
          ids += ' ';
          ids += run_text(days.runs()[run]);
        }
        source.push_back(line_text(key.first, ids, key.second));
      }
    }
  }
}

/// Gives every line its owner's id and current name, gathers the days at the end, and adds the new
/// achievements. Comments and lines that cannot be read stay where they are.
void rewrite(Document& document, const session::Household& household,
             const session::ProgressByOwner& added) {
  const session::Owners owners(household);
  const auto identified = [&](const Owner& owner) {
    const session::Profile* const profile =
        owner.name.empty() ? nullptr : household.find(owners.of(owner));
    return profile == nullptr ? owner : Owner{profile->name, profile->id};
  };
  std::vector<std::string> source;
  auto line = document.lines.begin();
  session::ProgressByOwner days;
  for (int number = 1; number <= std::ssize(document.source); ++number) {
    std::string& text = source.emplace_back(std::move(document.source[number - 1]));
    if (line == document.lines.end() || line->number != number) continue;
    const DocumentLine& written = *line++;
    const auto parsed = parse_line(written);
    if (!parsed) continue;
    const Owner owner = identified(parsed->owner);
    if (owner == parsed->owner && parsed->done.dated().empty()) continue;
    days[{parsed->game, owner}].merge(parsed->done);
    const std::string ids = fmt::format("{}", fmt::join(parsed->done.undated(), " "));
    text = written.with_text(ids.empty() ? "" : line_text(parsed->game, ids, owner));
    if (text.empty()) source.pop_back();
  }
  for (const auto& [key, done] : added) {
    const Owner owner = identified(key.second);
    for (const std::string& id : done.undated()) source.push_back(line_text(key.first, id, owner));
    days[{key.first, owner}].merge(done);
  }
  append_days(days, source);
  document.source = std::move(source);
}

session::Household saved_profiles(const Folders& folders) {
  return profiles_in(read_document(folders.state, profiles_format)).value;
}

Loaded<session::ProgressByOwner> read_progress(const Document& document) {
  Loaded<session::ProgressByOwner> loaded;
  for (const DocumentLine& line : document.lines) {
    if (line.text.empty()) continue;
    const auto parsed = parse_line(line);
    if (parsed) loaded.value[{parsed->game, parsed->owner}].merge(parsed->done);
    if (!parsed) loaded.warnings.push_back(document.error_at(line.number, parsed.error()));
  }
  return loaded;
}

}  // namespace

Loaded<session::ProgressByOwner> progress_in(const Result<Document>& document) {
  if (!document) return {.problem = document.error()};
  return read_progress(*document);
}

Result<bool> add_achievement(const Folders& folders, const session::Profile& profile, Game game,
                             const std::string& id) {
  bool is_new = false;
  const auto saved = edit_document(folders.state, progress_format, [&](Document& document) {
    session::Household household = saved_profiles(folders);
    household.progress = read_progress(document).value;
    is_new = !household.done_by(session::Household(household).stored(profile), game).contains(id);
    session::ProgressByOwner added;
    added[{game, {profile.name, profile.id}}].insert(id);
    if (is_new) rewrite(document, household, added);
    return Result<>();
  });
  if (!saved) return saved.error();
  return is_new;
}

Result<> identify_progress(const Folders& folders) {
  return edit_document(folders.state, progress_format, [&](Document& document) {
    rewrite(document, saved_profiles(folders), {});
    return Result<>();
  });
}

}  // namespace slidestop::storage
