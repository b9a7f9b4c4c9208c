# For users

# For developers: Slide-5

# For developers: Can't Stop
