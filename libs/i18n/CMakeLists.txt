slidestop_library(i18n
  USES base
  SOURCES
    src/keyboard.cpp
    src/language.cpp
    src/plural_rule.cpp
    src/po_file.cpp
    src/text_layout.cpp)

slidestop_embed_all(i18n catalogues languages/*.po)
