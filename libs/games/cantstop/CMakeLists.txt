slidestop_library(cantstop-game
  USES base os rules engine session i18n storage app controller view plain cli
  SOURCES
    src/module.cpp
    src/plain/board.cpp
    src/plain/choices.cpp
    src/plain/prompts.cpp
    src/screen/board_model.cpp
    src/screen/choices.cpp
    src/screen/climbers.cpp
    src/screen/column_track.cpp
    src/screen/controls.cpp
    src/screen/diagram.cpp
    src/screen/dice.cpp
    src/screen/editor_board.cpp
    src/screen/emblem.cpp
    src/screen/figures.cpp
    src/screen/layout.cpp
    src/screen/mountain.cpp
    src/screen/offer_list.cpp
    src/screen/offers_shown.cpp
    src/screen/painter.cpp
    src/screen/position_editor.cpp
    src/screen/roll_or_stop.cpp
    src/screen/scenery.cpp
    src/screen/stake.cpp
    src/tools/tools.cpp
    src/tutor/lessons.cpp
    src/tutor/narrator.cpp
    src/tutor/rules_page.cpp
    src/tutor/statistics.cpp
    src/tutor/thinking_lessons.cpp
    src/tutor/turn.cpp
    src/tutor/turn_text.cpp
    src/tutor/tutor.cpp)

slidestop_embed_all(cantstop-game cantstop_sprites cantstop/sprites/*.txt)
