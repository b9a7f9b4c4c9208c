slidestop_library(rules
  USES base
  SOURCES
    src/cantstop/board.cpp
    src/cantstop/color.cpp
    src/cantstop/column.cpp
    src/cantstop/notation.cpp
    src/cantstop/pairing.cpp
    src/cantstop/parse_state.cpp
    src/cantstop/player.cpp
    src/cantstop/setup.cpp
    src/cantstop/state.cpp
    src/game.cpp
    src/history.cpp
    src/move_numbers.cpp
    src/record.cpp
    src/record_actions.cpp
    src/record_reader.cpp
    src/record_setup.cpp
    src/record_writer.cpp
    src/rivals.cpp
    src/seat.cpp
    src/seat_text.cpp
    src/slide5/notation.cpp
    src/slide5/state.cpp
    src/start.cpp
    src/written_words.cpp)

target_link_libraries(rules INTERFACE base)
