"""The charts of report/. They give counts only, so that the page can spoil no puzzle."""
