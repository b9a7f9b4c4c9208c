slidestop_library(view
  USES base rules engine session i18n app controller
  SOURCES
    src/ascii_fallback.cpp
    src/brush.cpp
    src/canvas.cpp
    src/draw.cpp
    src/draw_context.cpp
    src/ink.cpp
    src/lettering.cpp
    src/palette.cpp
    src/picture.cpp
    src/screens/board.cpp
    src/screens/coach_cards.cpp
    src/screens/editor.cpp
    src/screens/full_width_board.cpp
    src/screens/gallery.cpp
    src/screens/game_chooser.cpp
    src/screens/home.cpp
    src/screens/ladder.cpp
    src/screens/page.cpp
    src/screens/panel.cpp
    src/screens/replay.cpp
    src/screens/results.cpp
    src/screens/setup.cpp
    src/screens/windows.cpp
    src/sprite.cpp
    src/stars.cpp
    src/themes.cpp
    src/true_color_themes.cpp
    src/widgets/bars.cpp
    src/widgets/block_layout.cpp
    src/widgets/bubble.cpp
    src/widgets/cards.cpp
    src/widgets/celebration.cpp
    src/widgets/charts.cpp
    src/widgets/corner_seats.cpp
    src/widgets/expressions.cpp
    src/widgets/landscape.cpp
    src/widgets/logo.cpp
    src/widgets/menu.cpp
    src/widgets/podium.cpp
    src/widgets/portrait_card.cpp
    src/widgets/portraits.cpp
    src/widgets/prizes.cpp
    src/widgets/seat_views.cpp
    src/widgets/side_panel.cpp
    src/widgets/staircase.cpp
    src/widgets/text_field.cpp
    src/widgets/text_table.cpp)

slidestop_embed_all(view badges badges/*.txt)
slidestop_embed_all(view fonts fonts/*.txt)
slidestop_embed_all(view portraits portraits/*.txt)
slidestop_embed_all(view sprites sprites/*.txt)
