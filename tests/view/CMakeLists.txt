slidestop_test(view
  canvas_test.cpp
  screens_test.cpp
  theme_test.cpp)
target_link_libraries(view-test PRIVATE view)
