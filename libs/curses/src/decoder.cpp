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
constexpr std::size_t max_sequence_bytes = 64;

bool is_ascii(char byte) { return (byte & 0x80) == 0; }
bool is_visible(char byte) { return is_ascii(byte) && byte >= ' '; }

/// After Esc, these bytes start a control string of any length, such as a reply to a query.
bool opens_string(char byte) { return byte == ']' || byte == 'P' || byte == '_'; }

/// Matches the start of a background, device attributes or cursor reply. No key starts that way.
bool begins_like_reply(std::string_view bytes) {
  const auto rest = bytes.find_first_not_of("0123456789;", 2);
  return bytes.starts_with("\x1b]11;") || (bytes.starts_with("\x1b[?") && bytes.size() > 3) ||
         (bytes.starts_with("\x1b[1;") && rest != std::string_view::npos && bytes[rest] == 'R');
}

}  // namespace

Decoder::Decoder(std::vector<TerminfoKey> keys, controller::Milliseconds escape_delay)
    : terminfo_keys_(std::move(keys)), escape_delay_(escape_delay) {}

std::vector<TerminalEvent> Decoder::decode(std::string_view bytes) {
  // The rest of a reply must not be read as keys, even if it arrives after a flush.
  const std::string start = std::exchange(flushed_, "");
  if (!begins_like_reply(start) && begins_like_reply(start + std::string(bytes))) {
    for (const char byte : start) take_byte(byte);
  }
  for (const char byte : bytes) {
    take_byte(byte);
    escape_came_alone_ = false;
  }
  escape_came_alone_ = pending_ == lone_escape;
  return std::exchange(events_, {});
}

std::optional<controller::Milliseconds> Decoder::timeout() const {
  if (paste_) return 2000;
  if (pending_.empty()) return std::nullopt;
  if (pending_ == lone_escape) return escape_delay_;
  // No key starts like a reply, so the rest of a reply is worth a long wait.
  if (pending_.starts_with("\x1b]1") || pending_.starts_with("\x1b[?")) return 3000;
  // Two bytes may be complete: Alt and `[` look like the start of an arrow key.
  return std::max<controller::Milliseconds>(escape_delay_, pending_.size() == 2 ? 250 : 500);
}

std::vector<TerminalEvent> Decoder::flush() {
  if (!paste_) flushed_ = pending_;
  paste_ ? finish_paste() : drop_pending();
  return std::exchange(events_, {});
}

void Decoder::drop_pending() {
  if (pending_ == lone_escape) {
    if (has_alt_) events_.push_back(pressed(controller::key::escape));
    events_.push_back(pressed(controller::key::escape));
  }
  pending_.clear();
  has_alt_ = false;
}

/// Keys with Alt are dropped, since the games use none. Only keys can have Alt, so an Esc before
/// any other event was the Esc key.
void Decoder::emit(const std::optional<TerminalEvent>& event) {
  pending_.clear();
  if (std::exchange(has_alt_, false)) {
    if (event &&
        (event->kind == TerminalEvent::Kind::input || event->kind == TerminalEvent::Kind::repaint))
      return;
    events_.push_back(pressed(controller::key::escape));
  }
  if (event) events_.push_back(*event);
}

std::optional<TerminalEvent> Decoder::terminfo_event(std::string_view bytes) const {
  for (const TerminfoKey& each : terminfo_keys_) {
    if (each.bytes == bytes) return pressed(each.key);
  }
  return std::nullopt;
}

bool Decoder::is_in_string() const {
  return pending_.size() > 1 && pending_[0] == escape_byte && opens_string(pending_[1]);
}

void Decoder::take_byte(char byte) {
  if (paste_) return continue_paste(byte);
  if (pending_ == lone_escape) return continue_escape(byte);
  if (is_in_string()) return continue_string(byte);
  if (pending_.starts_with(escape_byte)) return continue_sequence(byte);
  if (!pending_.empty()) return continue_character(byte);
  if (is_ascii(byte) && byte != escape_byte) return emit(event_of_byte(byte));
  pending_ = byte;
}

void Decoder::continue_escape(char byte) {
  if (byte == '[' || byte == 'O' || opens_string(byte)) {
    pending_ += byte;
    return;
  }
  if (const auto event = terminfo_event(pending_ + byte)) return emit(event);
  // A terminal sends Alt as an Esc in the same write as the key.
  const bool is_alt = !escape_came_alone_ && !has_alt_;
  is_alt ? pending_.clear() : drop_pending();
  has_alt_ = is_alt;
  take_byte(byte);
}

void Decoder::continue_character(char byte) {
  if ((byte & 0xc0) != 0x80) {
    drop_pending();
    return take_byte(byte);
  }
  pending_ += byte;
  if (std::ssize(pending_) < std::countl_one(static_cast<unsigned char>(pending_.front()))) return;
  std::string_view bytes = pending_;
  const auto character = take_character(bytes);
  character ? emit(pressed(*character)) : drop_pending();
}

/// A control string ends with BEL, or with Esc and a backslash.
void Decoder::continue_string(char byte) {
  const bool after_escape = pending_.ends_with(escape_byte);
  if (after_escape || byte == '\a') {
    if (after_escape) pending_.pop_back();
    emit(event_of_string(std::string_view(pending_).substr(1)));
    if (!after_escape || byte == '\\') return;
    // That Esc started a new sequence.
    take_byte(escape_byte);
    return take_byte(byte);
  }
  if (byte != escape_byte && !is_visible(byte)) {
    drop_pending();
    return take_byte(byte);
  }
  if (byte == escape_byte || pending_.size() < max_sequence_bytes) pending_ += byte;
}

void Decoder::continue_sequence(char byte) {
  if (pending_.starts_with(x10_mouse_report)) {
    pending_ += byte;
    if (pending_.size() == x10_mouse_report.size() + 3) finish_sequence();
    return;
  }
  if (!is_visible(byte)) {
    drop_pending();
    return take_byte(byte);
  }
  // In rxvt, a key with Shift ends in a dollar sign.
  const bool is_last = byte >= '@' || (byte == '$' && !pending_.starts_with("\x1b[?"));
  if (is_last || pending_.size() < max_sequence_bytes) pending_ += byte;
  // The Linux console's function keys are Esc [ [ and a letter.
  if (is_last && pending_ != x10_mouse_report && pending_ != "\x1b[[") finish_sequence();
}

void Decoder::finish_sequence() {
  if (pending_ == paste_start) paste_.emplace();
  if (pending_ == paste_start || pending_ == paste_end) return emit(std::nullopt);
  const auto event = terminfo_event(pending_);
  emit(event ? event : event_of_sequence(pending_));
}

/// During a paste, `pending_` holds a possible prefix of the end marker.
void Decoder::continue_paste(char byte) {
  if (byte != paste_end[pending_.size()]) {
    if (byte != escape_byte) pending_ += byte;
    if (paste_) paste_->append(pending_, 0, max_paste_bytes - paste_->size());
    pending_.clear();
    if (byte != escape_byte) return;
  }
  pending_ += byte;
  if (pending_ == paste_end) finish_paste();
}

void Decoder::finish_paste() {
  emit(TerminalEvent{
      .input = {.kind = controller::Input::Kind::paste, .text = paste_.value_or("")}});
  paste_.reset();
}

}  // namespace slidestop::curses
