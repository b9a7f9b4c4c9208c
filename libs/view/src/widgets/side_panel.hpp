#pragma once

#include "widgets/seat_views.hpp"

// The parts of the column beside a board. Their rectangles include the column's margins.

namespace slidestop::view {

/// A band in the colour of the player whom it is about. An airy one has half a row more each side.
int headline_height(const Brush& brush, const Phrase& text, int columns, bool spacious);
void draw_headline(const SeatViews& seat_views, const Phrase& text, Rect rect);

int remark_height(const Brush& brush, const Phrase& text, int columns);
void draw_remark(const Brush& brush, const app::Remark& remark, Rect rect);

int prompt_height(const Brush& brush, const app::PromptText& prompt, int columns);
void draw_prompt(const SeatViews& seat_views, const app::PromptText& prompt, Rect rect);

/// What is on the screen already, and so is left out of the log.
struct AlreadyShown {
  bool speech = false;
  bool happened = false;
};

/// A rival's words, and then as many whole turns as fit.
void draw_log(const SeatViews& seat_views, AlreadyShown already_shown, Rect rect);

/// In the middle of the title bar.
void draw_score(const SeatViews& seat_views);

}  // namespace slidestop::view
