slidestop_library(engine
  USES base os rules
  SOURCES
    src/advice.cpp
    src/cantstop/bench.cpp
    src/cantstop/coach/bust_risk.cpp
    src/cantstop/coach/coach.cpp
    src/cantstop/coach/differences.cpp
    src/cantstop/coach/evaluator.cpp
    src/cantstop/coach/explain.cpp
    src/cantstop/coach/known_habits.cpp
    src/cantstop/coach/pairings.cpp
    src/cantstop/coach/puzzles.cpp
    src/cantstop/coach/review.cpp
    src/cantstop/coach/roll_or_stop.cpp
    src/cantstop/coach/what_if.cpp
    src/cantstop/engine.cpp
    src/cantstop/network/features.cpp
    src/cantstop/network/network.cpp
    src/cantstop/network/weights.cpp
    src/cantstop/play/card_file.cpp
    src/cantstop/play/card_play.cpp
    src/cantstop/play/heuristic.cpp
    src/cantstop/play/master.cpp
    src/cantstop/play/play_style.cpp
    src/cantstop/play/rival.cpp
    src/cantstop/play/rival_info.cpp
    src/cantstop/play/strategies.cpp
    src/cantstop/situation.cpp
    src/cantstop/solver/full_sweep.cpp
    src/cantstop/solver/playout.cpp
    src/cantstop/solver/roll_batch.cpp
    src/cantstop/solver/stop_scorer.cpp
    src/cantstop/solver/tower_paths.cpp
    src/cantstop/solver/turn.cpp
    src/cantstop/solver/turn_solver.cpp
    src/match/match.cpp
    src/match/ratings.cpp
    src/match/referee.cpp
    src/match/schedule.cpp
    src/match/tally.cpp
    src/match/tournament.cpp
    src/review_cache.cpp
    src/review_text.cpp
    src/slide5/bench.cpp
    src/slide5/board.cpp
    src/slide5/coach/effects.cpp
    src/slide5/coach/evaluator.cpp
    src/slide5/coach/explain.cpp
    src/slide5/coach/faults.cpp
    src/slide5/coach/judging.cpp
    src/slide5/coach/known_habits.cpp
    src/slide5/coach/openings.cpp
    src/slide5/coach/puzzles.cpp
    src/slide5/coach/reasons.cpp
    src/slide5/coach/review.cpp
    src/slide5/coach/study.cpp
    src/slide5/coach/threats.cpp
    src/slide5/engine.cpp
    src/slide5/play/master.cpp
    src/slide5/play/move_choice.cpp
    src/slide5/play/perfect.cpp
    src/slide5/play/simple_levels.cpp
    src/slide5/rivals/play_style.cpp
    src/slide5/rivals/rival_info.cpp
    src/slide5/search/book.cpp
    src/slide5/search/network.cpp
    src/slide5/search/prover.cpp
    src/slide5/search/search.cpp
    src/slide5/search/shortest_win.cpp
    src/slide5/solver/geometry.cpp
    src/slide5/solver/layer.cpp
    src/slide5/solver/layer_solver.cpp
    src/slide5/solver/plane_move.cpp
    src/slide5/solver/plane_pool.cpp
    src/slide5/solver/retrograde_solver.cpp
    src/slide5/solver/shape_solver.cpp
    src/slide5/table/builder.cpp
    src/slide5/table/format.cpp
    src/slide5/table/layer_reader.cpp
    src/slide5/table/layer_writer.cpp
    src/slide5/table/memory_limit.cpp
    src/slide5/table/page_codec.cpp
    src/slide5/table/solved_table.cpp
    src/slide5/table/table.cpp
    src/slide5/table/table_reader.cpp)

target_link_libraries(engine INTERFACE rules)
target_compile_definitions(engine PRIVATE SLIDESTOP_VERSION="${PROJECT_VERSION}")
slidestop_embed(engine cantstop_card cantstop/card.txt)
slidestop_embed(engine cantstop_puzzles cantstop/puzzles.tsv)
slidestop_embed(engine cantstop_weights cantstop/weights.bin)
slidestop_embed(engine slide5_book slide5/book.bin)
slidestop_embed(engine slide5_network slide5/network.bin)
slidestop_embed(engine slide5_puzzles slide5/puzzles.tsv)

# Under a sanitizer or an emulator, most tests would spend minutes waiting for an unoptimised engine.
if((SLIDESTOP_SANITIZE OR CMAKE_CROSSCOMPILING_EMULATOR) AND CMAKE_BUILD_TYPE STREQUAL None)
  target_compile_options(engine PRIVATE $<IF:$<BOOL:${CMAKE_CROSSCOMPILING_EMULATOR}>,-O2,-O1>)
  set_target_properties(engine PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
