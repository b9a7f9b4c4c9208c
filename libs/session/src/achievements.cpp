#include "session/achievements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace slidestop::session {
namespace {

constexpr std::size_t day_size = std::string_view("2031-03-14").size();

/// The id's pattern and its date, if it has one.
std::optional<std::pair<std::string, Day>> split_dated(std::string_view id) {
  for (std::size_t start = 0; start + day_size <= id.size(); ++start) {
    const auto day = parse_day(id.substr(start, day_size));
    if (!day) continue;
    return std::pair(
        fmt::format("{}{}{}", id.substr(0, start), any_day, id.substr(start + day_size)), *day);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Day> parse_day(std::string_view text) {
  if (text.size() != day_size || text[4] != '-' || text[7] != '-') return std::nullopt;
  const auto year = parse_number<std::uint16_t>(text.substr(0, 4));
  const auto month = parse_number<std::uint8_t>(text.substr(5, 2));
  const auto day = parse_number<std::uint8_t>(text.substr(8));
  if (!year || !month || !day) return std::nullopt;
  const auto date = std::chrono::year(*year) / *month / *day;
  if (!date.ok()) return std::nullopt;
  return date;
}

std::string day_text(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

bool DaySet::contains(Day day) const {
  const auto run = std::ranges::lower_bound(runs_, day, {}, &Run::last);
  return run != runs_.end() && run->first <= day;
}

int DaySet::size() const {
  int days = 0;
  for (const Run& run : runs_) days += static_cast<int>((run.last - run.first).count()) + 1;
  return days;
}

void DaySet::insert(Run run) {
  constexpr std::chrono::days one_day{1};
  // The runs that overlap or touch the new one become part of it.
  const auto begin = std::ranges::lower_bound(runs_, run.first - one_day, {}, &Run::last);
  const auto end = std::ranges::upper_bound(runs_, run.last + one_day, {}, &Run::first);
  if (begin != end) run = {std::min(run.first, begin->first), std::max(run.last, (end - 1)->last)};
  runs_.insert(runs_.erase(begin, end), run);
}

void DaySet::merge(const DaySet& other) {
  for (const Run& run : other.runs_) insert(run);
}

bool Achievements::contains(std::string_view id) const {
  const auto dated = split_dated(id);
  if (!dated) return undated_.contains(id);
  const auto days = dated_.find(dated->first);
  return days != dated_.end() && days->second.contains(dated->second);
}

void Achievements::insert(std::string_view id) {
  if (const auto dated = split_dated(id))
    return insert(dated->first, {dated->second, dated->second});
  undated_.emplace(id);
}

void Achievements::merge(const Achievements& other) {
  undated_.insert(other.undated_.begin(), other.undated_.end());
  for (const auto& [pattern, days] : other.dated_) dated_[pattern].merge(days);
}

DaySet Achievements::days_of(const std::string& pattern) const {
  const auto days = dated_.find(pattern);
  return days == dated_.end() ? DaySet() : days->second;
}

}  // namespace slidestop::session
