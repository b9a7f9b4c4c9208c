#pragma once

#include <functional>
#include <string>

#include "process.hpp"
#include "screen.hpp"

namespace slidestop::e2e {

/// The bytes that a terminal sends for a press and release of the left button.
std::string click_at(Point point);
std::string x10_click_at(Point point);

std::string pasted(std::string_view text);

/// Ctrl-U, which does nothing on a board except dismiss a bust. The games ignore an immediate
/// repeat of a key or click as accidental. Sending this in between avoids that, so tests need not
/// pause.
inline const std::string idle_key = "\x15";

/// An emulated terminal window running a program. Any wait that times out prints the screen and
/// returns false.
class Window : public Process {
 public:
  explicit Window(const CommandLine& command)
      : Process(command), screen_(command.size), sends_replies_(command.sends_replies) {}

  bool wait_until(const std::function<bool()>& condition, std::string_view description);

  /// Like `wait_until`, for a condition that no output signals, such as a change to a file.
  bool poll_until(const std::function<bool()>& condition, std::string_view description);
  bool shows(std::string_view text);
  bool hides(std::string_view text);

  /// Waits for the first frame.
  bool is_drawn() { return sends(frame_ends); }

  /// Waits until the bytes appear in the transcript, at or beyond offset `after`.
  bool sends(std::string_view bytes, std::size_t after = 0);

  /// Returns once the program has read the bytes, so that the next bytes arrive in a separate read.
  bool type_and_wait(std::string_view bytes);

  /// Returns true if any output arrives within that time.
  bool read_for(std::chrono::milliseconds time) { return take_output(Clock::now() + time); }

  void set_size(Size size);

  /// Like `wait`, and feeds the remaining output to the screen.
  int finish();

  /// Types Q and Y. Returns true if the program exits with status 0 and no error output.
  bool quit();

  const TerminalEmulator& screen() const { return screen_; }

  /// All the output so far.
  const std::string& transcript() const { return transcript_; }

 private:
  bool take_output(Clock::time_point deadline);
  bool fail(std::string_view description) const;

  TerminalEmulator screen_;
  bool sends_replies_;
  std::string transcript_;
};

}  // namespace slidestop::e2e
