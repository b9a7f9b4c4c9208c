slidestop_library(plain
  USES base rules engine session i18n app
  SOURCES
    src/board_answers.cpp
    src/board_dialogue.cpp
    src/chart.cpp
    src/commentary.cpp
    src/conversation.cpp
    src/dialogue.cpp
    src/editor_dialogue.cpp
    src/menu_dialogue.cpp
    src/names_dialogue.cpp
    src/output.cpp
    src/page_dialogue.cpp
    src/prompts.cpp
    src/replay_dialogue.cpp
    src/results.cpp)
