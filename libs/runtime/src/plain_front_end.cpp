#include "plain_front_end.hpp"

#include <poll.h>
#include <unistd.h>

#include "os/clock.hpp"
#include "os/portable.hpp"

namespace slidestop::runtime {

PlainFrontEnd::PlainFrontEnd(app::App& app, SystemServices& services, const plain::Options& options)
    : app_(app), services_(services), conversation_(app, options) {}

/// Takes one line per call, so that the loop handles signals however much input is piped in.
std::optional<int> PlainFrontEnd::advance() {
  deliver_pending();
  const std::string output = conversation_.take_output();
  if (!os::write_all(STDOUT_FILENO, output)) return finish();
  if (!output.empty()) last_output_at_ = os::steady_milliseconds();
  if (conversation_.is_done()) return conversation_.status();

  const bool wants_line = conversation_.wants_line();
  const auto line = wants_line ? next_line() : std::nullopt;
  if (wants_line && !line && input_.has_ended()) return on_end_of_input();
  if (line) conversation_.handle_line(*line);
  poll_request_ = {.for_input = wants_line};
  if (line) poll_request_.until = 0;
  return std::nullopt;
}

/// After its input ends, a script may still wait for the reply to its last move, or watch to the
/// end.
std::optional<int> PlainFrontEnd::on_end_of_input() {
  if (conversation_.finish_record()) {
    poll_request_ = {.for_input = false, .until = 0};
    return std::nullopt;
  }
  constexpr std::int64_t remote_player_timeout = 3000;
  const app::WaitReason wait_reason = conversation_.script_wait_reason();
  poll_request_ = {.for_input = false};
  if (wait_reason == app::WaitReason::others)
    poll_request_.until = last_output_at_ + remote_player_timeout;
  const bool has_waited = poll_request_.until && *poll_request_.until <= os::steady_milliseconds();
  if (wait_reason == app::WaitReason::none || has_waited) return finish();
  return std::nullopt;
}

/// Printed text cannot be taken back, so first wait to learn whether the last move was saved.
void PlainFrontEnd::deliver_pending() {
  services_.wait_for_disk(500);
  services_.deliver(app_);
}

std::optional<InputLine> PlainFrontEnd::next_line() {
  if (auto line = input_.next()) return line;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (!input_.has_ended() && os::poll_device(input, 0) > 0) os::read_into(input_, STDIN_FILENO);
  return input_.next();
}

int PlainFrontEnd::finish() {
  deliver_pending();
  os::write_all(STDOUT_FILENO, conversation_.shut_down());
  return conversation_.status();
}

}  // namespace slidestop::runtime
