"""The board in a browser: live while a designer edits, or as one file to post."""
