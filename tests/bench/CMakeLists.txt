# Slide-5

# Can't Stop

# Files

# Screens
