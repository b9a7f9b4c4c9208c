# target_sources(engine PRIVATE src/slide5/...)
