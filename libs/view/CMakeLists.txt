slidestop_library(view
  src/brush.cpp
  src/draw.cpp
  src/frame.cpp
  src/ink.cpp
  src/lettering.cpp
  src/likeness.cpp
  src/marks.cpp
  src/palette.cpp
  src/screens/board.cpp
  src/screens/door.cpp
  src/screens/editor.cpp
  src/screens/gallery.cpp
  src/screens/ladder.cpp
  src/screens/page.cpp
  src/screens/panel.cpp
  src/screens/replay.cpp
  src/screens/setup.cpp
  src/screens/windows.cpp
  src/sprite.cpp
  src/themes.cpp
  src/widgets/bars.cpp
  src/widgets/blocks.cpp
  src/widgets/cards.cpp
  src/widgets/celebration.cpp
  src/widgets/charts.cpp
  src/widgets/company.cpp
  src/widgets/faces.cpp
  src/widgets/field.cpp
  src/widgets/landscape.cpp
  src/widgets/logo.cpp
  src/widgets/rows.cpp
  src/widgets/sitter.cpp
  src/widgets/story.cpp
  src/widgets/table.cpp)
slidestop_hot_sources(view cells src/canvas.cpp src/picture.cpp)
target_link_libraries(view PUBLIC controller)
slidestop_embed_all(view fonts fonts/*.txt)
slidestop_embed_all(view portraits portraits/*.txt)
slidestop_embed_all(view sprites sprites/*.txt)
