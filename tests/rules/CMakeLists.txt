slidestop_test(rules
  cantstop/board_test.cpp
  cantstop/color_test.cpp
  cantstop/column_test.cpp
  cantstop/state_test.cpp
  cantstop/player_test.cpp
  cases_test.cpp
  notation_test.cpp
  reader_test.cpp
  record_test.cpp
  slide5_test.cpp)
target_link_libraries(rules-test PRIVATE rules)
