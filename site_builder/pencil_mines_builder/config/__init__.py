"""The settings of a build, from the settings file and the flags."""
