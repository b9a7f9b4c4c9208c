# Can't Stop
