#pragma once

#include "app.hpp"

// A real game: starting it, going back and forth in it, and what follows it.

namespace slidestop::controller {

/// A seed that no earlier game of this run has had.
std::uint64_t draw_seed(Model& model);

void start_contest(App& app, Record record, const Contest& contest = {});
void resume_contest(App& app, Record record);
void start_rematch(App& app);
void leave_for_title(App& app);

/// Goes back to a person's last decision. Past a roll it asks first, unless `confirmed`.
void undo(App& app, bool confirmed = false);
void redo(App& app);
bool can_call_draw(const Table& table);

/// If one can be called: with a question the first time, and after that with a note.
void offer_draw(App& app);
void call_draw(App& app);

}  // namespace slidestop::controller
