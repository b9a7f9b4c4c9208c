#pragma once

#include "base/line_buffer.hpp"
#include "front_end.hpp"
#include "plain/conversation.hpp"
#include "runtime/run.hpp"
#include "system_services.hpp"

namespace slidestop::runtime {

/// Connects standard input and output to the plain conversation.
class PlainFrontEnd : public FrontEnd {
 public:
  PlainFrontEnd(app::App& app, SystemServices& services, const plain::Options& options);

  std::optional<int> advance() override;
  PollRequest poll_request() const override { return poll_request_; }
  int interrupt(int /*signal_number*/) override { return finish(); }

 private:
  void deliver_pending();
  std::optional<InputLine> next_line();
  std::optional<int> on_end_of_input();
  int finish();

  app::App& app_;
  SystemServices& services_;
  plain::Conversation conversation_;
  LineBuffer input_;
  PollRequest poll_request_;
  std::int64_t last_output_at_ = 0;
};

}  // namespace slidestop::runtime
