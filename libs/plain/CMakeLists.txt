slidestop_library(plain
  src/board_answers.cpp
  src/board_talk.cpp
  src/chart.cpp
  src/commentary.cpp
  src/conversation.cpp
  src/editor_talk.cpp
  src/menu_talk.cpp
  src/page_talk.cpp
  src/prompts.cpp
  src/replay_talk.cpp
  src/seating.cpp
  src/talk.cpp
  src/voice.cpp)
target_link_libraries(plain PUBLIC menus os)
