#include "replay_screen.hpp"

#include "side_panel.hpp"

namespace slidestop::controller {

using app::ReplayLayer;

/// Time to take in the position, before the action is played out.
constexpr Milliseconds pause_before_action = 1000;

Milliseconds play_out_time(const ReplayLayer& replay, const Controls& controls) {
  if (!replay.is_playing_out()) return 0;
  const History& history = replay.record().history;
  return pause_before_action +
         controls.duration(history.positions()[replay.index()], history.actions()[replay.index()]);
}

Scene scene_of(const app::App& app, const ReplayLayer& replay, const Controls& controls,
               double progress) {
  const History& history = replay.record().history;
  Scene scene{&replay.record(), replay.index()};
  scene.shows_odds = app.preferences().settings().odds;
  scene.advice = replay.advice();
  scene.is_replayed = true;
  const auto length = static_cast<double>(play_out_time(replay, controls));
  if (const double passed = progress * length - pause_before_action; passed >= 0) {
    ++scene.shown;
    scene.progress = progress < 1 ? passed / (length - pause_before_action) : 1;
    scene.lingers = controls.lingers(scene.before(), scene.last_action());
    return scene;
  }
  if (replay.index() == history.size()) {
    scene.celebration = replay.record().winning_player() ? 1 : 0;
  } else if (const Action& next = history.actions()[replay.index()]; !is_resignation(next)) {
    scene.cursor = controls.cursor_of(scene.position(), as_chosen(next));
  }
  return scene;
}

SidePanel panel_of(const app::App& app, const ReplayLayer& replay) {
  const Record& record = replay.record();
  const int all = record.history.size();
  SidePanel panel = panel_of(app, record, replay.index());
  const int step = replay.index() + 1;
  if (step > all) {
    panel.caption = replay.review() ? phrase("Review: the end") : phrase("Replay: the end");
  } else if (replay.review()) {
    panel.caption = phrase("Review: {number} of {all}", {{"number", step}, {"all", all}});
  } else {
    panel.caption = phrase("Replay: {number} of {all}", {{"number", step}, {"all", all}});
  }
  panel.note = replay.comment(app);
  if (replay.index() == all && record.is_finished()) {
    panel.headline = app::verdict(record);
    panel.player = record.winning_player();
  } else {
    const int mover = player_to_move(record.history.positions()[replay.index()]);
    panel.headline =
        phrase("Looking back: {name}'s turn.", {{"name", shown_name(record.seats[mover])}});
    panel.player = mover;
  }
  return panel;
}

Bindings replay_bindings(app::App& app, ReplayLayer& replay) {
  const auto stepping = [&replay](int distance) {
    return [&replay, distance](Key key) {
      replay.go_to(replay.index() + direction_of(key) * distance);
    };
  };
  const auto jumping = [&app, &replay](ReplayLayer::JumpFilter filter) {
    return [&app, &replay, filter](Key key) { replay.jump(app, direction_of(key), filter); };
  };
  Bindings all{{{key::right, key::left},
                verbatim("←→"),
                phrase("step"),
                phrase("step through the game"),
                stepping(1),
                true}};
  std::u32string jump_keys{key::page_down, key::page_up};
  if (replay.review()) {
    all.push_back({{key::down, key::up},
                   verbatim("↑↓"),
                   phrase("mistakes"),
                   phrase("jump to a mistake, where the game turned"),
                   jumping(ReplayLayer::JumpFilter::slips),
                   true});
    all.push_back({{key::tab, key::back_tab},
                   phrase_in("a key", "Tab"),
                   phrase_in("choices that lost something", "losses"),
                   phrase("jump to your own next loss, small ones too"),
                   jumping(ReplayLayer::JumpFilter::every_loss),
                   true});
  } else if (!replay.has_job()) {
    jump_keys += {key::down, key::up};
  }
  all.push_back({jump_keys,
                 phrase_in("keys", "PgUp PgDn"),
                 {},
                 phrase("go ten moves at once"),
                 stepping(10),
                 true});
  all.push_back({{key::home, key::end},
                 phrase_in("keys", "Home End"),
                 {},
                 phrase("go to the start or the end"),
                 stepping(replay.record().history.size()),
                 true});
  return all;
}

}  // namespace slidestop::controller
