"""Tables, the Daily, rankings and statistics: decisions only, with no I/O and no clock."""
