#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/document.hpp"
#include "curses/event.hpp"

namespace slidestop::curses {

/// The bytes that a key sends, according to terminfo.
struct TerminfoKey {
  std::string bytes;
  controller::Key key;
};

/// Long enough for the rest of an arrow key to cross a slow link, and too short to feel slow.
inline constexpr controller::Milliseconds default_escape_delay = 100;

/// A longer paste is cut to this size, which is one byte more than anything accepts.
inline constexpr std::size_t max_paste_bytes = max_document_bytes + 1;

/// Decodes a terminal's bytes into events. An unknown sequence is consumed whole, so that it is
/// never read as Esc followed by letters. It has no clock: the caller calls `flush` on a timeout.
class Decoder {
 public:
  explicit Decoder(std::vector<TerminfoKey> keys = {},
                   controller::Milliseconds escape_delay = default_escape_delay);

  /// Decodes the bytes of one read. A character, a sequence or a paste may continue in the next
  /// call.
  std::vector<TerminalEvent> decode(std::string_view bytes);

  /// How long to wait for the rest of incomplete input. Empty if there is none.
  std::optional<controller::Milliseconds> timeout() const;

  /// Ends the wait for incomplete input. A lone Esc becomes the Esc key.
  std::vector<TerminalEvent> flush();

 private:
  void take_byte(char byte);
  void continue_escape(char byte);
  void continue_sequence(char byte);
  void continue_string(char byte);
  void continue_character(char byte);
  void continue_paste(char byte);
  void finish_sequence();
  void finish_paste();
  void drop_pending();
  void emit(const std::optional<TerminalEvent>& event);
  std::optional<TerminalEvent> terminfo_event(std::string_view bytes) const;
  bool is_in_string() const;

  std::vector<TerminfoKey> terminfo_keys_;
  controller::Milliseconds escape_delay_;
  std::string pending_;
  std::string flushed_;             ///< The contents of `pending_` at the last flush.
  bool escape_came_alone_ = false;  ///< The Esc in `pending_` ended the previous read.
  bool has_alt_ = false;            ///< An Esc came just before `pending_`.
  std::optional<std::string> paste_;
  std::vector<TerminalEvent> events_;
};

}  // namespace slidestop::curses
