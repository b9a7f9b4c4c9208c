slidestop_library(view
  src/brush.cpp
  src/canvas.cpp
  src/ink.cpp
  src/lettering.cpp
  src/likeness.cpp
  src/marks.cpp
  src/palette.cpp
  src/picture.cpp
  src/sprite.cpp
  src/themes.cpp)
target_link_libraries(view PUBLIC controller)
slidestop_embed_all(view fonts fonts/*.txt)
slidestop_embed_all(view portraits portraits/*.txt)
