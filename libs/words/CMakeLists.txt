slidestop_library(words
  src/advice.cpp
  src/events.cpp
  src/keyboard.cpp
  src/language.cpp
  src/lines.cpp
  src/page.cpp
  src/plural_rule.cpp
  src/po_file.cpp
  src/queries.cpp
  src/rivals.cpp)
target_link_libraries(words PUBLIC play)
slidestop_embed_all(words catalogues languages/*.po)
