#pragma once

#include "base/line_buffer.hpp"
#include "front_end.hpp"
#include "plain/conversation.hpp"
#include "runtime/run.hpp"
#include "system_services.hpp"

namespace slidestop::runtime {

/// Joins standard input and output to the plain conversation.
class PlainFrontEnd : public FrontEnd {
 public:
  PlainFrontEnd(app::App& app, SystemServices& services, const plain::Options& options);

  std::optional<int> advance() override;
  Wait wait() const override { return wait_; }
  int interrupt(int /*signal_number*/) override { return say_goodbye(); }

 private:
  void catch_up();
  std::optional<InputLine> next_line();
  std::optional<int> run_out();
  int say_goodbye();

  app::App& app_;
  SystemServices& services_;
  plain::Conversation conversation_;
  LineBuffer input_;
  Wait wait_;
  std::int64_t spoke_at_ = 0;
};

}  // namespace slidestop::runtime
