#include "review_text.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <vector>

#include "base/text.hpp"

namespace slidestop {
namespace {

// Each `transfer` lists a type's fields once, for both writing and reading. The structured bindings
// stop compiling when a field is added.

void transfer(auto& io, cantstop::Play& play) { io(play.first, play.second); }

void transfer(auto& io, LuckAndSkill& parts) { io(parts.luck, parts.skill); }

void transfer(auto& io, slide5::Claim& claim) {
  auto& [kind, mover, cells, slot, reply, count, slots, other_count] = claim;
  io(kind, mover, cells, slot, reply, count, slots, other_count);
}

void transfer(auto& io, cantstop::Claim& claim) {
  auto& [kind, columns, play, other, column, other_column, player, count, other_count, chance,
         other_chance, limit, share, other_share, loss, gain] = claim;
  io(kind, columns, play, other, column, other_column, player, count, other_count, chance,
     other_chance, limit, share, other_share, loss, gain);
}

void transfer(auto& io, Judgement& judgement) {
  auto& [action_index, player, played, best, loss, grade, reasons, slip, forced, suits_opponents] =
      judgement;
  io(action_index, player, played, best, loss, grade, reasons, slip, forced, suits_opponents);
}

void transfer(auto& io, Review& review) {
  auto& [scale, exact, values, decisions, luck_and_skill] = review;
  io(scale, exact, values, decisions, luck_and_skill);
}

class ReviewWriter {
 public:
  void operator()(auto&... fields) { (write(fields), ...); }
  std::string take_text() { return std::move(text_); }

 private:
  void write_number(std::uint64_t number) {
    fmt::format_to(std::back_inserter(text_), "{:x} ", number);
  }

  void write(double& value) { write_number(std::bit_cast<std::uint64_t>(value)); }
  void write(Action& action) { text_.append(to_string(action)) += ' '; }
  void write(Claim& claim) { std::visit(*this, claim); }

  template <typename Item>
  void write(std::vector<Item>& items) {
    write_number(items.size());
    for (Item& item : items) write(item);
  }

  template <typename Value>
  void write(Value& value) {
    if constexpr (std::is_class_v<Value>) {
      transfer(*this, value);
    } else {
      write_number(static_cast<std::uint64_t>(value));
    }
  }

  std::string text_;
};

class ReviewReader {
 public:
  ReviewReader(Game game, std::string_view text) : game_(game), words_(words(text)) {}

  void operator()(auto&... fields) { (read(fields), ...); }
  bool has_read_all() const { return is_valid_ && next_ == words_.size(); }

 private:
  std::string_view take_word() { return next_ < words_.size() ? words_[next_++] : ""; }

  std::uint64_t take_number() {
    const auto number = parse_number<std::uint64_t>(take_word(), 16);
    is_valid_ = is_valid_ && number;
    return number.value_or(0);
  }

  void read(double& value) { value = std::bit_cast<double>(take_number()); }

  void read(Action& action) {
    const auto parsed = parse_action(game_, take_word());
    is_valid_ = is_valid_ && parsed;
    if (parsed) action = *parsed;
  }

  void read(Claim& claim) {
    if (game_ == Game::cantstop) claim = cantstop::Claim{};
    std::visit(*this, claim);
  }

  template <typename Item>
  void read(std::vector<Item>& items) {
    const std::uint64_t size = take_number();
    while (is_valid_ && items.size() < size) read(items.emplace_back());
  }

  template <typename Value>
  void read(Value& value) {
    if constexpr (std::is_class_v<Value>) {
      transfer(*this, value);
    } else {
      value = static_cast<Value>(take_number());
    }
  }

  Game game_;
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
  bool is_valid_ = true;
};

}  // namespace

std::string review_text(Review review) {
  ReviewWriter writer;
  writer(review);
  return writer.take_text();
}

std::optional<Review> parse_review(Game game, std::string_view text) {
  ReviewReader reader(game, text);
  Review review;
  reader(review);
  if (!reader.has_read_all()) return std::nullopt;
  return review;
}

}  // namespace slidestop
