slidestop_test(controller
  cantstop_table_test.cpp
  coach_test.cpp
  computer_test.cpp
  exercises_test.cpp
  menus_test.cpp
  random_input_test.cpp
  slide5_table_test.cpp)
target_link_libraries(controller-test PRIVATE controller view)
