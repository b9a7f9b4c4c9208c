slidestop_test(console
  bot_test.cpp
  commands_test.cpp
  flags_test.cpp
  plain_cantstop_test.cpp
  plain_saving_test.cpp
  plain_slide5_test.cpp)
target_link_libraries(console-test PRIVATE console)
