// A profile is one line: `player: Ada, id 8f3a9c21, portrait fox, coach on, was Ade`.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/start.hpp"
#include "session/owners.hpp"
#include "storage/document_file.hpp"
#include "storage/household.hpp"

namespace slidestop::storage {
namespace {

using session::Household;
using session::Profile;

constexpr std::string_view pins_key = "seats of ";

/// False if it is not a trait that we know.
bool read_trait(std::string_view trait, Profile& profile) {
  if (printable(trait) != trait) return false;
  const std::string lowered = lower_case(trait);
  const auto after = [&](std::string_view word) {
    return lowered.starts_with(word) ? std::string(trim(trait.substr(word.size()))) : "";
  };
  if (const std::string name = after("was "); parse_name(name)) {
    profile.former_names.push_back(name);
  } else if (const auto id = parse_profile_id(after("id ")); id >= ProfileId::nameless) {
    (profile.id == ProfileId::unknown ? profile.id : profile.merged_ids.emplace_back()) = *id;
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
  } else if (lowered == "shows figures") {
    profile.shows_figures = true;
  } else if (lowered == "plays sounds") {
    profile.plays_sounds = true;
  } else if (lowered == "inherits") {
    profile.inherits = true;
  } else if (lowered == "not asked") {
    profile.not_asked = true;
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
  Profile profile{ProfileId::unknown, *name};
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    if (!read_trait(trim(piece), profile)) unknown += fmt::format(", {}", trim(piece));
  }
  return profile;
}

std::string profile_text(const Profile& profile) {
  std::string text = fmt::format("{}, id {}", profile.name, to_string(profile.id));
  for (const ProfileId id : profile.merged_ids) text += ", id " + to_string(id);
  if (!profile.portrait.empty()) text += ", portrait " + profile.portrait;
  if (profile.coach) text += *profile.coach ? ", coach on" : ", coach off";
  if (!profile.language.empty()) text += ", language " + profile.language;
  if (profile.head_start > 0) text += fmt::format(", head start {}", profile.head_start);
  if (profile.shows_rating) text += ", shows rating";
  if (profile.shows_figures) text += ", shows figures";
  if (profile.plays_sounds) text += ", plays sounds";
  if (profile.inherits) text += ", inherits";
  if (profile.removed) text += ", removed";
  if (profile.not_asked) text += ", not asked";
  for (const std::string& name : profile.former_names) text += ", was " + name;
  return text;
}

/// False if the line is not `seats of ID: KEY...`.
bool read_pins(const DocumentLine& line, Household& household) {
  const std::string key = line.key();
  const auto owner =
      key.starts_with(pins_key) ? parse_profile_id(key.substr(pins_key.size())) : std::nullopt;
  if (!owner) return false;
  for (const std::string_view word : words(line.value())) {
    const auto seat = parse_number<std::uint64_t>(word, 16);
    if (!seat) return false;
    household.pinned_seats[*seat] = *owner;
  }
  return true;
}

void write_new_pins(const Household& before, const Household& after, Document& document) {
  constexpr std::size_t pins_on_a_line = 5;
  std::map<ProfileId, std::vector<std::uint64_t>> by_owner;
  for (const auto& [seat, owner] : after.pinned_seats) {
    if (!before.pinned_seats.contains(seat)) by_owner[owner].push_back(seat);
  }
  for (const auto& [owner, seats] : by_owner) {
    for (std::size_t first = 0; first < seats.size(); first += pins_on_a_line) {
      const auto some =
          std::span(seats).subspan(first, std::min(pins_on_a_line, seats.size() - first));
      document.source.push_back(
          fmt::format("{}{}: {:016x}", pins_key, to_string(owner), fmt::join(some, " ")));
    }
  }
}

/// In version 1 a profile owned the default seat of its name, and nobody was asked about progress.
void migrate_from_version_1(Profile& profile) {
  if (profile.name == default_person_name) {
    profile.id = ProfileId::nameless;
    profile.removed = false;
    return;
  }
  if (is_placeholder_name(profile.name)) profile.former_names.push_back(profile.name);
  if (std::ranges::count(profile.former_names, default_person_name) > 0)
    profile.merged_ids.push_back(ProfileId::nameless);
  profile.not_asked = true;
}

/// The profiles of a file, and the lines that they came from.
class ProfilesFile {
 public:
  explicit ProfilesFile(const Document& document) {
    for (const DocumentLine& line : document.lines) {
      if (!line.text.empty() && !read_pins(line, loaded_.value)) read_profile(document, line);
    }
    // An id that follows from the name is the same in every window until it has been saved.
    for (Profile& profile : loaded_.value.profiles) {
      for (std::uint64_t attempt = 0; profile.id == ProfileId::unknown; ++attempt) {
        const ProfileId id = session::new_profile({}, name_hash(profile.name, attempt)).id;
        if (!ids_.insert(id).second) continue;
        profile.id = id;
        loaded_.value.unsaved_ids.insert(id);
      }
    }
  }

