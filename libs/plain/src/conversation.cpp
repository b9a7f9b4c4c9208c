#include "plain/conversation.hpp"

#include <utility>

#include "app/menus/navigation.hpp"
#include "board_dialogue.hpp"
#include "names_dialogue.hpp"
#include "rules/record_text.hpp"

namespace slidestop::plain {
namespace {

using app::Layer;

std::unique_ptr<Dialogue> new_dialogue(Output& output, Layer& layer) {
  if (auto* const menu = dynamic_cast<app::MenuLayer*>(&layer)) return make_dialogue(output, *menu);
  if (auto* const page = dynamic_cast<app::PageLayer*>(&layer)) return make_dialogue(output, *page);
  if (auto* const entry = dynamic_cast<app::TextEntry*>(&layer))
    return make_dialogue(output, *entry);
  if (auto* const replay = dynamic_cast<app::ReplayLayer*>(&layer))
    return make_dialogue(output, *replay);
  if (auto* const editor = dynamic_cast<app::EditorLayer*>(&layer))
    return make_dialogue(output, *editor);
  return std::make_unique<BoardDialogue>(output, dynamic_cast<app::BoardLayer&>(layer));
}

bool is_at_game_chooser(const app::App& app) {
  const auto* menu = dynamic_cast<app::MenuLayer*>(&app.layers().screen());
  return menu != nullptr && menu->menu().form == app::Menu::Form::game_chooser;
}

bool is_at_title(const app::App& app) {
  const auto* menu = dynamic_cast<app::MenuLayer*>(&app.layers().top());
  return menu != nullptr && menu->menu().form == app::Menu::Form::title;
}

}  // namespace

Conversation::Conversation(app::App& app, Options options)
    : app_(app), options_(std::move(options)), output_(std::make_unique<Output>(app, options_)) {
  if (is_at_game_chooser(app)) return;
  output_->say(phrase("Welcome to {game}!", {{"game", app.game_module().narrator.title()}}));
}

Conversation::~Conversation() = default;

Dialogue& Conversation::dialogue_for(Layer& layer) {
  std::unique_ptr<Dialogue>& dialogue = dialogues_[layer.id()];
  if (!dialogue) dialogue = new_dialogue(*output_, layer);
  return *dialogue;
}

void Conversation::update() {
  // Dialogues of closed layers stay in `earlier`, and are destroyed with it.
  auto earlier = std::exchange(dialogues_, {});
  for (const auto& layer : app_.layers()) {
    dialogues_.insert(earlier.extract(layer->id()));
    dialogue_for(*layer).update();
  }
  if (const Phrase hint = app_.hint(); !hint.empty()) {
    output_->say(hint);
    app_.hint({});
  }
  if (std::exchange(saving_problem_, app_.library().saving_problem()).empty())
    output_->say(saving_problem_);
}

void Conversation::begin_game() {
  options_.begins_game = false;
  if (app_.library().resume_info() && app_.library().resume_info()->unfinished) {
    output_->say(phrase("You have an unfinished game. To go on with it, type menu."));
  }
  if (!options_.seats_profile) output_->say(profile_notice(app_));
  std::vector<Seat> seats = default_seats(app_.game(), 2);
  if (options_.seats_profile) seats.front() = app::own_seat(app_);
  if (output_->prompts(app_.game()).asks_for_names()) {
    dialogues_[app_.layers().top().id()] =
        ask_for_names(*output_, new_dialogue(*output_, app_.layers().top()), seats);
    return;
  }
  output_->say(phrase("For names, a computer to play against, lessons or puzzles, type menu."));
  app_.run([&](app::App& app) { start_with(app, seats); });
}

std::string Conversation::take_output() {
  if (done_) return {};
  const bool was_mid_line = asked_ && is_mid_line_;
  // Computers think on another thread, so this loop ends as soon as a computer has to think.
  while (!app_.has_quit()) {
    update();
    if (script_exit_status()) break;
    if (options_.saves_initial_game && !app_.is_waiting_for_disk() &&
        !app_.layers().top().is_window()) {
      options_.saves_initial_game = false;
      app_.run(app::save_open_game);
    }
    if (dialogue_for(app_.layers().top()).advance()) continue;
    if (!options_.begins_game || app_.is_waiting() || !is_at_title(app_)) break;
    begin_game();
  }
  const bool is_same_wait = std::exchange(wait_reason_, app_.layers().top().wait_reason()) ==
                            app_.layers().top().wait_reason();
  if (asked_ && output_->is_empty() && asked_layer_ == app_.layers().top().id() && is_same_wait &&
      !app_.has_quit()) {
    return {};
  }
  if (options_.is_scripted()) output_->say(app_.layers().top().failure());
  asked_ = false;
  if (const auto exit_code = script_exit_status(); exit_code || app_.has_quit()) {
    status_ = exit_code.value_or(0);
    finish();
  } else if (!app_.is_waiting()) {
    ask(dialogue_for(app_.layers().top()));
  }
  std::string text = (was_mid_line ? "\n" : "") + output_->take();
  if (!asked_ || done_ || !pending_line_ || must_wait(*pending_line_)) return text;
  handle_line(*std::exchange(pending_line_, std::nullopt));
  return text + take_output();
}

std::optional<int> Conversation::script_exit_status() {
  if (!options_.is_scripted() || app_.layers().top().wait_reason() != app::WaitReason::none)
    return std::nullopt;
  return app_.layers().top().failure().empty() ? dialogue_for(app_.layers().top()).exit_status()
                                               : 1;
}

app::WaitReason Conversation::script_wait_reason() const {
  const app::WaitReason reason = app_.layers().top().wait_reason();
  // An ssh guest may type ahead of a reply, but must never be stuck until someone else moves.
  const bool waits =
      options_.is_scripted() || (!options_.input_is_terminal && reason == app::WaitReason::reply);
  return waits ? reason : app::WaitReason::none;
}

/// A script cannot see whose turn it is, so its moves are held until its turn. Its commands are
/// not.
bool Conversation::must_wait(const InputLine& line) {
  const app::WaitReason wait_reason = script_wait_reason();
  if (wait_reason == app::WaitReason::none || wait_reason == app::WaitReason::reply)
    return wait_reason != app::WaitReason::none;
  return !dialogue_for(app_.layers().top())
              .find_command(TypedLine(line.text, app_.preferences().language()));
}

void Conversation::ask(Dialogue& dialogue) {
  // After a short window the board need not be printed again, but a menu's list must be.
  const bool left_screen =
      std::exchange(asked_screen_, app_.layers().screen().id()) != app_.layers().screen().id();
  const bool left_layer =
      std::exchange(asked_layer_, app_.layers().top().id()) != app_.layers().top().id();
  if (left_screen || (left_layer && dynamic_cast<app::MenuLayer*>(&app_.layers().top()) != nullptr))
    dialogue.reset();
  const Phrase question =
      record_text_ ? phrase("Type or paste the rest of the game, and then end (or back):")
                   : dialogue.ask();
  is_mid_line_ = echoes() && !question.empty();
  output_->ask(question, is_mid_line_);
  asked_ = true;
}

/// A record's lines are gathered up to its `end`, so that none is taken for an answer.
bool Conversation::collects(const InputLine& line) {
  if (!record_text_) {
    const TextKind kind = kind_of_text(app_.game(), line.text);
    if ((kind != TextKind::heading && kind != TextKind::key) || is_at_game_chooser(app_))
      return false;
    // A name may look like a key.
    const bool asks_for_text = dynamic_cast<app::TextEntry*>(&app_.layers().top()) != nullptr;
    if (kind == TextKind::key && asks_for_text &&
        !dialogue_for(app_.layers().top()).takes_records())
      return false;
    record_text_.emplace();
    asked_ = false;
  }
  if (TypedLine(line.text, app_.preferences().language()).word == "back") {
    record_text_.reset();
    asked_ = false;
    return true;
  }
  // Keep just enough for the reader to refuse.
  if (record_text_->size() <= max_document_bytes) {
    record_text_->append(line.too_long ? std::string(max_document_bytes, '?') : line.text) += '\n';
  }
  if (kind_of_text(app_.game(), line.text) != TextKind::other && ends_record(line.text))
    finish_record();
  return true;
}

bool Conversation::finish_record() {
  if (!record_text_) return false;
  const std::string text = *std::exchange(record_text_, std::nullopt);
  asked_ = false;
  Dialogue& dialogue = dialogue_for(app_.layers().top());
  app_.run([&](app::App& app) {
    if (dialogue.takes_records())
      return dialogue.handle_line(TypedLine(text, app.preferences().language()));
    app.layers().close_windows();
    app::analyse_text(app, text);
  });
  return true;
}

void Conversation::handle_line(const InputLine& line) {
  if (collects(line)) return;
  if (must_wait(line)) {
    pending_line_ = line;
    return;
  }
  asked_ = false;
  if (line.too_long) return output_->say(phrase("That line is too long."));
  Dialogue& dialogue = dialogue_for(app_.layers().top());
  const TypedLine typed(line.text, app_.preferences().language());
  app_.run([&](app::App&) { dialogue.handle_line(typed); });
}

std::string Conversation::shut_down() {
  if (done_) return {};
  update();
  finish();
  return (asked_ && is_mid_line_ ? "\n" : "") + output_->take();
}

void Conversation::finish() {
  done_ = true;
  if (!app_.library().saving_problem().empty()) {
    status_ = 1;
    return;
  }
  for (const auto& layer : app_.layers()) {
    const auto* board = dynamic_cast<app::BoardLayer*>(layer.get());
    if (board == nullptr || !board->is_game()) continue;
    const bool is_kept =
        board->record().is_finished() || board->wait_reason() != app::WaitReason::watching;
    if (board->record().id != 0 && is_kept && !app_.is_confined()) say_where_saved(board->record());
  }
}

void Conversation::say_where_saved(const Record& record) {
  const std::string_view program = name_of(record.history.game());
  if (!record.is_finished()) {
    return output_->say(phrase("The game is saved. To go on: {program}-tui --plain --resume",
                               {{"program", program}}));
  }
  const std::string file = options_.path_of ? options_.path_of(record.id) : "";
  if (file.empty()) return;
  // Not wrapped, so that the command can be copied.
  output_->print({app_.say(phrase("To see how everyone played: {program} review --record {file}",
                                  {{"program", program}, {"file", file}}))});
}

}  // namespace slidestop::plain
