"""The course: lessons as data, and the small endings in which they are played."""
