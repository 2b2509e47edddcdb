"""The version of this release, which the package's metadata takes too."""

VERSION = "1.1.0"