  const Loaded<Household>& loaded() const { return loaded_; }

  void write(const Household& after, Document& document) const {
    const Household& before = loaded_.value;
    std::map<ProfileId, const Profile*> unwritten;
    for (const Profile& profile : after.profiles) unwritten[profile.id] = &profile;
    // From the bottom up, so that deleting a line leaves the numbers of the others.
    for (std::size_t index = lines_.size(); index-- > 0;) {
      const auto& [line, unknown_traits, is_as_written] = lines_[index];
      const auto kept = unwritten.extract(before.profiles[index].id);
      if (kept && is_as_written && *kept.mapped() == before.profiles[index]) continue;
      const auto source = document.source.begin() + line.number - 1;
      *source = line.with_text(
          kept ? "player: " + escaped(profile_text(*kept.mapped()) + unknown_traits) : "");
      if (source->empty()) document.source.erase(source);
    }
    for (const Profile& profile : after.profiles) {
      if (unwritten.contains(profile.id))
        document.source.push_back("player: " + escaped(profile_text(profile)));
    }
    write_new_pins(before, after, document);
  }

 private:
  struct ProfileLine {
    DocumentLine line;
    std::string unknown_traits;
    bool is_as_written;
  };

  void read_profile(const Document& document, const DocumentLine& line) {
    const auto warn = [&](const auto& cause) {
      loaded_.warnings.push_back(document.error_at(line.number, cause));
    };
    std::string unknown;
    const auto written = profile_in(line, unknown);
    if (!written) return warn(written.error());
    if (!unknown.empty())
      warn(phrase("{text} is not a setting", {{"text", quote(unknown.substr(2))}}));
    Profile profile = *written;
    if (document.version == 1) migrate_from_version_1(profile);
    // Someone has copied a line to add a person.
    if (ids_.contains(profile.id))
      profile = {ProfileId::unknown,
                 profile.name,
                 {},
                 {},
                 profile.portrait,
                 profile.coach,
                 profile.language,
                 profile.head_start,
                 profile.shows_rating};
    const auto is_taken = [&] {
      return !profile.removed && profile.id != ProfileId::nameless &&
             member_names_.contains(case_folded(profile.name));
    };
    if (is_taken()) {
      warn(phrase("{key} is given twice", {{"key", profile.name}}));
      if (profile.id == ProfileId::unknown) return;
      // With an id of its own it is another person, whose games must not go to the first.
      for (int number = 2; is_taken(); ++number)
        profile.name = numbered_name(written->name, number);
    }
    if (!profile.removed && profile.id != ProfileId::nameless)
      member_names_.insert(case_folded(profile.name));
    if (profile.id != ProfileId::unknown) ids_.insert(profile.id);
    ids_.insert(profile.merged_ids.begin(), profile.merged_ids.end());
    lines_.push_back({line, unknown, profile == *written && profile.id != ProfileId::unknown});
    loaded_.value.profiles.push_back(std::move(profile));
  }

  Loaded<Household> loaded_;
  std::vector<ProfileLine> lines_;  ///< One for each profile.
  std::set<ProfileId> ids_;
  std::set<std::string> member_names_;
};

}  // namespace

Loaded<Household> profiles_in(const Result<Document>& document) {
  if (!document) return {.problem = document.error()};
  return ProfilesFile(*document).loaded();
}

bool has_profiles(const Folders& folders) {
  return !folders.state.empty() && os::stamp_of(folders.state / "profiles.txt");
}

Result<> change_profiles(const Folders& folders, const session::ProfileChange& change,
                         const std::function<std::vector<session::Summary>()>& list_games) {
  // A trial run, so that the slow work is not done under the lock.
  std::optional<std::vector<session::Summary>> games;
  const Household now = profiles_in(read_document(folders.state, profiles_format)).value;
  if (Household trial = now; change(trial) && session::moves_names(now, trial)) {
    games = list_games();
    static_cast<void>(
        identify_progress(folders));  // If this fails, the former name still leads to it.
  }
  return edit_document(folders.state, profiles_format, [&](Document& document) -> Result<> {
    const ProfilesFile file(document);
    const Household& before = file.loaded().value;
    Household after = before;
    after.unsaved_ids.clear();
    if (auto changed = change(after); !changed) return changed;
    if (session::moves_names(before, after))
      session::pin_seats(games ? *games : list_games(), before, after);
    file.write(after, document);
    return {};
  });
}

Loaded<Household> load_household(const Folders& folders) {
  Loaded<Household> loaded = profiles_in(read_document(folders.state, profiles_format));
  Loaded<session::ProgressByOwner> progress =
      progress_in(read_document(folders.state, progress_format));
  loaded.value.progress = std::move(progress.value);
  if (progress.problem) loaded.problem = progress.problem;
  loaded.warnings.insert(loaded.warnings.end(), progress.warnings.begin(), progress.warnings.end());
  return loaded;
}

}  // namespace slidestop::storage
