# Only the network and the solver are worth the time that full optimisation takes.
slidestop_hot_sources(engine cantstop
  src/cantstop/network/features.cpp
  src/cantstop/network/network.cpp
  src/cantstop/situation.cpp
  src/cantstop/solver/full_sweep.cpp
  src/cantstop/solver/ladders.cpp
  src/cantstop/solver/playout.cpp
  src/cantstop/solver/roll_batch.cpp
  src/cantstop/solver/stop_scorer.cpp
  src/cantstop/solver/turn_solver.cpp)

target_sources(engine PRIVATE
  src/cantstop/bench.cpp
  src/cantstop/coach/appraiser.cpp
  src/cantstop/coach/coach.cpp
  src/cantstop/coach/differences.cpp
  src/cantstop/coach/explain.cpp
  src/cantstop/coach/pairings.cpp
  src/cantstop/coach/puzzles.cpp
  src/cantstop/coach/review.cpp
  src/cantstop/coach/roll_or_stop.cpp
  src/cantstop/coach/what_if.cpp
  src/cantstop/engine.cpp
  src/cantstop/network/weights.cpp
  src/cantstop/play/descriptions.cpp
  src/cantstop/play/master.cpp
  src/cantstop/play/rival.cpp
  src/cantstop/play/rule_of_thumb.cpp
  src/cantstop/play/strategies.cpp
  src/cantstop/play/temperament.cpp
  src/cantstop/solver/turn.cpp)
slidestop_embed(engine cantstop_weights cantstop/weights.bin)
slidestop_embed(engine cantstop_puzzles cantstop/puzzles.tsv)

# For code that includes the engine's private headers. Fused multiply-adds would make play differ
# between processors, and vectors passed by value never leave the code that they are inlined into.
add_library(cantstop-internals INTERFACE)
target_include_directories(cantstop-internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/src)
target_compile_options(cantstop-internals INTERFACE -ffp-contract=off -Wno-psabi)
target_link_libraries(cantstop-internals INTERFACE engine)
target_compile_options(engine PRIVATE -ffp-contract=off -Wno-psabi)
