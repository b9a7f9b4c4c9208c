slidestop_test(slide5-game
  analysis_test.cpp
  board_test.cpp
  coach_test.cpp
  controls_test.cpp
  editor_test.cpp
  lessons_test.cpp
  narration_test.cpp)
target_link_libraries(slide5-game-test PRIVATE drivers)
slidestop_see_inside(slide5-game-test slide5-game app)
