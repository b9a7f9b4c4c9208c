target_sources(engine PRIVATE
  src/slide5/bench.cpp
  src/slide5/coach/appraisal.cpp
  src/slide5/coach/effects.cpp
  src/slide5/coach/explain.cpp
  src/slide5/coach/faults.cpp
  src/slide5/coach/hint.cpp
  src/slide5/coach/judging.cpp
  src/slide5/coach/puzzles.cpp
  src/slide5/coach/reasons.cpp
  src/slide5/coach/study.cpp
  src/slide5/coach/threats.cpp
  src/slide5/engine.cpp
  src/slide5/parallel.cpp
  src/slide5/play/master.cpp
  src/slide5/play/perfect.cpp
  src/slide5/rivals/about.cpp
  src/slide5/rivals/temperament.cpp
  src/slide5/search/book.cpp
  src/slide5/search/shortest_win.cpp
  src/slide5/solver/layer.cpp
  src/slide5/solver/layer_solver.cpp
  src/slide5/table/builder.cpp
  src/slide5/table/file.cpp
  src/slide5/table/format.cpp
  src/slide5/table/layer_reader.cpp
  src/slide5/table/layer_writer.cpp
  src/slide5/table/memory_limit.cpp
  src/slide5/table/oracle.cpp
  src/slide5/table/table_reader.cpp
  src/slide5/table/upkeep.cpp)

# The inner loops of the search and the solver.
slidestop_hot_sources(engine slide5
  src/slide5/board.cpp
  src/slide5/play/casual.cpp
  src/slide5/play/choosing.cpp
  src/slide5/search/network.cpp
  src/slide5/search/prover.cpp
  src/slide5/search/search.cpp
  src/slide5/solver/geometry.cpp
  src/slide5/solver/plane_move.cpp
  src/slide5/solver/shape_solver.cpp
  src/slide5/solver/stragglers.cpp
  src/slide5/table/page_codec.cpp)
# These loops run faster unrolled, which adds only half a second to the build.
if(NOT SLIDESTOP_SANITIZE)
  target_compile_options(engine-slide5 PRIVATE $<$<CONFIG:Release>:-O3>)
endif()

slidestop_embed(engine slide5_book slide5/book.bin)
slidestop_embed(engine slide5_network slide5/network.bin)
slidestop_embed(engine slide5_puzzles slide5/puzzles.tsv)

# For the trainer, tests and benchmarks, which use the engine's private headers.
add_library(slide5-internals INTERFACE)
target_include_directories(slide5-internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/src)
target_link_libraries(slide5-internals INTERFACE engine)
