#include "names_dialogue.hpp"

#include "app/menus/navigation.hpp"
#include "session/new_game.hpp"

namespace slidestop::plain {
namespace {

class NamesDialogue final : public Dialogue {
 public:
  NamesDialogue(Output& output, std::unique_ptr<Dialogue> title, std::vector<Seat> usual)
      : Dialogue(output),
        title_(std::move(title)),
        usual_(std::move(usual)),
        screen_(app().layers().screen().id()) {}

  void update() override { is_over_ = is_over_ || app().layers().screen().id() != screen_; }
  void reset() override { title_->reset(); }

  Phrase ask() override {
    if (is_over_) return title_->ask();
    const Game game = app().game();
    if (!std::exchange(has_explained_, true)) {
      output().say(phrase("Who is playing? Type {fewest} to {most} names, one at a time.",
                          {{"fewest", fewest_players(game)}, {"most", most_players(game)}}) +
                   phrase("For a computer, type cpu:easy, cpu:medium, cpu:hard or cpu:master.") +
                   phrase("For rivals, lessons and puzzles, type menu."));
    }
    const int player = static_cast<int>(seats_.size());
    const Phrase color = shown_name(default_color(game, player));
    if (player > 0) {
      return phrase("Name of player {number}, {colour} (or just Enter to start):",
                    {{"number", player + 1}, {"colour", color}});
    }
    return phrase("Name of player 1, {colour} (or just Enter for {names}):",
                  {{"colour", color}, {"names", all_of(player_names(usual_))}});
  }

 private:
  Result<> answer(const TypedLine& typed) override {
    if (is_over_) {
      title_->handle_line(typed);
      return {};
    }
    if (typed.word == "menu") {
      is_over_ = true;
      return {};
    }
    // A single letter is a name here, and only a whole word is a command.
    for (const app::Shortcut& shortcut : all_commands()) {
      if (typed.word == shortcut.word) return not_an_answer(typed);
    }
    const bool names_everyone = seats_.empty() && typed.text.find(',') != std::string::npos;
    if (!typed.text.empty()) {
      const auto added = names_everyone ? add_everyone(typed.text) : add_one(typed.text);
      if (!added) output().say(added.error());
      if (!added || (!names_everyone && std::ssize(seats_) < most_players(app().game()))) return {};
    }
    start_with(app(), seats_.empty() ? usual_ : seats_);
    return {};
  }

  Result<> add_everyone(const std::string& names) {
    const auto seats = parse_seats(app().game(), names);
    if (!seats) return seats.error();
    seats_ = *seats;
    return {};
  }

  Result<> add_one(const std::string& name) {
    const auto seat = parse_seat(app().game(), name, static_cast<int>(seats_.size()));
    if (!seat) return seat.error();
    for (const Seat& earlier : seats_) {
      if (seat->is_computer() || !is_same_name(earlier.name, seat->name)) continue;
      return failure(ErrorKind::bad_text, phrase("{name} is playing already: choose another name",
                                                 {{"name", seat->name}}));
    }
    seats_.push_back(*seat);
    return {};
  }

  std::unique_ptr<Dialogue> title_;
  std::vector<Seat> usual_;
  int screen_;
  std::vector<Seat> seats_;
  bool has_explained_ = false;
  bool is_over_ = false;
};

}  // namespace

void start_with(app::App& app, std::vector<Seat> seats) {
  name_computers(seats);
  make_names_unique(seats);
  const Start start{.players = static_cast<int>(seats.size())};
  app::start_game(app, app.library().with_dice(session::new_game(app.game(), seats, start, 0)));
}

std::unique_ptr<Dialogue> ask_for_names(Output& output, std::unique_ptr<Dialogue> title,
                                        std::vector<Seat> usual) {
  return std::make_unique<NamesDialogue>(output, std::move(title), std::move(usual));
}

}  // namespace slidestop::plain
