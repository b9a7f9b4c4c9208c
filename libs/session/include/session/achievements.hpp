#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace slidestop::session {

using Day = std::chrono::sys_days;

/// "2031-03-14"
std::optional<Day> parse_day(std::string_view text);
std::string day_text(Day day);

/// A set of days, kept as runs so that forty years of daily play stay small.
class DaySet {
 public:
  struct Run {
    Day first;
    Day last;
    bool operator==(const Run&) const = default;
  };

  bool contains(Day day) const;
  int size() const;
  void insert(Run run);
  void merge(const DaySet& other);

  /// In order, with a gap between each and the next.
  const std::vector<Run>& runs() const { return runs_; }

  bool operator==(const DaySet&) const = default;

 private:
  std::vector<Run> runs_;
};

using Ids = std::set<std::string, std::less<>>;

/// Stands for the date in a pattern, such as `daily-*-easy`.
inline constexpr std::string_view any_day = "*";

/// The lessons, puzzles and daily challenges that someone has done in one game. Each has an id: one
/// word of lower-case letters, digits and any of `-_.:`.
class Achievements {
 public:
  bool empty() const { return undated_.empty() && dated_.empty(); }
  bool contains(std::string_view id) const;
  void insert(std::string_view id);
  void insert(const std::string& pattern, DaySet::Run run) { dated_[pattern].insert(run); }
  void merge(const Achievements& other);

  const Ids& undated() const { return undated_; }

  /// The ids that have a date in them, by their pattern.
  const std::map<std::string, DaySet>& dated() const { return dated_; }
  DaySet days_of(const std::string& pattern) const;

  bool operator==(const Achievements&) const = default;

 private:
  Ids undated_;
  std::map<std::string, DaySet> dated_;
};

}  // namespace slidestop::session
