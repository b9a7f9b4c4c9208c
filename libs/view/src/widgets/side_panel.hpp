#pragma once

#include "widgets/seat_views.hpp"

// The sections of the side panel. Their rectangles include the panel's margins.

namespace slidestop::view {

/// The headline is a band in its player's colour. `spacious` adds half a row above and below.
int headline_height(const Brush& brush, const Phrase& text, int columns, bool spacious);
/// Returns the style in which to write more on the band.
Style draw_headline(const SeatViews& seat_views, const Phrase& text, Rect rect);

int remark_height(const Brush& brush, const Phrase& text, int columns);
void draw_remark(const Brush& brush, const app::Remark& remark, Rect rect);

int prompt_height(const Brush& brush, const app::PromptText& prompt, int columns);
void draw_prompt(const SeatViews& seat_views, const app::PromptText& prompt, Rect rect);

/// Draws one button a row, for a prompt that has replies, or else the field for the dice.
void draw_replies(const SeatViews& seat_views, const app::PromptText& prompt, Rect rect);

/// What is already on the screen, and so is left out of the log.
struct AlreadyShown {
  bool speech = false;
  bool happened = false;
};

/// Draws a rival's speech, and then the last few turns.
void draw_log(const SeatViews& seat_views, AlreadyShown already_shown, Rect rect);

/// Draws each player's wins in the middle of the title bar.
void draw_score(const SeatViews& seat_views);

}  // namespace slidestop::view
