slidestop_library(rules
  src/cantstop/color.cpp
  src/cantstop/notation.cpp
  src/cantstop/parse_state.cpp
  src/cantstop/player.cpp
  src/cantstop/setup.cpp
  src/manual.cpp
  src/narration.cpp
  src/record.cpp
  src/result.cpp
  src/rivals.cpp
  src/seat.cpp
  src/slide5/notation.cpp
  src/start.cpp)
slidestop_hot_sources(rules core
  src/cantstop/board.cpp
  src/cantstop/column.cpp
  src/cantstop/game_master.cpp
  src/cantstop/pairing.cpp
  src/game.cpp
  src/history.cpp
  src/phrase.cpp
  src/slide5/state.cpp
  src/text.cpp
  src/unicode.cpp)
# Programs that use this library get fmt through it. It calls none itself; targets.cmake says why.
target_link_libraries(rules PUBLIC fmt::fmt PRIVATE SlideStop::utf8proc)
slidestop_embed(rules slide5_rules rules/slide5.txt)
slidestop_embed(rules cantstop_rules rules/cantstop.txt)

find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
target_include_directories(rules SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
