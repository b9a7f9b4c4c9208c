# target_sources(engine PRIVATE src/cantstop/...)
