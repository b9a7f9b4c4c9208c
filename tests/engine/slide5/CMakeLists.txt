# Slide-5
