#include "app/core/app.hpp"

#include <algorithm>

#include "menus/menus.hpp"

namespace slidestop::menus {

App::App(Outside& outside, std::vector<Kit> kits, Launch launch)
    : outside_(outside),
      kits_(std::move(kits)),
      launch_(std::move(launch)),
      stored_settings_(launch_.settings),
      household_(launch_.household),
      profile_(launch_.settings.profile),
      game_(all_games.front()) {
  if (launch_.only_ascii) {
    std::erase_if(launch_.tongues, [](const wording::Tongue& tongue) { return !tongue.is_latin; });
  }
  apply_settings();
}

App::~App() = default;

void App::begin() {
  run([this](App& app) {
    if (!launch_.profile.empty()) choose_profile(launch_.profile);
    if (!launch_.has_profiles) make_first_profiles();
    if (launch_.game) {
      // A title that is covered at once has no use for the shelf until it comes into sight.
      launch_.opened ? open_title(*launch_.game) : enter(*launch_.game);
    } else {
      open_menu(app, door_menu);
    }
    const bool knows_who = !launch_.profile.empty() || household_.members().size() < 2;
    const bool begins_at_once = launch_.line_by_line && launch_.game;
    if (launch_.setting_out) {
      launch_.setting_out(app);
    } else if (launch_.opened) {
      if (launch_.profile.empty()) follow_lone_person(*launch_.opened);
      start_game(app, *launch_.opened);
    } else if (!knows_who && !begins_at_once) {
      ask_who_is_playing(app);
    }
    const std::string& asked_for = launch_.language;
    if (wording::find_tongue(asked_for) != nullptr &&
        wording::find_tongue(asked_for, tongues()) == nullptr) {
      hint(phrase("This terminal cannot show the letters of that language."));
    }
    if (!launch_.warning.empty()) show_notice(app, phrase("Before you start"), launch_.warning);
  });
}

void App::run(const Deed& deed) {
  ++runs_under_way_;
  deed(*this);
  if (runs_under_way_ == 1) settle();
  --runs_under_way_;
}

void App::settle() {
  closed_.clear();
  // Layers may open others as they settle. A menu that is out of sight can wait.
  for (std::size_t index = 0; index < layers_.size(); ++index) {  // NOLINT(modernize-loop-convert)
    Layer& layer = *layers_[index];
    if (dynamic_cast<MenuLayer*>(&layer) == nullptr || layer.id() >= screen().id())
      layer.settle(*this);
  }
}

Layer& App::screen() const {
  auto layer = layers_.rbegin();
  while ((*layer)->is_window()) ++layer;
  return **layer;
}

Layer& App::put_on_top(std::unique_ptr<Layer> layer) {
  layer->id_ = ++last_layer_id_;
  layer->outside_ = &outside_;
  Layer& opened = *layers_.emplace_back(std::move(layer));
  opened.settle(*this);
  return opened;
}

void App::close(const Layer& layer) {
  const int id = layer.id();
  if (std::ranges::none_of(layers_, [id](const auto& open) { return open->id() == id; })) return;
  while (!layers_.empty() && top().id() >= id) {
    top().leave(*this);
    top().stop_work();
    closed_.push_back(std::move(layers_.back()));
    layers_.pop_back();
  }
  if (id <= title_id_) title_id_ = 0;
  if (!layers_.empty() && top().id() == title_id_) look_at_shelf();
}

void App::close_windows() {
  while (top().is_window()) close(top());
}

void App::return_to_title() {
  if (title_id_ == 0) return enter(game_);
  while (top().id() != title_id_) close(top());
}

void App::clear_the_way() {
  while (top().id() != title_id_ && layers_.size() > 1) close(top());
}

void App::enter(Game game) {
  open_title(game);
  look_at_shelf();
}

void App::open_title(Game game) {
  while (!layers_.empty() && (launch_.game || layers_.size() > 1)) close(top());
  game_ = game;
  shelf_.reset();
  title_id_ = open_menu(*this, title_menu).id();
}

void App::look_at_shelf() {
  outside_.look_at_shelf(game_, expecting<Shelf>([game = game_](App& app, Shelf shelf) {
                           if (game != app.game_) return;
                           app.shelf_ = std::move(shelf);
                           app.look_for_own_games();
                         }));
}

/// Someone who has just joined a household is new, however many games the others have played.
void App::look_for_own_games() {
  if (!shelf_ || !shelf_->has_games || household_.members().size() < 2 || !done().empty()) return;
  using Games = std::vector<play::Summary>;
  outside_.list_games(expecting<Games>([](App& app, const Games& games) {
    if (!app.shelf_) return;
    app.shelf_->has_games =
        std::ranges::any_of(games, [&app, own = app.profile()](const play::Summary& game) {
          return game.game == app.game_ && is_at_table(own, game);
        });
  }));
}

void App::with_games(Deed deed) {
  using Games = std::vector<play::Summary>;
  outside_.list_games(
      expecting<Games>([deed = std::move(deed), asked_from = top().id()](App& app, Games games) {
        app.games_ = std::move(games);
        // Whoever has gone elsewhere while the disk was slow no longer wants it.
        if (app.top().id() == asked_from) deed(app);
      }));
}

Shortcuts App::shortcuts() const {
  Shortcuts all = top().shortcuts(*this);
  const std::size_t own = all.size();
  for (Shortcut& shortcut : shortcuts_everywhere(*this)) {
    const auto has_its_word = [&](const Shortcut& other) { return other.word == shortcut.word; };
    if (std::ranges::none_of(std::span(all).first(own), has_its_word)) {
      all.push_back(std::move(shortcut));
    }
  }
  return all;
}

bool App::is_waiting() const {
  return is_fetching() ||
         std::ranges::any_of(layers_, [](const auto& layer) { return layer->is_working(); });
}

void App::report_saving(const Result<>& result) {
  saving_problem_ =
      result ? Phrase() : phrase("Not saved: {cause}.", {{"cause", result.error().why()}});
}

Record App::dealt(Record record) {
  record.seed = launch_.seed ? (*launch_.seed)++ : outside_.random_bits();
  record.typed_dice = has_dice(record.history.game()) && (record.typed_dice || launch_.typed_dice);
  record.practice = record.practice || record.typed_dice || launch_.seed;
  return record;
}

}  // namespace slidestop::menus
