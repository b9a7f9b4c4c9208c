slidestop_library(cantstop-tutor
  src/tutor/lessons.cpp
  src/tutor/narrator.cpp
  src/tutor/rules_page.cpp
  src/tutor/thinking_lessons.cpp
  src/tutor/turn.cpp
  src/tutor/turn_words.cpp
  src/tutor/tutor.cpp)
target_link_libraries(cantstop-tutor PUBLIC words)

slidestop_library(cantstop-screen
  src/screen/choices.cpp
  src/screen/climbers.cpp
  src/screen/controls.cpp
  src/screen/diagram.cpp
  src/screen/dice.cpp
  src/screen/draft_board.cpp
  src/screen/emblem.cpp
  src/screen/figures.cpp
  src/screen/ladder.cpp
  src/screen/layout.cpp
  src/screen/mountain.cpp
  src/screen/offer_list.cpp
  src/screen/painter.cpp
  src/screen/risk.cpp
  src/screen/scenery.cpp
  src/screen/setup_draft.cpp
  src/screen/sight.cpp)
target_link_libraries(cantstop-screen PUBLIC cantstop-tutor view)
slidestop_embed_all(cantstop-screen cantstop_sprites cantstop/sprites/*.txt)

add_subdirectory(plain)
add_subdirectory(scripts)
