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

/// Ctrl-U, which does nothing on a board but move on from a bust. The games take the same key or a
/// second click, coming at once, for a slip of the finger. With this in between they do not, so no
/// test has to wait as a person would.
inline const std::string idle_key = "\x15";

/// A terminal window with a program in it. Whatever waits for something that never comes prints the
/// screen, and returns false.
class Window : public Process {
 public:
  explicit Window(const Command& command)
      : Process(command), screen_(command.size), sends_replies_(command.sends_replies) {}

  bool wait_until(const std::function<bool()>& condition, std::string_view description);

  /// The same for a condition that no output announces, such as one on a file.
  bool poll_until(const std::function<bool()>& condition, std::string_view description);
  bool shows(std::string_view text);
  bool hides(std::string_view text);

  /// Waits for the first frame.
  bool is_drawn() { return sends(frame_ends); }

  /// Waits until that has been sent, after so much of the transcript.
  bool sends(std::string_view bytes, std::size_t after = 0);

  /// Returns when the program has read the bytes, so that it reads the next ones apart from them.
  bool type_and_wait(std::string_view bytes);

  /// Whether any output comes in that time.
  bool listen(std::chrono::milliseconds time) { return take_output(Clock::now() + time); }

  void set_size(Size size);

  /// As `wait`, and the screen shows the last of the output.
  int finish();

  /// Answers Q with Y, and says whether the program ended well and reported nothing.
  bool quit();

  const Screen& screen() const { return screen_; }

  /// All the output so far.
  const std::string& transcript() const { return transcript_; }

 private:
  bool take_output(Clock::time_point deadline);
  bool fail(std::string_view description) const;

  Screen screen_;
  bool sends_replies_;
  std::string transcript_;
};

}  // namespace slidestop::e2e
