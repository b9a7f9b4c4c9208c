slidestop_library(slide5-tutor
  src/tutor/lessons.cpp
  src/tutor/narrator.cpp
  src/tutor/rules.cpp
  src/tutor/tactics.cpp
  src/tutor/tutor.cpp)
target_link_libraries(slide5-tutor PUBLIC words engine)

slidestop_library(slide5-screen
  src/screen/chips.cpp
  src/screen/choices.cpp
  src/screen/controls.cpp
  src/screen/draft.cpp
  src/screen/extras.cpp
  src/screen/frame.cpp
  src/screen/layout.cpp
  src/screen/letter_board.cpp
  src/screen/painter.cpp
  src/screen/pixel_board.cpp
  src/screen/signs.cpp
  src/screen/strip.cpp
  src/screen/tableau.cpp
  src/screen/trays.cpp)
slidestop_hot_sources(slide5-screen pixels src/screen/fine.cpp)
target_link_libraries(slide5-screen PUBLIC slide5-tutor view)
slidestop_embed_all(slide5-screen slide5_sprites slide5/sprites/*.txt)

add_subdirectory(plain)
add_subdirectory(scripts)
