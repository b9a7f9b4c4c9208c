#include "controller/controller.hpp"

#include <algorithm>

#include "app/boards/editor.hpp"
#include "app/menus/navigation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "board_controller.hpp"
#include "i18n/keyboard.hpp"
#include "menu_keys.hpp"
#include "repeat_guard.hpp"
#include "replay_screen.hpp"
#include "rules/record_text.hpp"

namespace slidestop::controller {
namespace {

/// These keys only open a window or move a cursor, so they still act after skipping an animation.
bool is_harmless(const Input& input) {
  if (input.kind != Input::Kind::key) return false;
  const std::u32string harmless = arrow_keys + key::escape + U"qrh?p+=-";
  return harmless.find(i18n::latin_key(input.key)) != std::u32string::npos;
}

bool is_confirmation(const Input& input) {
  return input.kind == Input::Kind::key && confirm_keys.find(input.key) != std::u32string::npos;
}

Phrase too_long_for_field() { return phrase("That line is too long."); }

void paste_into(app::App& app, app::TextEntry& entry, TextField& field, const std::string& text) {
  const bool is_one_line = trim(text).find_first_of("\r\n") == std::string_view::npos;
  const bool fits = field.has_room_for(text);
  if (entry.takes_game && (!is_one_line || !fits)) return entry.submit(app, text);
  entry.problem = fits ? Phrase() : too_long_for_field();
  // A position takes the place of the one that the field began with.
  if (entry.takes_game && kind_of_text(app.game(), text) == TextKind::position) field = {};
  field.insert(text);
}

constexpr Milliseconds time_per_prize = 600;

}  // namespace

Controller::Controller(app::App& app, MeasurePage measure_page)
    : app_(app), measure_page_(std::move(measure_page)), guard_(std::make_unique<RepeatGuard>()) {}

Controller::~Controller() = default;

BoardController* Controller::top_board() const {
  return board_controller_ && board_controller_->board_id() == app_.layers().top().id()
             ? board_controller_.get()
             : nullptr;
}

void Controller::handle(const Input& input, Milliseconds now) {
  if (input.kind == Input::Kind::key && input.key == key::other) return;
  update(now);
  if (const auto deferred = guard_->release(now, &input)) dispatch(*deferred);
  if (input.kind != Input::Kind::paste && !guard_->accept(input, !may_repeat(input), now)) return;
  dispatch(input);
}

std::optional<Input> Controller::hover(const Input& target) {
  if (target.kind != Input::Kind::pick) return std::nullopt;
  int before = target.index;
  if (auto* const menu = dynamic_cast<app::MenuLayer*>(&app_.layers().top())) {
    before = menu->cursor();
    if (target.index < std::ssize(menu->menu().rows))
      app_.run([&](app::App&) { menu->set_cursor(target.index); });
  } else if (BoardController* const board_controller = top_board()) {
    before = board_controller->hover(target.index);
  }
  if (before == target.index) return std::nullopt;
  bindings_ = gather_bindings();
  return pick(before);
}

bool Controller::may_repeat(const Input& input) const {
  if (top_board() == nullptr) return true;
  if (input.kind == Input::Kind::pick) return false;
  Key key = input.key;
  const Binding* const binding = binding_for(key);
  return binding == nullptr || binding->repeats;
}

void Controller::dispatch(const Input& input) {
  const auto state = [this] {
    const auto* const board = dynamic_cast<app::BoardLayer*>(&app_.layers().top());
    if (board == nullptr) return std::array{app_.layers().top().id(), 0, 0, 0};
    return std::array{board->id(), board->record().history.size(),
                      static_cast<int>(board->session().waits_for()),
                      board_controller_->scene().lingers ? 1 : 0};
  };
  const auto before = state();
  app_.hint({});
  BoardController* const board_controller = top_board();
  if (board_controller != nullptr && input.kind == Input::Kind::key &&
      board_controller->take_early_key(input.key))
    return sync_with_layers();
  // An Enter that was meant for the board must not dismiss the results unseen.
  const bool skips_results = animation_.finish(now_) && is_confirmation(input) &&
                             results_in(app_.layers().top()) != nullptr;
  const bool only_finishes =
      skips_results || (board_controller != nullptr && input.kind != Input::Kind::paste &&
                        board_controller->finish_animation() && !is_harmless(input));
  if (!only_finishes) {
    bindings_ = gather_bindings();
    app_.run([&](app::App&) {
      switch (input.kind) {
        case Input::Kind::key: return handle_key(input.key);
        case Input::Kind::pick: return handle_pick(input);
        case Input::Kind::paste: return handle_paste(input.text);
      }
    });
  }
  sync_with_layers();
  if (only_finishes || state() != before) guard_->note_effect();
}

bool Controller::handle_text_key(Key key) {
  if (!is_big_enough(size_)) return false;
  if (auto* const entry = dynamic_cast<app::TextEntry*>(&app_.layers().top())) {
    const bool is_full = key::is_character(key) && !field_.has_room_for(to_utf8(key));
    entry->problem = is_full ? too_long_for_field() : Phrase();
    return field_.edit(key);
  }
  if (BoardController* const board_controller = top_board())
    return board_controller->consume_key(key);
  const app::Row* const row = row_that_takes_text(app_.layers().top());
  const bool begins_name = key == key::backspace || (key::is_character(key) && key != U' ');
  if (row == nullptr || !begins_name) return false;
  row->type(app_, key == key::backspace ? "" : to_utf8(key));
  return true;
}

void Controller::handle_key(Key key) {
  if (handle_text_key(key)) return;
  const Binding* const binding = binding_for(key);
  if (binding != nullptr) binding->act(key);
}

void Controller::handle_pick(const Input& input) {
  if (!is_big_enough(size_)) return;
  app::Layer* const top = &app_.layers().top();
  if (auto* const menu = dynamic_cast<app::MenuLayer*>(top)) return pick_row(app_, *menu, input);
  if (auto* const replay = dynamic_cast<app::ReplayLayer*>(top)) return replay->go_to(input.index);
  if (auto* const editor = dynamic_cast<app::EditorLayer*>(top)) {
    position_editor_->pick(input.index);
    editor->set(position_editor_->notation());
    edited_notation_ = editor->notation();
  }
  if (BoardController* const board_controller = top_board()) board_controller->pick(input.index);
}

/// Pasted text is never treated as key presses.
void Controller::handle_paste(const std::string& text) {
  if (!is_big_enough(size_)) return;
  app::Layer& top = app_.layers().top();
  if (auto* const entry = dynamic_cast<app::TextEntry*>(&top))
    return paste_into(app_, *entry, field_, text);
  if (auto* const editor = dynamic_cast<app::EditorLayer*>(&top)) {
    if (const Result<> taken = editor->take(app_, text); !taken)
      app_.hint(as_sentence(taken.error().why()));
    return;
  }
  if (const app::Row* const row = row_that_takes_text(top)) {
    TextField name;
    if (!name.has_room_for(text)) return app_.hint(too_long_for_field());
    name.insert(text);
    return row->type(app_, name.text());
  }
  if (top_board() != nullptr && top_board()->paste_dice(text)) return;

  const auto* const board = dynamic_cast<app::BoardLayer*>(&top);
  const auto* const menu = dynamic_cast<app::MenuLayer*>(&top);
  const bool opens_game = board != nullptr
                              ? board->is_analysis()
                              : menu != nullptr && menu->menu().form == app::Menu::Form::title;
  opens_game ? app::analyse_text(app_, text)
             : app_.hint(phrase("A game can be pasted on the home screen or the analysis board."));
}

void Controller::update(Milliseconds now) {
  now_ = now;
  sync_with_layers();
  if (const auto deferred = guard_->release(now)) dispatch(*deferred);
}

/// Creates or drops the controller's own state to match the open layers.
void Controller::sync_with_layers() {
  app::Layer* const screen = &app_.layers().screen();
  if (auto* const board = dynamic_cast<app::BoardLayer*>(screen); board == nullptr) {
    board_controller_.reset();
  } else {
    if (!board_controller_ || board_controller_->board_id() != board->id()) {
      board_controller_ = std::make_unique<BoardController>(app_, *board, controls());
    }
    board_controller_->update(now_, is_big_enough(size_));
  }

  if (const auto* const editor = dynamic_cast<app::EditorLayer*>(screen); editor == nullptr) {
    position_editor_.reset();
  } else if (!position_editor_ || editor->notation() != edited_notation_) {
    position_editor_ = controls().position_editor(editor->position());
    edited_notation_ = editor->notation();
  }

  const auto* const entry = dynamic_cast<app::TextEntry*>(&app_.layers().top());
  if (entry != nullptr && std::exchange(field_layer_id_, entry->id()) != entry->id()) {
    field_ = TextField(entry->text);
  }
  bindings_ = gather_bindings();
  start_layer_animation();
}

void Controller::start_layer_animation() {
  const auto* const menu = dynamic_cast<app::MenuLayer*>(&app_.layers().top());
  if (menu == nullptr || !app_.preferences().settings().animation) return;
  if (const app::Results* const results = results_in(*menu)) {
    animation_.show({menu->id(), 0}, now_, results->new_prize_count() * time_per_prize);
  } else if (const auto* const replay = dynamic_cast<app::ReplayLayer*>(&app_.layers().screen())) {
    animation_.show({menu->id(), menu->cursor()}, now_, play_out_time(*replay, controls()));
  }
}

std::optional<Milliseconds> Controller::next_wake() const {
  std::optional<Milliseconds> first = guard_->next_release();
  for (const auto due : {board_controller_ ? board_controller_->next_wake() : std::nullopt,
                         animation_.next_wake(now_)}) {
    if (due && (!first || *due < *first)) first = due;
  }
  return first;
}

Scene Controller::scene() const {
  const auto* const replay = dynamic_cast<app::ReplayLayer*>(&app_.layers().screen());
  return replay != nullptr ? scene_of(app_, *replay, controls(), layer_progress())
                           : board_controller_->scene();
}

Scene Controller::scene_of_choice() const {
  return scene_of(app_, dynamic_cast<app::ReplayLayer&>(app_.layers().screen()), controls(), 0);
}

SidePanel Controller::panel() const {
  const auto* const replay = dynamic_cast<app::ReplayLayer*>(&app_.layers().screen());
  return replay != nullptr ? panel_of(app_, *replay) : board_controller_->panel();
}

}  // namespace slidestop::controller
