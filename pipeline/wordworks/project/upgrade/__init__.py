"""`wordworks upgrade`. format-1.zip is the data folder that `init` copied in format 1, without its schedules."""
