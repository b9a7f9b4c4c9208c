#include <utility>

#include "base/text.hpp"
#include "dialogue.hpp"
#include "session/habits.hpp"

namespace slidestop::plain {
namespace {

using JumpFilter = app::ReplayLayer::JumpFilter;

/// Steps through a game. Prints the whole review as soon as it is ready.
class ReplayDialogue final : public Dialogue {
 public:
  ReplayDialogue(Output& output, app::ReplayLayer& replay) : Dialogue(output), replay_(replay) {}

  void update() override {
    if (replay_.has_job()) {
      if (printed_percent_ < 0) output().say(phrase("The coach is going through the game."));
      printed_percent_ = std::max(printed_percent_, 0);
      output().say_progress(replay_.progress(), printed_percent_);
    }
    if (!replay_.review() || std::exchange(report_printed_, true)) return;
    say_blocks(output(), replay_.report(app()));
    // The report is long, so print the first step only on request.
    only_report_ = true;
  }

  void reset() override { printed_step_.reset(); }

  Phrase ask() override {
    if (std::exchange(only_report_, false)) {
      printed_step_.reset();
    } else if (std::exchange(printed_step_, replay_.index()) != replay_.index()) {
      say_step();
    } else if (const Phrase comment = replay_.comment(app()).text; comment != printed_comment_) {
      output().say(printed_comment_ = comment);
    }
    if (!replay_.review()) return phrase("Step through the game (Enter next, H help, back):");
    return phrase("Step through the game (Enter next, S next mistake, H help, back):");
  }

 private:
  const History& history() const { return replay_.record().history; }
  const Position& position() const { return history().positions().at(replay_.index()); }

  void say_step() {
    const Record& record = replay_.record();
    const int index = replay_.index();
    output().draw(position(), record.seats);
    printed_comment_ = replay_.comment(app()).text;
    if (index == history().size()) {
      return output().say(phrase("That is the end.") +
                          (record.is_finished() ? app::verdict(record) : Phrase()));
    }
    const Action& action = history().actions().at(index);
    const Judgement* const decision = replay_.judgement();
    const bool is_graded = decision != nullptr && !decision->forced;
    Phrase text =
        phrase("Move {number} of {last}.", {{"number", index + 1}, {"last", history().size()}});
    if (is_graded) text += printed_comment_;
    // A comment covers only the choice, so add the result of a roll.
    if (!is_graded || is_roll(action)) {
      text += output()
                  .narrator(history().game())
                  .describe_action(position(), action, player_names(record.seats));
    }
    output().say(text);
  }

  void go_to(int index) {
    replay_.go_to(index);
    printed_step_.reset();
  }

  Result<> answer(const TypedLine& typed) override {
    if (describes_part(typed, position(), player_names(replay_.record().seats))) return {};
    if (typed.word.empty()) {
      go_to(replay_.index() + (printed_step_ ? 1 : 0));
      return {};
    }
    if (!parse_number(typed.word)) return not_an_answer(typed);
    const auto step = typed.item_among(history().size());
    if (!step) {
      return failure(ErrorKind::out_of_range,
                     phrase("the moves are 1 to {last}", {{"last", history().size()}}));
    }
    go_to(*step);
    return {};
  }

  app::Shortcuts own_commands() override {
    app::Shortcuts commands = board_commands(position(), replay_.record().seats);
    commands.push_back({U'u', "previous", {}, phrase("go back one move"), [this](app::App&) {
                          go_to(replay_.index() - 1);
                        }});
    commands.push_back(
        {0, "end", {}, phrase("go to the end"), [this](app::App&) { go_to(history().size()); }});
    if (!replay_.review()) return commands;
    const auto jumping = [this](JumpFilter filter) {
      return [this, filter](app::App& app) {
        // The review's first step has not been printed yet, and may itself be a slip.
        const Judgement* here = replay_.judgement();
        if (printed_step_ || here == nullptr || !session::is_slip(*here))
          replay_.jump(app, 1, filter);
      };
    };
    commands.push_back(
        {U's', "slip", {}, phrase("go to the next mistake"), jumping(JumpFilter::peoples_slips)});
    commands.push_back({0,
                        "loss",
                        {},
                        phrase("go to the next choice that lost anything at all"),
                        jumping(JumpFilter::every_loss)});
    return commands;
  }

  void help() override {
    output().say_item(phrase("Just Enter: go on one move."));
    output().say_item(phrase("A number: go to that move."));
    output().say_item(output().prompts(history().game()).part_help());
  }

  app::ReplayLayer& replay_;
  std::optional<int> printed_step_;
  Phrase printed_comment_;
  int printed_percent_ = -1;
  bool report_printed_ = false;
  bool only_report_ = false;
};

}  // namespace

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::ReplayLayer& replay) {
  return std::make_unique<ReplayDialogue>(output, replay);
}

}  // namespace slidestop::plain
