#include "plain/conversation.hpp"

#include <utility>

#include "board_talk.hpp"
#include "seating.hpp"

namespace slidestop::plain {
namespace {

using menus::Layer;

std::unique_ptr<Talk> new_talk(Voice& voice, Layer& layer) {
  switch (layer.kind()) {
    case Layer::Kind::menu: return talk_about(voice, *menus::as<menus::MenuLayer>(&layer));
    case Layer::Kind::page: return talk_about(voice, *menus::as<menus::Page>(&layer));
    case Layer::Kind::entry: return talk_about(voice, *menus::as<menus::Entry>(&layer));
    case Layer::Kind::replay: return talk_about(voice, *menus::as<menus::Replay>(&layer));
    case Layer::Kind::editor: return talk_about(voice, *menus::as<menus::Editor>(&layer));
    case Layer::Kind::board: break;
  }
  return std::make_unique<BoardTalk>(voice, *menus::as<menus::Board>(&layer));
}

bool is_at_door(const menus::App& app) {
  const auto* menu = menus::as<menus::MenuLayer>(&app.screen());
  return menu != nullptr && menu->menu().form == menus::Menu::Form::door;
}

}  // namespace

Conversation::Conversation(menus::App& app, std::vector<const Prompts*> prompts, Options options)
    : app_(app),
      options_(options),
      voice_(std::make_unique<Voice>(app, std::move(prompts), options.output_is_terminal)) {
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
  if (std::exchange(saving_problem_, app_.saving_problem()).empty()) voice_->say(saving_problem_);
}

void Conversation::begin_game() {
  options_.begins_game = false;
  if (app_.shelf() && app_.shelf()->unfinished) {
    voice_->say(phrase("You have an unfinished game. To go on with it, type menu."));
  }
  if (voice_->prompts(app_.game()).asks_for_names()) {
    talks_[app_.top().id()] = ask_for_names(*voice_, new_talk(*voice_, app_.top()));
    return;
  }
  voice_->say(phrase("For names, a computer to play against, lessons or puzzles, type menu."));
  app_.run([](menus::App& app) { start_with(app, {}); });
}

std::string Conversation::speak() {
  if (done_) return {};
  const bool was_on_line = asked_ && echoes();
  // A computer thinks outside the app, so this ends as soon as one has to.
  while (!app_.has_quit()) {
    catch_up();
    if (talk_for(app_.top()).carry_on()) continue;
    if (!options_.begins_game || app_.is_waiting()) break;
    begin_game();
  }
  if (asked_ && voice_->is_silent() && asked_layer_ == app_.top().id() && !app_.has_quit()) {
    return {};
  }
  asked_ = false;
  if (app_.has_quit()) {
    say_goodbye();
  } else if (!app_.is_waiting()) {
    ask(talk_for(app_.top()));
  }
  return (was_on_line ? "\n" : "") + voice_->take();
}

void Conversation::ask(Talk& talk) {
  if (const auto ending = talk_for(app_.screen()).ending(); ending && !options_.input_is_terminal) {
    if (*ending == 0 || !app_.top().is_window()) {
      status_ = *ending;
      return say_goodbye();
    }
  }
  // A window's short question does not make anyone forget the board, as it does a list.
  const bool left_screen = std::exchange(asked_screen_, app_.screen().id()) != app_.screen().id();
  const bool left_layer = std::exchange(asked_layer_, app_.top().id()) != app_.top().id();
  if (left_screen || (left_layer && app_.top().kind() == Layer::Kind::menu)) talk.forget();
  voice_->ask(talk.ask(), echoes());
  asked_ = true;
}

void Conversation::hear(const os::Line& line) {
  asked_ = false;
  if (line.too_long) return voice_->say(phrase("That line is too long."));
  Talk& talk = talk_for(app_.top());
  app_.run([&](menus::App&) { talk.hear(Typed(line.text, app_.language())); });
}

std::string Conversation::farewell() {
  if (done_) return {};
  catch_up();
  say_goodbye();
  return (asked_ && echoes() ? "\n" : "") + voice_->take();
}

void Conversation::say_goodbye() {
  done_ = true;
  if (!app_.saving_problem().empty()) return;
  for (const auto& layer : app_.layers()) {
    const auto* board = menus::as<menus::Board>(layer.get());
    if (board == nullptr || board->purpose() != menus::Board::Purpose::game) continue;
    const Record& record = board->record();
    if (record.is_finished() || record.history.size() == 0) continue;
    voice_->say(phrase("The game is saved. To go on: {program}-tui --plain --resume",
                       {{"program", name_of(record.history.game())}}));
  }
}

}  // namespace slidestop::plain
