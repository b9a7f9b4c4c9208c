slidestop_library(slide5-game
  USES base os rules engine session i18n storage app controller view plain cli
  SOURCES
    src/module.cpp
    src/plain/board.cpp
    src/plain/prompts.cpp
    src/screen/board_model.cpp
    src/screen/chips.cpp
    src/screen/choices.cpp
    src/screen/controls.cpp
    src/screen/empty_board.cpp
    src/screen/layout.cpp
    src/screen/painter.cpp
    src/screen/pixel_board.cpp
    src/screen/position_editor.cpp
    src/screen/quadrants.cpp
    src/screen/slot_labels.cpp
    src/screen/table_menu.cpp
    src/screen/text_board.cpp
    src/screen/trays.cpp
    src/tools/solve.cpp
    src/tools/tools.cpp
    src/tutor/lessons.cpp
    src/tutor/moves.cpp
    src/tutor/narrator.cpp
    src/tutor/openings_page.cpp
    src/tutor/rules_page.cpp
    src/tutor/thinking_lessons.cpp
    src/tutor/tutor.cpp)

slidestop_embed_all(slide5-game slide5_sprites slide5/sprites/*.txt)
