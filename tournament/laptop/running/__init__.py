"""The running program on its laptop: its port, staying awake, showing a folder, and quitting."""
