#include "curses/decoder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/unicode.hpp"
#include "sequences.hpp"

namespace slidestop::curses {
namespace {

constexpr char escape_byte = '\x1b';
constexpr std::string_view lone_escape = "\x1b";
constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_sequence = 64;

bool is_ascii(char byte) { return (byte & 0x80) == 0; }
bool is_visible(char byte) { return is_ascii(byte) && byte >= ' '; }

/// After Esc, these begin a text of any length, such as an answer.
bool opens_string(char byte) { return byte == ']' || byte == 'P' || byte == '_'; }

/// No key begins like the answer about the background, the terminal's identity or the cursor.
bool begins_like_answer(std::string_view bytes) {
  const auto rest = bytes.find_first_not_of("0123456789;", 2);
  return bytes.starts_with("\x1b]11;") || (bytes.starts_with("\x1b[?") && bytes.size() > 3) ||
         (bytes.starts_with("\x1b[1;") && rest != std::string_view::npos && bytes[rest] == 'R');
}

}  // namespace

Decoder::Decoder(std::vector<DescribedKey> described, controller::Milliseconds escape_delay)
    : described_(std::move(described)), escape_delay_(escape_delay) {}

std::vector<Event> Decoder::decode(std::string_view bytes) {
  // The rest of an answer is never taken for keys, however late it is.
  const std::string start = std::exchange(given_up_, "");
  if (!begins_like_answer(start) && begins_like_answer(start + std::string(bytes))) {
    for (const char byte : start) take_byte(byte);
  }
  for (const char byte : bytes) {
    take_byte(byte);
    escape_came_alone_ = false;
  }
  escape_came_alone_ = begun_ == lone_escape;
  return std::exchange(events_, {});
}

std::optional<controller::Milliseconds> Decoder::patience() const {
  if (paste_) return 2000;
  if (begun_.empty()) return std::nullopt;
  if (begun_ == lone_escape) return escape_delay_;
  // No key begins like an answer, so the rest of one is worth a long wait.
  if (begun_.starts_with("\x1b]1") || begun_.starts_with("\x1b[?")) return 3000;
  // Two bytes may be all there is, since Alt and `[` look like the start of an arrow.
  return std::max<controller::Milliseconds>(escape_delay_, begun_.size() == 2 ? 250 : 500);
}

std::vector<Event> Decoder::give_up() {
  if (!paste_) given_up_ = begun_;
  paste_ ? finish_paste() : abandon();
  return std::exchange(events_, {});
}

void Decoder::abandon() {
  if (begun_ == lone_escape) {
    if (has_alt_) events_.push_back(pressed(controller::key::escape));
    events_.push_back(pressed(controller::key::escape));
  }
  begun_.clear();
  has_alt_ = false;
}

/// The games have no use for a key with Alt. Only keys can have it, so an Esc before anything else
/// was the Esc key.
void Decoder::report(const std::optional<Event>& event) {
  begun_.clear();
  if (std::exchange(has_alt_, false)) {
    if (event && (event->kind == Event::Kind::input || event->kind == Event::Kind::repaint)) return;
    events_.push_back(pressed(controller::key::escape));
  }
  if (event) events_.push_back(*event);
}

std::optional<Event> Decoder::described(std::string_view bytes) const {
  for (const DescribedKey& each : described_) {
    if (each.bytes == bytes) return pressed(each.key);
  }
  return std::nullopt;
}

bool Decoder::is_in_string() const {
  return begun_.size() > 1 && begun_[0] == escape_byte && opens_string(begun_[1]);
}

void Decoder::take_byte(char byte) {
  if (paste_) return continue_paste(byte);
  if (begun_ == lone_escape) return continue_escape(byte);
  if (is_in_string()) return continue_string(byte);
  if (begun_.starts_with(escape_byte)) return continue_sequence(byte);
  if (!begun_.empty()) return continue_character(byte);
  if (is_ascii(byte) && byte != escape_byte) return report(event_of_byte(byte));
  begun_ = byte;
}

void Decoder::continue_escape(char byte) {
  if (byte == '[' || byte == 'O' || opens_string(byte)) {
    begun_ += byte;
    return;
  }
  if (const auto event = described(begun_ + byte)) return report(event);
  // A terminal sends Alt as an Esc together with the key.
  const bool is_alt = !escape_came_alone_ && !has_alt_;
  is_alt ? begun_.clear() : abandon();
  has_alt_ = is_alt;
  take_byte(byte);
}

void Decoder::continue_character(char byte) {
  if ((byte & 0xc0) != 0x80) {
    abandon();
    return take_byte(byte);
  }
  begun_ += byte;
  if (std::ssize(begun_) < std::countl_one(static_cast<unsigned char>(begun_.front()))) return;
  std::string_view bytes = begun_;
  const auto character = take_character(bytes);
  character ? report(pressed(*character)) : abandon();
}

/// A string ends with a bell, or with Esc and a backslash.
void Decoder::continue_string(char byte) {
  const bool after_escape = begun_.ends_with(escape_byte);
  if (after_escape || byte == '\a') {
    if (after_escape) begun_.pop_back();
    report(event_of_string(std::string_view(begun_).substr(1)));
    if (!after_escape || byte == '\\') return;
    // That Esc was the start of something else.
    take_byte(escape_byte);
    return take_byte(byte);
  }
  if (byte != escape_byte && !is_visible(byte)) {
    abandon();
    return take_byte(byte);
  }
  if (byte == escape_byte || begun_.size() < longest_sequence) begun_ += byte;
}

void Decoder::continue_sequence(char byte) {
  if (begun_.starts_with(old_mouse_report)) {
    begun_ += byte;
    if (begun_.size() == old_mouse_report.size() + 3) finish_sequence();
    return;
  }
  if (!is_visible(byte)) {
    abandon();
    return take_byte(byte);
  }
  // In rxvt, a key with Shift ends in a dollar sign.
  const bool is_last = byte >= '@' || (byte == '$' && !begun_.starts_with("\x1b[?"));
  if (is_last || begun_.size() < longest_sequence) begun_ += byte;
  // The Linux console's function keys are Esc [ [ and a letter.
  if (is_last && begun_ != old_mouse_report && begun_ != "\x1b[[") finish_sequence();
}

void Decoder::finish_sequence() {
  if (begun_ == paste_start) paste_.emplace();
  if (begun_ == paste_start || begun_ == paste_end) return report(std::nullopt);
  const auto event = described(begun_);
  report(event ? event : event_of_sequence(begun_));
}

/// In a paste, `begun_` holds what may be the start of its end.
void Decoder::continue_paste(char byte) {
  if (byte != paste_end[begun_.size()]) {
    if (byte != escape_byte) begun_ += byte;
    if (paste_) paste_->append(begun_, 0, longest_paste - paste_->size());
    begun_.clear();
    if (byte != escape_byte) return;
  }
  begun_ += byte;
  if (begun_ == paste_end) finish_paste();
}

void Decoder::finish_paste() {
  report(Event{.input = {.kind = controller::Input::Kind::paste, .text = paste_.value_or("")}});
  paste_.reset();
}

}  // namespace slidestop::curses
