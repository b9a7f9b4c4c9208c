#pragma once

#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "app/core/menu.hpp"
#include "app/core/page.hpp"
#include "draw_context.hpp"

namespace slidestop::view {

// Each screen draws its title bar and the body.

void draw_game_chooser(const DrawContext& context, const app::MenuLayer& layer);
void draw_home(const DrawContext& context, const app::MenuLayer& layer);
void draw_results(const DrawContext& context, const app::MenuLayer& layer);
void draw_panel(const DrawContext& context, const app::MenuLayer& layer);
void draw_ladder(const DrawContext& context, const app::MenuLayer& layer);
void draw_gallery(const DrawContext& context, const app::MenuLayer& layer);
void draw_setup(const DrawContext& context, const app::MenuLayer& layer);
void draw_editor(const DrawContext& context, const app::EditorLayer& editor);
void draw_replay(const DrawContext& context, const app::ReplayLayer& replay);
void draw_board_screen(const DrawContext& context);
/// The board screen of a game whose painter has `full_width_rows`.
void draw_full_width_board(const DrawContext& context);
/// The button that continues after a bust or at the end of a game, when no choices are shown.
std::optional<Button> continue_button(const DrawContext& context, const controller::Scene& scene);

/// Draws a replay's board, with the coach's cards beside it.
void draw_coach_cards(const DrawContext& context, const app::MenuLayer& layer);

/// Draws a menu under its title in large letters. Returns the unused part of `column`.
Rect draw_titled_menu(const DrawContext& context, const app::MenuLayer& layer, Rect column,
                      int max_title_rows);

// Windows are drawn over one of the screens above.

void draw_menu_window(const DrawContext& context, const app::MenuLayer& layer);
void draw_text_entry(const DrawContext& context, const app::TextEntry& entry);
void draw_page(const DrawContext& context, const app::PageLayer& page);
controller::PageFit page_fit(const DrawContext& context, const app::PageLayer& page);

/// Fades the screen and draws an empty window on it. Returns the interior, whose size is `inside`.
Rect draw_window_frame(const DrawContext& context, const Phrase& title, Size inside);

/// The largest possible interior of a window.
Size max_window_size(const DrawContext& context);

}  // namespace slidestop::view
