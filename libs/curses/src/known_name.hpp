#pragma once

namespace slidestop::terminal {

/// Has ncurses hold the description of a kind of terminal for as long as this lives.
class Description {
 public:
  explicit Description(const char* name);
  Description(const Description&) = delete;
  Description& operator=(const Description&) = delete;
  ~Description();

  bool is_known() const { return is_known_; }

 private:
  bool is_known_;
};

/// The name of the installed description that suits this terminal best, or null if there is none.
const char* known_name();

}  // namespace slidestop::terminal
