#pragma once

#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "app/core/menu.hpp"
#include "app/core/page.hpp"
#include "draw_context.hpp"

namespace slidestop::view {

// Each screen draws its title bar and the body.

void draw_game_chooser(const DrawContext& context, const app::MenuLayer& layer);
void draw_title(const DrawContext& context, const app::MenuLayer& layer);
void draw_panel(const DrawContext& context, const app::MenuLayer& layer);
void draw_ladder(const DrawContext& context, const app::MenuLayer& layer);
void draw_gallery(const DrawContext& context, const app::MenuLayer& layer);
void draw_setup(const DrawContext& context, const app::MenuLayer& layer);
void draw_editor(const DrawContext& context, const app::EditorLayer& editor);
void draw_replay(const DrawContext& context, const app::ReplayLayer& replay);
void draw_board_screen(const DrawContext& context);

/// A board or a replay, with that menu in its column.
void draw_ending(const DrawContext& context, const app::MenuLayer& ending);

/// A menu under its title, in letters of at most so many rows. Returns what is left of the column.
Rect draw_titled_menu(const DrawContext& context, const app::MenuLayer& layer, Rect column,
                      int max_title_rows);

// Windows lie over one of those.

void draw_menu_window(const DrawContext& context, const app::MenuLayer& layer);
void draw_text_entry(const DrawContext& context, const app::TextEntry& entry);
void draw_page(const DrawContext& context, const app::PageLayer& page);
controller::PageFit page_fit(const DrawContext& context, const app::PageLayer& page);

/// Fades the screen and frames a window on it. Returns the room inside, which has that size.
Rect draw_window_frame(const DrawContext& context, const Phrase& title, Size inside);

/// The most that there can be inside a window.
Size max_window_size(const DrawContext& context);

}  // namespace slidestop::view
