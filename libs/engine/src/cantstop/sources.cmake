set(cantstop_hot features full_sweep ladders network playout roll_batch standing stop_scorer
                 turn_solver)
list(TRANSFORM cantstop_hot REPLACE ".+" "src/cantstop/\\0.cpp")
slidestop_hot_sources(engine cantstop ${cantstop_hot})

foreach(name appraiser bench engine explain favourite puzzles reasons review rivals strategies turn
             weights)
  target_sources(engine PRIVATE src/cantstop/${name}.cpp)
endforeach()
slidestop_embed(engine cantstop_weights cantstop/weights.bin)
slidestop_embed(engine cantstop_puzzles cantstop/puzzles.tsv)

# For code that includes the engine's private headers. Fused multiply-adds would make play differ
# between processors, and vectors passed by value never leave the code that they are inlined into.
add_library(cantstop-internals INTERFACE)
target_include_directories(cantstop-internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/src)
target_compile_options(cantstop-internals INTERFACE -ffp-contract=off -Wno-psabi)
target_link_libraries(cantstop-internals INTERFACE engine)
target_compile_options(engine PRIVATE -ffp-contract=off -Wno-psabi)
