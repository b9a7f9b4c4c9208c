set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
# The ncurses of macOS is too old, and Homebrew keeps its own off the usual paths.
if(APPLE)
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
endif()
find_package(Curses REQUIRED)
list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "form") # Unused, and every library delays the start.

slidestop_library(terminal
  src/crash_guard.cpp
  src/decoder.cpp
  src/description.cpp
  src/environment.cpp
  src/listening.cpp
  src/sequences.cpp
  src/terminal.cpp
  src/known_name.cpp) # Last, since its <term.h> makes macros of everyday words such as `columns`.
add_library(curses INTERFACE)
target_link_libraries(curses INTERFACE ${CURSES_LIBRARIES})
target_compile_definitions(curses INTERFACE NCURSES_NOMACROS)
target_include_directories(curses SYSTEM INTERFACE ${CURSES_INCLUDE_DIRS})
target_link_libraries(terminal PUBLIC view PRIVATE os curses)
# These look at every cell of every frame.
slidestop_hot_sources(terminal frame
  src/cells.cpp src/cursor.cpp src/pen.cpp src/plotter.cpp src/strokes.cpp)
