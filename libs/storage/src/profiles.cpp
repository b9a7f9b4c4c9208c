// A profile is one line: `player: Ada, portrait fox, coach on, was Ade`.

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/start.hpp"
#include "storage/document_file.hpp"
#include "storage/household.hpp"

namespace slidestop::storage {
namespace {

using session::Profile;

/// False if it is not a trait that we know.
bool read_trait(std::string_view trait, Profile& profile) {
  if (printable(trait) != trait) return false;
  const std::string lowered = lower_case(trait);
  const auto after = [&](std::string_view word) {
    return lowered.starts_with(word) ? std::string(trim(trait.substr(word.size()))) : "";
  };
  if (const std::string name = after("was "); parse_name(name)) {
    profile.former_names.push_back(name);
  } else if (!after("portrait ").empty()) {
    profile.portrait = lower_case(after("portrait "));
  } else if (!after("language ").empty()) {
    profile.language = lower_case(after("language "));
  } else if (const auto coach = parse_switch(after("coach "))) {
    profile.coach = *coach;
  } else if (const int size = parse_number(after("head start ")).value_or(-1);
             size >= 0 && size <= biggest_head_start) {
    profile.head_start = size;
  } else if (lowered == "shows rating") {
    profile.shows_rating = true;
  } else if (lowered == "inherits") {
    profile.inherits = true;
  } else if (lowered == "removed") {
    profile.removed = true;
  } else {
    return false;
  }
  return true;
}

/// Appends unrecognised traits to `unknown`, each after a comma.
Result<Profile> profile_in(const DocumentLine& line, std::string& unknown) {
  if (line.key() != "player") {
    return failure(ErrorKind::bad_text,
                   phrase("expected a key and its value, as in 'player: Ada', not {text}",
                          {{"text", quote(line.text)}}));
  }
  const auto pieces = split(line.value(), ',');
  const auto name = parse_name(pieces.front());
  if (!name) return name.error();
  Profile profile{*name};
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    if (!read_trait(trim(piece), profile)) unknown += fmt::format(", {}", trim(piece));
  }
  return profile;
}

std::string profile_text(const Profile& profile) {
  std::string text = profile.name;
  if (!profile.portrait.empty()) text += ", portrait " + profile.portrait;
  if (profile.coach) text += *profile.coach ? ", coach on" : ", coach off";
  if (!profile.language.empty()) text += ", language " + profile.language;
  if (profile.head_start > 0) text += fmt::format(", head start {}", profile.head_start);
  if (profile.shows_rating) text += ", shows rating";
  if (profile.inherits) text += ", inherits";
  if (profile.removed) text += ", removed";
  for (const std::string& name : profile.former_names) text += ", was " + name;
  return text;
}

void put_profile(const Profile& profile, Document& document) {
  for (const DocumentLine& line : document.lines) {
    std::string unknown;
    const auto old = profile_in(line, unknown);
    if (!old || !profile.has_name(old->name)) continue;
    document.source[line.number - 1] =
        line.with_text("player: " + escaped(profile_text(profile) + unknown));
    return;
  }
  document.source.push_back("player: " + escaped(profile_text(profile)));
}

}  // namespace

Loaded<std::vector<Profile>> parse_profiles(std::string_view text, std::string_view file_name) {
  const auto document = parse_document(profiles_format, text, file_name);
  if (!document) return {.problem = document.error()};
  Loaded<std::vector<Profile>> loaded;
  session::Household household;
  for (const DocumentLine& line : document->lines) {
    if (line.text.empty()) continue;
    std::string unknown;
    auto profile = profile_in(line, unknown);
    if (profile && household.find(profile->name) != nullptr) {
      profile =
          failure(ErrorKind::bad_text, phrase("{key} is given twice", {{"key", profile->name}}));
    }
    if (profile) household.profiles.push_back(*profile);
    if (!profile) loaded.warnings.push_back(document->error_at(line.number, profile.error()));
    if (unknown.empty()) continue;
    loaded.warnings.push_back(document->error_at(
        line.number, phrase("{text} is not a setting", {{"text", quote(unknown.substr(2))}})));
  }
  loaded.value = household.profiles;
  return loaded;
}

bool has_profiles(const Folders& folders) {
  return !folders.state.empty() && os::stamp_of(folders.state / "profiles.txt");
}

Result<> save_profiles(const Folders& folders, std::span<const Profile> profiles) {
  return edit_document(folders.state, profiles_format, [&](Document& document) -> Result<> {
    for (const Profile& profile : profiles) put_profile(profile, document);
    return {};
  });
}

Loaded<session::Household> load_household(const Folders& folders) {
  Loaded<session::Household> loaded;
  const auto read = [&](const char* name, auto parse, auto& place) {
    const auto text = os::read_if_present(folders.state, name);
    if (!text) loaded.problem = text.error();
    auto part = parse(text ? *text : "", (folders.state / name).native());
    place = std::move(part.value);
    if (part.problem) loaded.problem = part.problem;
    loaded.warnings.insert(loaded.warnings.end(), part.warnings.begin(), part.warnings.end());
  };
  read("profiles.txt", parse_profiles, loaded.value.profiles);
  read("progress.txt", parse_progress, loaded.value.achievements);
  return loaded;
}

}  // namespace slidestop::storage
