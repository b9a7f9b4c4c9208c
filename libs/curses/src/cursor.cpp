#include "cursor.hpp"

#include <algorithm>
#include <cstdlib>

namespace slidestop::terminal {
namespace {

int digits_in(int number) { return number < 10 ? 1 : number < 100 ? 2 : 3; }

// These are the lengths on an ANSI terminal, where a step down or to the left is a single byte.
int cost_of_place(int x, int y) { return 4 + digits_in(x + 1) + digits_in(y + 1); }
int cost_of_steps(int count, int each) { return std::min(count * each, 3 + digits_in(count)); }

}  // namespace

const std::string& Cursor::Steps::of(int count) {
  if (count >= std::ssize(known_)) known_.resize(count + 1);
  std::string& steps = known_[count];
  if (steps.empty() && count > 0) {
    steps = filled_in(many_, count);
    if (!one_.empty() && count * one_.size() < steps.size()) {
      steps.clear();
      for (int step = 0; step < count; ++step) steps += one_;
    }
  }
  return steps;
}

int Cursor::cost_of(int x, int y) const {
  if (y_ == lost) return cost_of_place(x, y);
  return std::min(cost_of_place(x, y), cost_of_steps(std::abs(y - y_), y > y_ ? 1 : 3) +
                                           cost_of_steps(std::abs(x - x_), x < x_ ? 1 : 3));
}

void Cursor::move_to(int x, int y, std::string& bytes) {
  const bool is_near = cost_of(x, y) < cost_of_place(x, y);
  const std::string& upright = (y > y_ ? down_ : up_).of(is_near ? std::abs(y - y_) : 0);
  const std::string& level = (x < x_ ? left_ : right_).of(is_near ? std::abs(x - x_) : 0);
  if (is_near && upright.empty() == (y == y_) && level.empty() == (x == x_)) {
    bytes.append(upright).append(level);
  } else {
    bytes += filled_in(place_, y, x);
  }
  x_ = x;
  y_ = y;
}

}  // namespace slidestop::terminal
