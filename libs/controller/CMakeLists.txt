slidestop_library(controller
  USES base rules engine session i18n app
  SOURCES
    src/binding.cpp
    src/board_controller.cpp
    src/board_keys.cpp
    src/board_panel.cpp
    src/controller.cpp
    src/controller_keys.cpp
    src/menu_keys.cpp
    src/repeat_guard.cpp
    src/replay_screen.cpp
    src/side_panel.cpp
    src/text_field.cpp)
