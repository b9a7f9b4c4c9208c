slidestop_library(controller
  src/binding.cpp
  src/controller.cpp
  src/controller_keys.cpp
  src/repeat_guard.cpp
  src/replay_screen.cpp
  src/stage.cpp
  src/stage_keys.cpp
  src/stage_story.cpp
  src/story.cpp
  src/text_field.cpp
  src/window_keys.cpp)
target_link_libraries(controller PUBLIC menus)
