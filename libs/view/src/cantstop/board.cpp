#include "cantstop/board.hpp"

#include <algorithm>
#include <cmath>

#include "rules/cantstop/player.hpp"

namespace slidestop::view {
namespace {

using cantstop::color_of;
using cantstop::Column;

bool is_stopping(const Scene& scene) {
  return scene.is_animating() && scene.last_action() == Action{cantstop::Stop{}};
}

/// A bust and a stop are shown on the board that they ended, which still has its towers.
const cantstop::State& shown_state(const Scene& scene) {
  return std::get<cantstop::State>(scene.shows_bust || is_stopping(scene) ? scene.previous()
                                                                          : scene.position());
}

int part_way(int from, int to, double progress) {
  return static_cast<int>(std::lround(std::lerp(from, to, progress)));
}

class ColumnArtist {
 public:
  ColumnArtist(const Painter& painter, const Scene& scene, const CantStopLayout& layout,
               const Column& column)
      : painter_(painter),
        scene_(scene),
        layout_(layout),
        column_(column),
        state_(shown_state(scene)) {}

  /// The target is where the previewed play would leave the tower.
  void draw(int target) const {
    draw_squares();
    const bool is_chosen = target != column_.tower();
    draw_number(is_chosen ? painter_.palette.selected : painter_.palette.base.in_bold());
    if (const auto owner = column_.captured_by())
      return draw_capture(player_of(*owner), column_.length());
    draw_climb(std::max(target, column_.tower()));
    for (int player = 0; player < state_.players(); ++player) draw_marker(player);
    if (is_stopping(scene_) && column_.tower() == column_.length()) {
      draw_capture(state_.turn(),
                   part_way(0, column_.length(), std::min(1.0, 1.5 * scene_.progress)));
    }
  }

 private:
  Rect square(int number) const { return layout_.square(column_.number(), number); }

  /// Each player has a strip of the column, so that markers on one square stand side by side.
  Rect strip(int number, int player) const {
    const Rect whole = square(number);
    const int share = whole.width / state_.players();
    const int width = share >= 3 || whole.height > 1 ? std::min(share, 3) : 1;
    const int left = whole.x + (whole.width - width * state_.players()) / 2;
    return {left + player * width, whole.y, width, whole.height};
  }

  void stamp(Rect rect, char32_t glyph, Style style) const {
    painter_.canvas.fill(rect, style);
    painter_.canvas.put(rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2, glyph, style);
  }

  void draw_squares() const {
    const Palette& palette = painter_.palette;
    for (int number = 1; number <= column_.length(); ++number) {
      const Rect rect = square(number);
      if (palette.has_shades) {
        painter_.canvas.fill(rect, {.paper = palette.tiles[(number + 1) % 2]});
      } else {
        painter_.canvas.fill(rect.row(rect.height - 1), palette.faint, U'_');
      }
    }
  }

  void draw_number(Style style) const {
    const Rect head = square(column_.length() + 1);
    painter_.canvas.fill(head, style);
    painter_.line(head, std::to_string(column_.number()), style, Align::centre);
  }

  void draw_capture(int owner, int squares) const {
    const SeatStyles& styles = styles_of(painter_, scene_, owner);
    const Style style = painter_.palette.has_shades
                            ? Style{painter_.palette.tower.paper, styles.shade, true}
                            : styles.name;
    // With no shade to fill the column, its letters must.
    const int width =
        painter_.palette.has_shades ? 2 - layout_.square_width % 2 : layout_.square_width;
    const std::string letters(width, letter_of(color_of(owner)));
    for (int number = 1; number <= squares; ++number) {
      const Rect rect = square(number);
      painter_.canvas.fill(rect, style);
      painter_.line(rect.row((rect.height - 1) / 2), letters, style, Align::centre);
    }
    if (squares == column_.length() && styles.piece.paper != default_ink) draw_number(styles.piece);
  }

  /// This turn's progress: a rope from the marker to the tower, and an outline where it would go.
  void draw_climb(int target) const {
    const int mover = state_.turn();
    const int marker = column_.marker(color_of(mover));
    const int tower =
        scene_.shows_bust ? part_way(column_.tower(), marker, scene_.progress) : column_.tower();
    const Style rope = scene_.shows_bust ? painter_.palette.bad : Style{painter_.palette.base.ink};
    for (int number = marker + 1; number <= target; ++number) {
      const Rect rect = strip(number, mover);
      painter_.canvas.fill({rect.x + rect.width / 2, rect.y, 1, rect.height}, rope, U'│');
    }
    if (target > column_.tower()) stamp(strip(target, mover), U'△', rope.in_bold());
    if (!column_.has_tower()) return;
    if (scene_.shows_bust) stamp(strip(column_.tower(), mover), U'×', rope.in_bold());
    if (tower > marker) stamp(strip(tower, mover), U'▲', painter_.palette.tower);
  }

  void draw_marker(int player) const {
    int number = column_.marker(color_of(player));
    if (is_stopping(scene_) && player == state_.turn() && column_.has_tower()) {
      number = part_way(number, column_.tower(), scene_.progress);
    }
    if (number == 0) return;
    stamp(strip(number, player), letter_of(color_of(player)),
          styles_of(painter_, scene_, player).piece);
  }

  const Painter& painter_;
  const Scene& scene_;
  const CantStopLayout& layout_;
  const Column& column_;
  const cantstop::State& state_;
};

}  // namespace

void draw_columns(const Painter& painter, const Scene& scene, const CantStopLayout& layout) {
  const cantstop::State& state = shown_state(scene);
  cantstop::State previewed = state;
  const auto* action = scene.previewed ? std::get_if<cantstop::Action>(&*scene.previewed) : nullptr;
  if (action != nullptr && state.dice()) previewed = *cantstop::apply(state, *action);
  for (const Column& column : state.board().columns()) {
    ColumnArtist(painter, scene, layout, column)
        .draw(previewed.board().column(column.number())->tower());
  }
}

void draw_players(const Painter& painter, const Scene& scene, Flow& flow) {
  const auto& state = std::get<cantstop::State>(scene.position());
  const int mover = player_to_move(scene.shows_bust ? scene.previous() : scene.position());
  for (int index = 0; index < state.players(); ++index) {
    const cantstop::Player player(scene.record.seats[index].name, color_of(index), state.board());
    const SeatStyles& styles = styles_of(painter, scene, index);
    const Rect line = flow.take(1);
    const int won = static_cast<int>(player.columns_won().size());
    std::string stars;
    for (int star = 0; star < std::max(won, state.goal()); ++star) stars += star < won ? "★" : "☆";
    const Rect score = state.has_resigned(index)
                           ? painter.line(line, "resigned", painter.palette.faint, Align::right)
                           : painter.line(line, stars, styles.name, Align::right);
    const bool to_move = index == mover && !state.is_over();
    if (to_move) painter.line(line, "▸", styles.name.in_bold());
    painter.canvas.put(line.x + 2, line.y, letter_of(player.color()), styles.piece);
    painter.line({line.x + 4, line.y, score.x - line.x - 5, 1}, player.name(),
                 to_move ? styles.name.in_bold() : styles.name);
  }
}

}  // namespace slidestop::view
