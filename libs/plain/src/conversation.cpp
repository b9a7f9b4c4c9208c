#include "plain/conversation.hpp"

#include <utility>

#include "app/menus/navigation.hpp"
#include "board_dialogue.hpp"
#include "names_dialogue.hpp"

namespace slidestop::plain {
namespace {

using app::Layer;

std::unique_ptr<Talk> new_talk(Voice& voice, Layer& layer) {
  if (auto* const menu = dynamic_cast<app::MenuLayer*>(&layer)) return talk_about(voice, *menu);
  if (auto* const page = dynamic_cast<app::Page*>(&layer)) return talk_about(voice, *page);
  if (auto* const entry = dynamic_cast<app::Entry*>(&layer)) return talk_about(voice, *entry);
  if (auto* const replay = dynamic_cast<app::Replay*>(&layer)) return talk_about(voice, *replay);
  if (auto* const editor = dynamic_cast<app::Editor*>(&layer)) return talk_about(voice, *editor);
  return std::make_unique<BoardTalk>(voice, dynamic_cast<app::Board&>(layer));
}

bool is_at_door(const app::App& app) {
  const auto* menu = dynamic_cast<app::MenuLayer*>(&app.layers().screen());
  return menu != nullptr && menu->menu().form == app::Menu::Form::door;
}

}  // namespace

Conversation::Conversation(app::App& app, Options options)
    : app_(app), options_(std::move(options)), voice_(std::make_unique<Voice>(app, options_)) {
  if (is_at_door(app)) return;
  voice_->say(phrase("Welcome to {game}!", {{"game", app.kit().narrator.title()}}));
}

Conversation::~Conversation() = default;

Talk& Conversation::talk_for(Layer& layer) {
  std::unique_ptr<Talk>& talk = talks_[layer.id()];
  if (!talk) talk = new_talk(*voice_, layer);
  return *talk;
}

void Conversation::catch_up() {
  // The talks of layers that have closed are left behind here.
  auto earlier = std::exchange(talks_, {});
  for (const auto& layer : app_.layers()) {
    talks_.insert(earlier.extract(layer->id()));
    talk_for(*layer).catch_up();
  }
  if (const Phrase hint = app_.hint(); !hint.empty()) {
    voice_->say(hint);
    app_.hint({});
  }
  if (std::exchange(saving_problem_, app_.library().saving_problem()).empty())
    voice_->say(saving_problem_);
}

void Conversation::begin_game() {
  options_.begins_game = false;
  if (app_.library().shelf() && app_.library().shelf()->unfinished) {
    voice_->say(phrase("You have an unfinished game. To go on with it, type menu."));
  }
  if (!options_.seats_profile) voice_->say(whose_profile(app_));
  std::vector<Seat> seats = default_seats(app_.game(), 2);
  if (options_.seats_profile) seats.front().name = app_.preferences().profile().name;
  if (voice_->prompts(app_.game()).asks_for_names()) {
    talks_[app_.layers().top().id()] =
        ask_for_names(*voice_, new_talk(*voice_, app_.layers().top()), seats);
    return;
  }
  voice_->say(phrase("For names, a computer to play against, lessons or puzzles, type menu."));
  app_.run([&](app::App& app) { start_with(app, seats); });
}

std::string Conversation::speak() {
  if (done_) return {};
  const bool was_on_line = asked_ && is_on_line_;
  // A computer thinks outside the app, so this ends as soon as one has to.
  while (!app_.has_quit()) {
    catch_up();
    if (script_ending()) break;
    if (options_.keeps_game && !app_.is_fetching() && !app_.layers().top().is_window()) {
      options_.keeps_game = false;
      app_.run(app::keep_game);
    }
    if (talk_for(app_.layers().top()).carry_on()) continue;
    if (!options_.begins_game || app_.is_waiting()) break;
    begin_game();
  }
  const bool is_held_up_alike =
      std::exchange(holdup_, app_.layers().top().holdup()) == app_.layers().top().holdup();
  if (asked_ && voice_->is_silent() && asked_layer_ == app_.layers().top().id() &&
      is_held_up_alike && !app_.has_quit()) {
    return {};
  }
  if (!options_.input_is_terminal) voice_->say(app_.layers().top().failure());
  asked_ = false;
  if (const auto ending = script_ending(); ending || app_.has_quit()) {
    status_ = ending.value_or(0);
    say_goodbye();
  } else if (!app_.is_waiting()) {
    ask(talk_for(app_.layers().top()));
  }
  std::string said = (was_on_line ? "\n" : "") + voice_->take();
  if (!asked_ || done_ || !held_line_ || is_early(*held_line_)) return said;
  hear(*std::exchange(held_line_, std::nullopt));
  return said + speak();
}

std::optional<int> Conversation::script_ending() {
  if (options_.input_is_terminal || app_.layers().top().holdup() != app::Holdup::none)
    return std::nullopt;
  return app_.layers().top().failure().empty() ? talk_for(app_.layers().top()).ending() : 1;
}

app::Holdup Conversation::script_holdup() const {
  return options_.input_is_terminal ? app::Holdup::none : app_.layers().top().holdup();
}

/// A script cannot see whose turn it is, so its moves wait for their turn. Its words need not.
bool Conversation::is_early(const InputLine& line) {
  const app::Holdup holdup = script_holdup();
  if (holdup == app::Holdup::none || holdup == app::Holdup::moment)
    return holdup != app::Holdup::none;
  return !talk_for(app_.layers().top()).word_for(Typed(line.text, app_.preferences().language()));
}

void Conversation::ask(Talk& talk) {
  // A window's short question does not make anyone forget the board, as it does a list.
  const bool left_screen =
      std::exchange(asked_screen_, app_.layers().screen().id()) != app_.layers().screen().id();
  const bool left_layer =
      std::exchange(asked_layer_, app_.layers().top().id()) != app_.layers().top().id();
  if (left_screen || (left_layer && dynamic_cast<app::MenuLayer*>(&app_.layers().top()) != nullptr))
    talk.forget();
  const Phrase question = talk.ask();
  is_on_line_ = echoes() && !question.empty();
  voice_->ask(question, is_on_line_);
  asked_ = true;
}

void Conversation::hear(const InputLine& line) {
  if (is_early(line)) {
    held_line_ = line;
    return;
  }
  asked_ = false;
  if (line.too_long) return voice_->say(phrase("That line is too long."));
  Talk& talk = talk_for(app_.layers().top());
  const Typed typed(line.text, app_.preferences().language());
  app_.run([&](app::App&) { talk.hear(typed); });
}

std::string Conversation::farewell() {
  if (done_) return {};
  catch_up();
  say_goodbye();
  return (asked_ && is_on_line_ ? "\n" : "") + voice_->take();
}

void Conversation::say_goodbye() {
  done_ = true;
  if (!app_.library().saving_problem().empty()) return;
  for (const auto& layer : app_.layers()) {
    const auto* board = dynamic_cast<app::Board*>(layer.get());
    if (board == nullptr || !board->is_game()) continue;
    const bool is_kept = board->record().is_finished() || board->holdup() != app::Holdup::spectacle;
    if (board->record().id != 0 && is_kept && !app_.is_confined()) say_where_saved(board->record());
  }
}

void Conversation::say_where_saved(const Record& record) {
  const std::string_view program = name_of(record.history.game());
  if (!record.is_finished()) {
    return voice_->say(phrase("The game is saved. To go on: {program}-tui --plain --resume",
                              {{"program", program}}));
  }
  const std::string file = options_.path_of ? options_.path_of(record.id) : "";
  if (file.empty()) return;
  // This is not wrapped, since it is there to be copied.
  voice_->print({app_.say(phrase("To see how everyone played: {program} review --record {file}",
                                 {{"program", program}, {"file", file}}))});
}

}  // namespace slidestop::plain
