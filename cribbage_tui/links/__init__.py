"""The app's ways to a host: in this program, or across computers."""
