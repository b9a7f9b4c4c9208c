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
    src/screen/extras.cpp
    src/screen/fine.cpp
    src/screen/frame.cpp
    src/screen/layout.cpp
    src/screen/letter_board.cpp
    src/screen/painter.cpp
    src/screen/pixel_board.cpp
    src/screen/position_editor.cpp
    src/screen/signs.cpp
    src/screen/strip.cpp
    src/screen/trays.cpp
    src/tools/solve.cpp
    src/tools/tools.cpp
    src/tutor/lessons.cpp
    src/tutor/move_text.cpp
    src/tutor/narrator.cpp
    src/tutor/rules_page.cpp
    src/tutor/tactics.cpp
    src/tutor/tutor.cpp)

slidestop_embed_all(slide5-game slide5_sprites slide5/sprites/*.txt)
